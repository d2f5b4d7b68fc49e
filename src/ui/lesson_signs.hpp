#pragma once

// What a tutorial adds to the world: its marker, its cue and its sounds.

#include "match/tutor.hpp"
#include "stage/stage.hpp"

namespace gloam {

// `lens` takes the world to the screen, and `pupil` is where she stands in it.
void draw_lesson_signs(Stage& stage, const Lesson& lesson, const Projection& lens, Vec2 pupil,
                       Seconds time);

// Answers each success and slip, and counts toward a cue.
class LessonSounds {
public:
    void take(const Lesson& lesson, Sound& sound);

private:
    int successes_ = 0;
    int slips_ = 0;
    int beat_ = 0;
};

} // namespace gloam
