#include "games/hover/view/arena_check.hpp"

#include "games/hover/view/pockets.hpp"
#include "games/hover/view/setup.hpp"
#include "match/map_checking.hpp"

#include <fmt/core.h>

namespace gloam::hover {
namespace {

// From any nearer, the round's first rocket lands before its target can move aside.
void check_spacing(const Arena& arena, const MapChecking& checking) {
    constexpr float least_gap = 6;
    const auto are_close = [](Vec2 one, Vec2 other) {
        return glm::distance(one, other) < least_gap;
    };
    each_clash(arena.spawns, least_gap, are_close, [&](Vec2 one, Vec2 other) {
        checking.add(MapChecking::Weight::fault, one,
                     fmt::format("the spawns at {} and {} are too close; put {} tiles between them",
                                 checking.tile_text(one), checking.tile_text(other), least_gap));
    });
}

void check_pockets(const Arena& arena, const Walkways& mainland, const MapChecking& checking) {
    for (const Vec2 end : ends_of_pockets(arena.size, mainland)) {
        checking.add(MapChecking::Weight::fault, end,
                     fmt::format("the dead end at {} is too narrow to leave past another craft; "
                                 "fill it, open its far end, or make it 3 tiles wide",
                                 checking.tile_text(end)));
    }
}

} // namespace

MapFindings check_arena(const TiledMap& map, const std::string& rules_file) {
    MapFindings findings;
    const Rules rules = load_rules(rules_file);
    const Arena arena = make_arena(map, rules, &findings);
    const Walkways mainland = arena.walkways.largest_part();
    const MapChecking checking(map, findings);
    checking.check_reach(arena.spawns, mainland, "at least 2 tiles wide");
    check_spacing(arena, checking);
    check_pockets(arena, mainland, checking);
    checking.check_crowd(arena.spawns.size(), rules.round.players, most_seats);
    return findings;
}

} // namespace gloam::hover
