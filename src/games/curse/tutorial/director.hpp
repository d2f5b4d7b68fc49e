#pragma once

#include "games/curse/tutorial/exercise.hpp"

namespace gloam::curse::tutorial {

// Takes a pupil through the script: leads her to each exercise, sets it, and praises her or has her
// try again. It stands beside the rules, which know nothing of it.
class Director : public Tutor {
public:
    // The Setup must outlive it.
    Director(const Setup& setup, Places places, Script script);

    void advance(Input input);
    [[nodiscard]] View view() const { return scene_.view(pupil_seat); }
    [[nodiscard]] bool is_over() const { return phase_ == Phase::over; }

    [[nodiscard]] const Lesson& lesson() const override { return lesson_; }
    [[nodiscard]] const Syllabus& syllabus() const override { return syllabus_; }
    void skip() override { skipping_ = true; }

private:
    enum class Phase { leading, practising, consoling, praising, over };

    [[nodiscard]] const Chapter& chapter() const { return script_.lessons[lesson_.index]; }
    [[nodiscard]] Drill drill() const { return chapter().drills[drill_]; }
    [[nodiscard]] Vec2 place(std::string_view part) const;
    [[nodiscard]] Input steer_teacher() const;
    [[nodiscard]] bool has_strayed() const;

    void move_on();
    void watch_her_come();
    void watch_her_try();
    void enter(Phase phase);
    void approach_drill();
    void set_drill();
    void start_again();
    void next_lesson(bool carry_her);
    void note(Slip slip);
    void note_success();
    void write_lesson();

    Script script_;
    Scene scene_;
    Syllabus syllabus_;
    Lesson lesson_;
    std::unique_ptr<Exercise> exercise_;
    std::size_t drill_ = 0; // in the lesson
    Phase phase_ = Phase::leading;
    Ticks in_phase_{};
    Ticks hint_left_{};
    Ticks halted_{};
    bool skipping_ = false;
};

} // namespace gloam::curse::tutorial
