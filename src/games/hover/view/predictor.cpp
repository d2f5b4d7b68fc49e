#include "games/hover/view/predictor.hpp"

#include "games/hover/view/driving.hpp"
#include "games/hover/view/physics.hpp"
#include "games/hover/view/rockets.hpp"

#include <utility>

namespace gloam::hover {
namespace {

// Thrust and flame are held for long, and a turn is soon over.
Input guessed_input(const Craft& craft, const CraftRules& rules) {
    constexpr float turn_kept = 0.7F;
    return {.push = craft.push,
            .turn = turn_kept * craft.motion.spin / rules.turning.radians(),
            .flame = craft.is_flaming};
}

// Such a deed is told late, when its craft has moved on, and is shown where the craft now is.
bool goes_with_its_craft(Deed::Kind kind) {
    using enum Deed::Kind;
    return kind == fired || kind == spikes_out || kind == spikes_in || kind == flame_lit ||
           kind == dashed || kind == flipped;
}

} // namespace

void Predictor::correct(const View& newest, std::span<const Input> unanswered) {
    constexpr float too_far_to_hide = 16; // tiles; an unforeseen dash against a boost is less
    const View before = std::exchange(ahead_, newest);
    settled_ = newest.time;
    for (const Input& input : unanswered) play(input);
    for (const Craft& was : before.craft) {
        const Motion& is = ahead_.craft[was.seat].motion;
        Offset& offset = offsets_.at(was.seat);
        offset.at += was.motion.at - is.at;
        offset.facing = turn_between(is.facing, was.motion.facing + offset.facing);
        if (glm::length(offset.at) > too_far_to_hide) offset = {};
    }
}

void Predictor::advance(const Input& input) {
    constexpr float place_kept = 0.86F;
    constexpr float facing_kept = 0.8F;
    for (const Event& event : play(input)) foretell(std::get<Deed>(event));
    for (Offset& offset : offsets_) offset = {offset.at * place_kept, offset.facing * facing_kept};
}

// The rules' own tick, short of all that scores. When the server falls silent it soon stops.
Events Predictor::play(const Input& input) {
    constexpr Ticks furthest_ahead = std::chrono::seconds(1);
    const Rules& rules = setup_->rules;
    const Ticks last = std::min(ticks(rules.round.length), settled_ + furthest_ahead);
    if (!foresees_all() || ahead_.outcome || ahead_.time >= last) return {};
    const Ticks now = ++ahead_.time;
    Events events;
    for (Craft& craft : ahead_.craft) {
        drive_one(craft, craft.seat == ahead_.seat ? input : guessed_input(craft, rules.craft), now,
                  *setup_, ahead_.rockets, ahead_.flames, events);
    }
    collide(*setup_, ahead_.craft, {}, events);
    move_rockets(*setup_, now, ahead_.craft, ahead_.rockets, events);
    return events;
}

// A correction may put off what has just been shown, and so bring it round again.
void Predictor::foretell(const Deed& deed) {
    constexpr Ticks same_moment{6};
    const bool is_repeat = std::ranges::any_of(foretold_, [&](const Foretold& one) {
        return one.kind == deed.kind && one.craft == deed.craft &&
               ahead_.time - one.when <= same_moment;
    });
    if (is_repeat) return;
    foretold_.push_back({deed.kind, deed.craft, ahead_.time});
    unshown_.emplace_back(deed);
}

// Each deed is shown once: when it was foreseen, or else when the server tells of it.
void Predictor::reconcile(Events& told, std::span<const Craft> shown) {
    constexpr Ticks longest_wait{15};
    for (Event& event : std::exchange(told, std::exchange(unshown_, {}))) {
        if (auto* const deed = std::get_if<Deed>(&event)) {
            const auto same = std::ranges::find_if(foretold_, [&](const Foretold& one) {
                return one.kind == deed->kind && one.craft == deed->craft;
            });
            if (same != foretold_.end()) {
                foretold_.erase(same);
                continue;
            }
            if (goes_with_its_craft(deed->kind)) deed->at = shown[deed->craft].motion.at;
        }
        told.push_back(event);
    }
    std::erase_if(foretold_,
                  [&](const Foretold& one) { return one.when + longest_wait < settled_; });
}

void Predictor::show(View& view) {
    if (!foresees_all()) return;
    View told = std::exchange(view, ahead_);
    for (Craft& craft : view.craft) {
        const Offset& offset = offsets_.at(craft.seat);
        craft.motion.at += offset.at;
        craft.motion.facing = turn_between(0, craft.motion.facing + offset.facing);
    }
    view.flames = std::move(told.flames);
    if (!ahead_.flames->empty())
        std::ranges::copy(*ahead_.flames, std::back_inserter(view.flames.edit()));
    put_out_old_flames(view.flames, view.time, setup_->rules.flame);
    view.events = std::move(told.events);
    reconcile(view.events, view.craft);
}

} // namespace gloam::hover
