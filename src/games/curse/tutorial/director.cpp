#include "games/curse/tutorial/director.hpp"

#include <fmt/core.h>

namespace gloam::curse::tutorial {
namespace {

constexpr Ticks praise_lasts = ticks(Seconds{3.5F});
constexpr Ticks consoling_lasts = ticks(Seconds{1.2F});
constexpr Ticks hint_lasts = ticks(Seconds{9});
constexpr Ticks longest_halt = ticks(Seconds{1.2F});
constexpr float start_radius = 1.2F;
constexpr float lost_beyond = 27; // tiles from where the exercise starts

std::unique_ptr<Exercise> exercise_for(Drill drill, Scene& scene) {
    constexpr std::array setters{set_find, set_follow,   set_creep,   set_hide,
                                 set_lure, set_backstab, set_deflect, set_hunt};
    static_assert(setters.size() == names_of(Drill()).size());
    return setters.at(static_cast<std::size_t>(drill))(scene);
}

} // namespace

Director::Director(const Setup& setup, Places places, Script script)
    : script_(std::move(script)), scene_(setup, std::move(places)) {
    syllabus_.farewell = script_.farewell;
    syllabus_.lessons.reserve(script_.lessons.size());
    for (const Chapter& each : script_.lessons)
        syllabus_.lessons.push_back({each.title, each.icon, each.moral});
    lesson_.teacher = teacher_seat;
    approach_drill();
    write_lesson();
}

void Director::advance(Input input) {
    if (is_over()) return;
    // A stride left over from before an exercise mustn't carry her into it unread.
    if (input.move == Vec2(0) || input.gait == Gait::crouch) halted_ = no_ticks;
    if (halted_ > no_ticks) input.move = {};
    count_down(halted_);
    input.leave = false;

    scene_.play(input, steer_teacher());
    ++in_phase_;
    if (count_down(hint_left_)) lesson_.hint.clear();
    move_on();
    write_lesson();
}

Vec2 Director::place(std::string_view part) const {
    return scene_.place(fmt::format("{}.{}", name_of(drill()), part));
}

Input Director::steer_teacher() const {
    if (phase_ == Phase::practising || phase_ == Phase::praising) return exercise_->steer(scene_);
    Input input = look_at(scene_.teacher().body, scene_.pupil().body.at);
    // Where her post has cover, she is not to be seen before her time.
    if (phase_ == Phase::leading && scene_.teacher().cover != Cover::none)
        input.gait = Gait::crouch;
    return input;
}

bool Director::has_strayed() const {
    return !within(scene_.pupil().body.at, place("start"), lost_beyond);
}

void Director::move_on() {
    if (std::exchange(skipping_, false)) {
        next_lesson(true);
    } else if (!scene_.pupil().is_alive()) {
        const auto by_the_clock = [](const Death& death) {
            return death.cause && death.cause->kind == Harm::Kind::timer;
        };
        note(scene_.event<Death>(by_the_clock) != nullptr ? Slip::timed_out : Slip::turned_away);
        start_again();
    } else if (phase_ == Phase::leading) {
        watch_her_come();
    } else if (phase_ == Phase::practising) {
        watch_her_try();
    } else if (phase_ == Phase::consoling && in_phase_ >= consoling_lasts) {
        start_again();
    } else if (phase_ == Phase::praising && in_phase_ >= praise_lasts) {
        next_lesson(false);
    }
}

void Director::watch_her_come() {
    if (has_strayed()) {
        note(Slip::strayed);
        start_again();
    } else if (scene_.hit_on(teacher_seat) != nullptr) {
        note(Slip::too_keen);
        approach_drill();
    } else if (within(scene_.pupil().body.at, place("start"), start_radius)) {
        note_success();
        set_drill();
    }
}

void Director::watch_her_try() {
    using enum Verdict::Kind;
    Verdict verdict = exercise_->judge(scene_);
    if (verdict.kind != passed && !scene_.teacher().is_alive())
        verdict = Verdict::failed(Slip::too_keen);
    if (has_strayed()) verdict = Verdict::failed(Slip::strayed);
    // Only a cursed blow may wear the teacher down.
    if (scene_.teacher().is_alive() && !scene_.pupil().cursed)
        scene_.teacher().health = scene_.setup().rules.body.health;

    if (verdict.kind == stumble || verdict.kind == failed) note(verdict.slip);
    if (verdict.kind == stride || verdict.kind == passed) note_success();
    if (verdict.kind == failed) enter(Phase::consoling);
    if (verdict.kind != passed) return;
    if (drill_ + 1 < chapter().drills.size()) {
        ++drill_;
        approach_drill();
    } else {
        syllabus_.lessons[lesson_.index].passed = true;
        enter(Phase::praising);
    }
}

void Director::enter(Phase phase) {
    phase_ = phase;
    in_phase_ = no_ticks;
}

void Director::approach_drill() {
    if (script_.lead_to(drill()) == nullptr) {
        set_drill();
        return;
    }
    scene_.reset();
    scene_.whisk(teacher_seat, place("post"), place("start"));
    enter(Phase::leading);
}

void Director::set_drill() {
    scene_.reset();
    scene_.whisk(teacher_seat, place("post"), place("start"));
    exercise_ = exercise_for(drill(), scene_);
    halted_ = longest_halt;
    enter(Phase::practising);
}

void Director::start_again() {
    scene_.reset();
    scene_.whisk(pupil_seat, place("start"), place("post"));
    set_drill();
}

void Director::next_lesson(bool carry_her) {
    lesson_.hint.clear();
    if (lesson_.index + 1 == script_.lessons.size()) {
        if (!scene_.pupil().is_alive()) scene_.reset();
        enter(Phase::over);
        return;
    }
    ++lesson_.index;
    drill_ = 0;
    if (carry_her) {
        start_again();
    } else {
        approach_drill();
    }
}

void Director::note(Slip slip) {
    ++lesson_.slips;
    lesson_.hint = script_.hint_for(slip);
    hint_left_ = hint_lasts;
}

void Director::note_success() {
    ++lesson_.successes;
    lesson_.hint.clear();
}

void Director::write_lesson() {
    const auto say = [&](std::string_view task, const Line& line) {
        lesson_.task = task;
        lesson_.words = line.words;
        lesson_.controls = line.controls;
    };
    const auto part_done = [&](float of_this_drill) {
        return (static_cast<float>(drill_) + of_this_drill) /
               static_cast<float>(chapter().drills.size());
    };
    lesson_.passed = phase_ == Phase::praising;
    lesson_.marker.reset();
    lesson_.cue.reset();
    if (phase_ == Phase::leading) {
        say(walking_on, *script_.lead_to(drill()));
        lesson_.marker = {place("start"), start_radius};
        lesson_.progress = part_done(0);
    } else if (phase_ == Phase::practising) {
        const Brief brief = exercise_->brief(scene_);
        say(name_of(brief.task), script_.line_for(brief.task));
        lesson_.marker = brief.marker;
        lesson_.cue = brief.cue;
        lesson_.progress = part_done(brief.progress);
    } else if (phase_ == Phase::praising) {
        say(being_praised, {chapter().praise, {}});
        lesson_.progress = 1;
    }
}

} // namespace gloam::curse::tutorial
