#pragma once

#include "games/curse/screen/world_painter.hpp"
#include "ui/lesson_banner.hpp"
#include "ui/lesson_signs.hpp"

namespace gloam::curse {

// What the tutorial adds to a match's screen.
class Classroom {
public:
    // The Setup and the Tutor must outlive it.
    Classroom(const Setup& setup, const Tutor& tutor);

    void advance(Seconds elapsed, const Self& pupil);
    void sound(Sound& sound) { sounds_.take(tutor_->lesson(), sound); }
    void draw(Stage& stage, const WorldPainter& world) const;

private:
    const Setup* setup_;
    const Tutor* tutor_;
    LessonBanner banner_;
    LessonSounds sounds_;
    Seconds time_{};
};

} // namespace gloam::curse
