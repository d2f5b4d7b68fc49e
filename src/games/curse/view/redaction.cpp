#include "games/curse/view/redaction.hpp"

#include "core/overloaded.hpp"

namespace gloam::curse {

Event redacted(const Event& event, Seat viewer) {
    const auto if_hers = [&](std::optional<Seat> seat) {
        return seat == viewer ? seat : std::nullopt;
    };
    return on(
        event,
        [&](Noise noise) {
            noise.mine = if_hers(noise.mine);
            noise.only_for.reset();
            return Event(noise);
        },
        [&](Hit hit) {
            hit.by = if_hers(hit.by);
            hit.target = if_hers(hit.target);
            // A backstab's size would tell whether its victim was cursed.
            if (!hit.target) hit.damage = 0;
            return Event(hit);
        },
        [&](const Deflect& deflect) {
            const auto hers = if_hers(deflect.first) ? deflect.first : if_hers(deflect.second);
            return Event(Deflect{deflect.at, hers});
        },
        [](const Spectacle& sight) { return Event(sight); },
        [](const Deed& deed) { return Event(deed); },
        [](const Death& death) {
            return Event(Death{.player = death.player, .when = death.when});
        });
}

bool is_imagined(const Event& event) {
    const auto* const noise = std::get_if<Noise>(&event);
    return noise != nullptr && noise->only_for;
}

} // namespace gloam::curse
