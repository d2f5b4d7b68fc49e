#include "core/encode.hpp"
#include "core/overloaded.hpp"
#include "games/curse/game.hpp"

namespace gloam::curse {
namespace {

using Entry = std::optional<Tree>;

Tree harm_name(const Harm& harm, const Rules& rules) {
    return harm.kind == Harm::Kind::item ? encode(rules.items.name(harm.item)) : encode(harm.kind);
}

Entry deed_entry(const Deed& deed, const Rules& rules) {
    const std::pair<std::string_view, Tree> player{"player", encode(deed.player)};
    switch (deed.kind) {
    case Deed::Kind::cursed: return Entry(event_entry("cursed", {player}));
    case Deed::Kind::drank: return Entry(event_entry("drink", {player}));
    case Deed::Kind::hid: return Entry(event_entry("hide", {player}));
    case Deed::Kind::threw:
        return Entry(event_entry("throw", {player, {"item", encode(rules.items.name(deed.item))}}));
    default: return std::nullopt;
    }
}

} // namespace

std::optional<Tree> Curse::report(const Setup& setup, const Event& event) {
    const Rules& rules = setup.rules;
    return on(
        event,
        [&](const Hit& hit) {
            return Entry(event_entry("hit", {{"by", encode(hit.by)},
                                             {"target", encode(hit.target)},
                                             {"with", harm_name(hit.with, rules)},
                                             {"damage", encode(hit.damage)}}));
        },
        [&](const Death& death) {
            return Entry(event_entry("death", {{"player", encode(death.player)},
                                               {"by", encode(death.by)},
                                               {"cause", harm_name(death.cause.value(), rules)}}));
        },
        [](const Deflect& deflect) {
            return Entry(event_entry(
                "deflect", {{"players", encode(std::vector{deflect.first, deflect.second})}}));
        },
        [&](const Deed& deed) { return deed_entry(deed, rules); },
        [](const auto&) { return Entry(); });
}

} // namespace gloam::curse
