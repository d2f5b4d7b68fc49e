#include "games/curse/view/predictor.hpp"

#include "games/curse/view/acting.hpp"

namespace gloam::curse {

void Predictor::correct(const View& newest, std::span<const Input> unanswered) {
    constexpr float too_far_to_hide = 2.5F;

    const bool had_begun = newest_.has_value();
    newest_ = newest;
    // An onlooker has no place in the match, so hers is known only here.
    if (newest.self.life == Life::onlooking) {
        if (self_.life != Life::onlooking) self_ = onlooker(*setup_);
        return;
    }
    const Vec2 shown = self_.body.at + error_;
    const Vec2 velocity = self_.body.velocity;
    self_ = newest.self;
    self_.body.velocity = velocity;
    for (const Input& input : unanswered) play(input);
    error_ = had_begun && within(shown, self_.body.at, too_far_to_hide) ? shown - self_.body.at
                                                                        : Vec2(0);
}

void Predictor::advance(const Input& input) {
    constexpr float error_kept = 0.88F;
    if (!newest_) return;
    swung_ = play(input) || swung_;
    error_ *= error_kept;
}

bool Predictor::play(const Input& input) {
    const Rules& rules = setup_->rules;
    if (newest_->outcome || self_.life == Life::fallen) return false;
    if (!self_.is_alive()) {
        roam(self_, input, *setup_, newest_->everyone);
        return false;
    }
    move_witch(self_, input, {*setup_, newest_->terrain});
    const bool swings =
        ready_crystal(self_, input, rules.melee) && spend_stamina(self_.body, rules.swing_cost());
    if (swings) start_swing(self_, rules);
    choose_slot(self_, input, rules.hands);
    if (self_.body.is_free() && self_.held() && rules.items[*self_.held()].is_throwable()) {
        if (input.attack && self_.aiming) {
            self_.aiming = false;
        } else if (input.use) {
            self_.aiming = !self_.aiming;
            self_.attack_kept = no_ticks;
        }
    }
    return swings;
}

void Predictor::show(View& view) {
    // Her death is shown when the blow is, and not before.
    if (!newest_ || self_.is_alive() != view.self.is_alive()) return;
    if (self_.life == Life::fallen && view.self.life != Life::fallen) return;
    view.self = self_;
    view.self.body.at += error_;
    if (!self_.is_alive()) {
        if (self_.life != Life::onlooking) view.everyone.at(self_.seat) = view.self;
        return;
    }
    view.terrain.open = newest_->terrain.open;
    std::erase_if(view.events, [](const Event& event) {
        const auto* noise = std::get_if<Noise>(&event);
        return noise != nullptr && noise->mine && noise->kind == Noise::Kind::swing;
    });
    if (!std::exchange(swung_, false)) return;
    const NoiseRules& noise = setup_->rules.noise;
    view.events.emplace_back(
        Noise{Noise::Kind::swing, self_.body.at, noise.swing, noise.wave, {}, self_.seat});
}

} // namespace gloam::curse
