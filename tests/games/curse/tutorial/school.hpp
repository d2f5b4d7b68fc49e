#pragma once

#include "games/curse/tutorial/pupil.hpp"
#include "games/curse/tutorial/script.hpp"
#include "games/curse/tutorial/steering.hpp"
#include "games/curse/tutorial/tutorial.hpp"
#include "support/matchers.hpp"

namespace gloam::curse::tutorial {

using namespace std::chrono_literals;

inline const Script& shipped_script() {
    static const Script script = load_script(data_path("curse/tutorial/lessons.toml"));
    return script;
}

// The shipped tutorial, with only what a screen has of it: Views, the Lesson and Inputs.
class School {
public:
    explicit School(Seconds reading = {}, Picks picks = {})
        : owned_(open_tutorial({.people = {{"Ada", std::move(picks)}}})),
          session_(dynamic_cast<Session<Setup, Input, View>&>(*owned_)),
          pupil_(session_.setup(), reading), view_(session_.view(0)) {}

    [[nodiscard]] const Setup& setup() const { return session_.setup(); }
    [[nodiscard]] Tutor& tutor() const { return *session_.tutor(); }
    [[nodiscard]] const Lesson& lesson() const { return tutor().lesson(); }
    [[nodiscard]] const View& view() const { return view_; }
    [[nodiscard]] const Body& body() const { return view_.self.body; }
    [[nodiscard]] bool is_over() const { return session_.is_over(); }
    [[nodiscard]] bool asks(Task task) const { return lesson().task == name_of(task); }
    [[nodiscard]] bool hints(Slip slip) const {
        return lesson().hint == shipped_script().hint_for(slip);
    }
    [[nodiscard]] auto lessons_passed() const {
        return std::ranges::count(tutor().syllabus().lessons, true, &Syllabus::Entry::passed);
    }

    void press(const Input& input) {
        session_.advance(std::span(&input, 1));
        view_ = session_.view(0);
    }
    void idle(Seconds time) {
        play_until([] { return false; }, [] { return Input(); }, time);
    }

    // Whether it came about in time.
    bool play_until(const auto& done, const auto& input, Seconds limit = 40s) {
        for (Ticks played{}; !done() && played < ticks(limit); ++played) press(input());
        return done();
    }
    bool study_until(const auto& done, Seconds limit = 300s) {
        return play_until(
            done, [&] { return pupil_.think(view_, lesson()); }, limit);
    }
    bool earns(Slip slip, const auto& input) {
        return play_until([&] { return hints(slip); }, input);
    }

    // She skips to the lesson that asks for it, and studies until it does.
    bool comes_to(std::size_t index, Task task) {
        while (lesson().index < index) {
            tutor().skip();
            press({});
        }
        return study_until([&] { return asks(task); }, 60s);
    }

    // Whether she passes the lesson that she is in.
    bool passes() {
        const std::size_t index = lesson().index;
        return study_until([&] { return tutor().syllabus().lessons[index].passed; }, 90s);
    }

    [[nodiscard]] Input toward(Vec2 goal, Gait gait = Gait::walk) const {
        return go_to(setup(), body(), goal, gait);
    }
    [[nodiscard]] Input swing_at(Vec2 place) const {
        Input input = look_at(body(), place);
        input.attack = true;
        return input;
    }

private:
    std::unique_ptr<AnySession> owned_;
    Session<Setup, Input, View>& session_;
    Pupil pupil_;
    View view_;
};

} // namespace gloam::curse::tutorial
