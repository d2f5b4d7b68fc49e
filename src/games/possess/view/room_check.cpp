#include "games/possess/view/room_check.hpp"

#include "core/text.hpp"
#include "games/possess/view/room.hpp"
#include "match/map_checking.hpp"

#include <fmt/core.h>

namespace gloam::possess {
namespace {

using Weight = MapFindings::Weight;

void check_spawns(const Room& room, std::span<const std::string> kinds,
                  const MapChecking& checking) {
    // From any nearer, a blow lands before she has seen the room.
    constexpr float least_gap = 5;
    for (const SpawnPoint& spawn : room.spawns) {
        if (!spawn.kind.empty() && std::ranges::count(kinds, spawn.kind) == 0) {
            checking.add(Weight::fault, spawn.at,
                         fmt::format("unknown kind {}; {}", in_quotes(spawn.kind),
                                     suggest(spawn.kind, kinds)));
        }
        if (!room.walkways.empty() && glm::distance(spawn.at, room.entry) < least_gap) {
            checking.add(Weight::fault, spawn.at,
                         fmt::format("a spawn is too close to the entry; put {} tiles between them",
                                     least_gap));
        }
    }
}

// Where a goblin can go, and an ogre's club can't follow, a fight may never end.
void check_nooks(const Room& room, const MapChecking& checking) {
    constexpr float ogres_reach = 2.5F;
    constexpr float one_nook = 5; // tiles across, within which it is told of once
    const auto any = [](Vec2) { return true; };
    std::vector<Vec2> told;
    room.ground.each([&](Cell tile) {
        const Vec2 place = centre_of(tile);
        if (!room.walkways.nearest(place, 0.3F, any) ||
            room.wide_walkways.nearest(place, ogres_reach, any) ||
            std::ranges::any_of(told, [&](Vec2 other) { return within(place, other, one_nook); })) {
            return;
        }
        told.push_back(place);
        checking.add(Weight::fault, place,
                     "the gap that leads here is too narrow for an ogre; close it, or make it at "
                     "least 2 tiles wide");
    });
}

void check_hangings(const Room& room, const MapChecking& checking) {
    for (const Prop& prop : room.props) {
        const bool has_wall = room.walls.nearest(cell_of(prop.at - Vec2(0, 0.6F))) != 0;
        if (!room.prop_kinds[prop.kind].hung || has_wall) continue;
        checking.add(Weight::note, prop.at,
                     fmt::format("the {} hangs on nothing; move it to the foot of a wall's south "
                                 "side",
                                 room.prop_kinds.name(prop.kind)));
    }
}

} // namespace

MapFindings check_room(const TiledMap& map, std::span<const std::string> kinds) {
    MapFindings findings;
    const Room room = make_room(map, {}, &findings);
    const MapChecking checking(map, findings);
    check_spawns(room, kinds, checking);
    if (!room.wide_walkways.empty()) check_nooks(room, checking);
    check_hangings(room, checking);
    return findings;
}

} // namespace gloam::possess
