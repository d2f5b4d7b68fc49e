#include "core/encode.hpp"
#include "core/overloaded.hpp"
#include "games/possess/game.hpp"

namespace gloam::possess {

std::optional<Tree> Possess::report(const Setup& setup, const Event& event) {
    using Entry = std::optional<Tree>;
    const auto name_in_rules = [&](Id<Upgrade> id) {
        return encode(setup.rules.upgrades.name(id));
    };
    return on(
        event,
        [](const Possessed& possessed) -> Entry {
            return event_entry("possess", {{"host", encode(possessed.host.kind)}});
        },
        [](const Left& left) -> Entry {
            return event_entry("leave",
                               {{"host", encode(left.host.kind)},
                                {"thrown_out", encode(left.way == Left::Way::thrown_out)}});
        },
        [&](const Upgraded& upgraded) -> Entry {
            return event_entry("upgrade", {{"name", name_in_rules(upgraded.upgrade)}});
        },
        [&](const Salvaged& salvaged) -> Entry {
            return event_entry(
                "salvage",
                {{"name", salvaged.upgrade ? name_in_rules(*salvaged.upgrade) : Tree()}});
        },
        [](const Sign& sign) -> Entry {
            if (sign.what != Sign::What::cleared) return std::nullopt;
            return event_entry("clear", {});
        },
        [](const auto&) -> Entry { return std::nullopt; });
}

MapFindings Possess::check_map(const TiledMap& map, const std::string& /*rules*/) {
    std::vector<std::string> kinds;
    kinds.reserve(host_kinds.size());
    for (const Kind kind : host_kinds) kinds.emplace_back(name_of(kind));
    return check_room(map, kinds);
}

} // namespace gloam::possess
