#pragma once

#include "games/curse/view/view.hpp"
#include "match/tutor.hpp"

namespace gloam::curse::tutorial {

// Plays the tutorial from what a person has: her View and the Lesson.
class Pupil {
public:
    // About 210 words a minute, as people read subtitles.
    static constexpr Seconds usual_reading{0.285F};

    // She stops for `reading` for each word that is new to her. The Setup must outlive her.
    explicit Pupil(const Setup& setup, Seconds reading = usual_reading)
        : setup_(&setup), reading_(reading) {}

    Input think(const View& view, const Lesson& lesson);

private:
    void listen(const View& view, const Lesson& lesson);
    [[nodiscard]] Input act(const View& view, const Lesson& lesson) const;
    [[nodiscard]] Input throw_at(const View& view, Vec2 target) const;
    [[nodiscard]] Input strike_at(const Self& self, Vec2 target, Gait gait) const;

    const Setup* setup_;
    Seconds reading_;
    std::string words_;
    Ticks reading_left_{};
    std::optional<Vec2> heard_; // the last wave of another's, in this task
};

} // namespace gloam::curse::tutorial
