#include "games/curse/tutorial/pupil.hpp"

#include "games/curse/tutorial/script.hpp"
#include "games/curse/tutorial/steering.hpp"

namespace gloam::curse::tutorial {

Input Pupil::think(const View& view, const Lesson& lesson) {
    constexpr float turning = 5 * tick_seconds; // radians a tick
    constexpr float looking_ahead = 4;
    listen(view, lesson);
    const Body& body = view.self.body;
    if (reading_left_ > no_ticks && !lesson.cue) {
        --reading_left_;
        return {.aim = body.aim, .gait = body.gait};
    }
    Input input = act(view, lesson);
    const float turn = turn_between(body.facing, input.facing.value_or(body.facing));
    if (std::abs(turn) > turning) input.attack = false;
    input.facing = body.facing + std::clamp(turn, -turning, turning);
    const auto door = setup_->land.door_near(body.at, setup_->rules.body.door_reach);
    input.door = door && !view.terrain.open[*door];
    if (!view.self.aiming) input.aim = looking_ahead;
    return input;
}

void Pupil::listen(const View& view, const Lesson& lesson) {
    if (words_ != lesson.words) {
        words_ = lesson.words;
        reading_left_ = ticks(reading_ * static_cast<float>(split(words_, ' ').size()));
        heard_.reset();
    }
    for (const Event& event : view.events) {
        const auto* noise = std::get_if<Noise>(&event);
        if (noise == nullptr) continue;
        const bool is_a_step = noise->kind == Noise::Kind::step && !noise->mine;
        if (is_a_step || noise->kind == Noise::Kind::heartbeat) heard_ = noise->at;
    }
}

Input Pupil::act(const View& view, const Lesson& lesson) const {
    const Self& self = view.self;
    const Body& body = self.body;
    const auto is = [&](auto... tasks) { return ((lesson.task == name_of(tasks)) || ...); };
    const Figure* const seen = view.witches.empty() ? nullptr : &view.witches.front();
    using enum Task;

    if (lesson.cue) {
        Input input = look_at(body, lesson.cue->at);
        input.attack = lesson.cue->nearness >= 1;
        return input;
    }
    if (is(keep_still)) return {.gait = Gait::crouch};
    if (is(find, find_again) && !lesson.marker)
        return seen != nullptr ? look_at(body, seen->at) : Input{.facing = body.facing + 1};
    if (is(follow) && heard_) return go_to(*setup_, body, *heard_);
    if (is(hunt) && heard_) return strike_at(self, *heard_, Gait::walk);
    if (!lesson.marker) return {};

    const Vec2 marked = lesson.marker->at;
    if (is(creep)) return go_to(*setup_, body, marked, Gait::crouch);
    if (is(hide) && has_reached(body, marked)) return {.gait = Gait::crouch};
    if (is(aim, let_fly)) return throw_at(view, marked);
    if (is(backstab)) return strike_at(self, marked, Gait::crouch);
    return go_to(*setup_, body, marked);
}

Input Pupil::throw_at(const View& view, Vec2 target) const {
    const Self& self = view.self;
    const Vec2 here = self.body.at;
    const auto is_in_the_way = [&](const Figure& other) {
        return within(glm::mix(here, target, fraction_along(here, target, other.at)), other.at, 1);
    };
    if (!within(here, target, setup_->rules.hands.throw_range) ||
        !setup_->land.obstacles.is_clear(here, target, {}) ||
        std::ranges::any_of(view.witches, is_in_the_way)) {
        return go_to(*setup_, self.body, target);
    }
    Input input = look_at(self.body, target);
    input.use = self.held() && !self.aiming;
    input.attack = self.aiming;
    return input;
}

Input Pupil::strike_at(const Self& self, Vec2 target, Gait gait) const {
    if (!within(self.body.at, target, setup_->rules.melee.reach) ||
        !setup_->land.obstacles.is_clear(self.body.at, target, {})) {
        return go_to(*setup_, self.body, target, gait);
    }
    Input input = look_at(self.body, target);
    input.gait = gait;
    input.attack = true;
    return input;
}

} // namespace gloam::curse::tutorial
