#include "games/curse/bot/hands.hpp"

#include "games/curse/bot/throws.hpp"

namespace gloam::curse::bot {
namespace {

constexpr Seconds longest_aim{1.5F}; // past her usual time, before she gives a throw up
constexpr Seconds between_items{0.7F};
constexpr float on_the_mark = 0.35F;

} // namespace

void Hands::take_up(const Use& use, const Situation& now) {
    use_ = use;
    taken_up_ = now.time;
    error_ = now.random.in_disc(now.skill.scatter / now.rules.hands.throw_range);
}

std::optional<Vec2> Hands::mark() const {
    return use_ && use_->kind == Use::Kind::toss ? std::optional(use_->mark) : std::nullopt;
}

void Hands::work(bool strike, const Situation& now, Input& input) {
    const bool wants_to_swing = strike && now.has_stamina_for(1);
    if (wants_to_swing && mark()) put_down(now);
    if (!wants_to_swing) swing_at_.reset();
    if (use_) {
        use_item(now, input);
    } else if (now.self.aiming) {
        input.use = true;
    } else if (wants_to_swing) {
        swing(now, input);
    }
}

void Hands::swing(const Situation& now, Input& input) {
    if (!now.self.body.is_free() || !now.can_swing()) return;
    if (!swing_at_) swing_at_ = now.after(now.skill.hesitation * now.random.unit());
    if (now.time < *swing_at_) return;
    input.attack = true;
    swing_at_.reset();
}

void Hands::use_item(const Situation& now, Input& input) {
    if (!now.self.items[use_->slot] || now.time > taken_up_ + now.skill.aiming + longest_aim) {
        put_down(now);
    } else if (now.self.slot != use_->slot) {
        input.slot = use_->slot;
    } else if (!now.self.body.is_free()) {
        return;
    } else if (use_->kind == Use::Kind::toss) {
        aim_and_throw(now, input);
    } else {
        (use_->kind == Use::Kind::drink ? input.use : input.drop) = true;
        put_down(now);
    }
}

void Hands::aim_and_throw(const Situation& now, Input& input) {
    const Body& body = now.self.body;
    const Vec2 wanted = now.here() + limited(use_->mark - now.here(), now.rules.hands.throw_range);
    const Vec2 pointed = now.here() + heading(input.facing.value_or(body.facing)) * input.aim;
    const bool steady = now.time >= taken_up_ + now.skill.aiming;
    if (!now.self.aiming) {
        input.use = true;
    } else if (steady && within(pointed, wanted, on_the_mark) && now.has_line_to(pointed)) {
        input.attack = true;
        put_down(now);
        return;
    }
    if (const Stranger* target = use_->target ? now.strangers.find(*use_->target) : nullptr) {
        use_->mark = lead(*target, now) + error_ * now.distance_to(*target);
    }
}

void Hands::put_down(const Situation& now) {
    use_.reset();
    free_at_ = now.after(between_items);
}

} // namespace gloam::curse::bot
