#pragma once

#include "games/campus/view/setup.hpp"
#include "games/campus/view/view.hpp"
#include "stage/particles.hpp"
#include "stage/stage.hpp"

namespace gloam::campus {

// The runner, seen from the side. `between` is how far a frame is from the tick before toward the
// last View's.
class RunnerScene {
public:
    RunnerScene();

    // Call once a tick, in every mode.
    void take(const View& view);
    void pass_time(Seconds elapsed);

    // The run has just ended, and how it ended is still being shown.
    [[nodiscard]] bool is_lingering() const;
    // The one under way, or else the last.
    [[nodiscard]] const Running& run() const { return run_; }

    void draw(Stage& stage, float between) const;

private:
    enum class Ending : std::uint8_t { none, caught, away };

    void follow(const Sign& sign);
    void draw_course(Stage& stage, const Projection& side) const;
    void draw_chaser(Stage& stage, const Projection& side, float her_x) const;
    void draw_her(Stage& stage, const Projection& side, Vec2 feet) const;

    Running run_;
    Runner before_; // a tick ago
    Speaker her_ = Speaker::sprocket;
    bool is_running_ = false;
    Ending ending_ = Ending::none;
    float since_end_ = 60;
    float since_jump_ = 0;
    float since_stumble_ = 60;
    float time_ = 0;
    Particles particles_;
};

// The course's progress, her lead and her drinks.
void draw_runner_hud(Stage& stage, const Setup& setup, const Progress& progress,
                     const Running& run);

} // namespace gloam::campus
