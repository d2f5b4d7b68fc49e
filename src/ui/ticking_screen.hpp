#pragma once

#include "ui/game_screens.hpp"
#include "ui/tick_clock.hpp"

namespace gloam {

// What all match screens do alike: turn frames into ticks, run ahead, keep to a replay's speed and
// cuts, and linger on the end.
class TickingScreen : public MatchScreen {
public:
    explicit TickingScreen(std::unique_ptr<AnySession> session);

    void exhibit(Stage& stage) override;
    void run_ahead(Stage& stage, Seconds until) override;
    [[nodiscard]] bool is_finished() const override { return over_for_ >= lingering; }
    [[nodiscard]] AnySession& session() final { return *session_; }

protected:
    static constexpr Seconds lingering{3};

    // A stretch of time on the screen.
    struct Passage {
        Seconds elapsed{};
        float between = 1; // how far it ends from the tick before the last toward the last
        float speed = 1;   // a replay's
    };

    // Plays the ticks that are due in this frame, and lets its time pass.
    void play_on(Stage& stage);

    void skip_lingering() { over_for_ = lingering; }
    [[nodiscard]] Seconds over_for() const { return over_for_; }
    [[nodiscard]] const ReplayControls* replay() const { return replay_; } // if it is one

    // Of the latest View.
    [[nodiscard]] virtual Ticks time() const = 0;
    [[nodiscard]] virtual bool has_ended() const = 0;

    // Advances the session by a tick and takes its Views. `hear` follows unless it is hurried.
    virtual void tick() = 0;
    virtual void hear() = 0;

    // Starts afresh from the session's Views, which don't follow from the last.
    virtual void cut() = 0;
    virtual void pass_time(const Passage& passage) = 0;
    virtual void draw_world(Stage& stage) = 0;

private:
    void watch_on(Stage& stage);
    void pass(const Passage& passage);

    std::unique_ptr<AnySession> session_;
    const ReplayControls* replay_;
    TickClock clock_;
    Seconds over_for_{};
    unsigned cuts_;
};

} // namespace gloam
