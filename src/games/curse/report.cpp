#include "core/encode.hpp"
#include "core/overloaded.hpp"
#include "games/curse/game.hpp"

namespace gloam::curse {
namespace {

using Entry = std::optional<Tree>;

Entry entry(std::string_view type,
            std::initializer_list<std::pair<std::string_view, Tree>> fields) {
    Tree table = Tree::table();
    table.add("type", encode(type));
    for (const auto& [name, value] : fields) table.add(name, value);
    return table;
}

Tree harm_name(const Harm& harm, const Rules& rules) {
    return harm.kind == Harm::Kind::item ? encode(rules.items.name(harm.item)) : encode(harm.kind);
}

Entry deed_entry(const Deed& deed, const Rules& rules) {
    const std::pair<std::string_view, Tree> player{"player", encode(deed.player)};
    switch (deed.kind) {
    case Deed::Kind::cursed: return entry("cursed", {player});
    case Deed::Kind::drank: return entry("drink", {player});
    case Deed::Kind::hid: return entry("hide", {player});
    case Deed::Kind::threw:
        return entry("throw", {player, {"item", encode(rules.items.name(deed.item))}});
    default: return std::nullopt;
    }
}

} // namespace

std::optional<Tree> Curse::report(const Setup& setup, const Event& event) {
    const Rules& rules = setup.rules;
    return on(
        event,
        [&](const Hit& hit) {
            return entry("hit", {{"by", encode(hit.by)},
                                 {"target", encode(hit.target)},
                                 {"with", harm_name(hit.with, rules)},
                                 {"damage", encode(hit.damage)}});
        },
        [&](const Death& death) {
            return entry("death", {{"player", encode(death.player)},
                                   {"by", encode(death.by)},
                                   {"cause", harm_name(death.cause.value(), rules)}});
        },
        [](const Deflect& deflect) {
            return entry("deflect",
                         {{"players", encode(std::vector{deflect.first, deflect.second})}});
        },
        [&](const Deed& deed) { return deed_entry(deed, rules); },
        [](const auto&) { return Entry(); });
}

} // namespace gloam::curse
