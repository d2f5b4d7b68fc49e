#include "games/campus/view/floor_check.hpp"

#include "games/campus/view/beat.hpp"
#include "games/campus/view/floor_reader.hpp"
#include "games/campus/view/routes.hpp"
#include "games/campus/view/sight.hpp"
#include "match/map_checking.hpp"

#include <fmt/core.h>

namespace gloam::campus {
namespace {

using Weight = MapFindings::Weight;

bool opens(const Pickup& pickup, const Door& door) {
    if (pickup.what == Pickup::What::note) return pickup.code == door.code;
    return pickup.what == Pickup::What::item && pickup.item == Item::key &&
           pickup.shape == door.lock;
}

// All that she can come to, by opening each door once she has reached what opens it.
struct Reach {
    OpenGates doors;
    Grid<int> walks;

    explicit Reach(const Floor& floor) : doors(arrival_at(floor, {}).unlocked) {
        for (bool has_grown = true; has_grown;) {
            walks = walks_from(passable_with(floor, doors), cell_of(floor.entry));
            const OpenGates before = doors;
            for (const Pickup& pickup : floor.pickups) {
                if (!has(pickup.at)) continue;
                for (std::size_t i = 0; i < floor.doors.size(); ++i) {
                    if (opens(pickup, floor.doors[i])) doors.set(i);
                }
            }
            has_grown = doors != before;
        }
    }

    [[nodiscard]] bool has(Vec2 place) const { return walks.nearest(cell_of(place)) < unreachable; }
};

void check_doors(const Floor& floor, const Reach& reach, const MapChecking& checking) {
    for (std::size_t i = 0; i < floor.doors.size(); ++i) {
        if (reach.doors[i]) continue;
        const Door& door = floor.doors[i];
        const std::string needed =
            door.lock ? fmt::format("the {} key", name_of(*door.lock))
                      : fmt::format("a note with the code {}", in_quotes(door.code));
        const auto opener = std::ranges::find_if(
            floor.pickups, [&](const Pickup& pickup) { return opens(pickup, door); });
        checking.add(Weight::fault, door.foot.min,
                     opener == floor.pickups.end()
                         ? fmt::format("this door needs {}, and the map has none; add one", needed)
                         : fmt::format("this door needs {}, at tile {}, which can't be reached "
                                       "before it; move that to the near side",
                                       needed, checking.tile_text(opener->at)));
    }
}

void check_goals(const Floor& floor, const Reach& reach, const MapChecking& checking) {
    const auto require = [&](Weight weight, Vec2 place, std::string_view what) {
        if (reach.has(place)) return;
        checking.add(weight, place,
                     fmt::format("{} is unreachable from the entry; move it, or open a way", what));
    };
    if (floor.exit) require(Weight::fault, *floor.exit, "the exit");
    for (const Entrance& entrance : floor.entrances) {
        require(Weight::fault, entrance.at, "an entrance");
    }
    for (const Pickup& pickup : floor.pickups) {
        const bool is_clue = pickup.what == Pickup::What::clue;
        require(is_clue ? Weight::fault : Weight::note, pickup.at, is_clue ? "a clue" : "a pickup");
    }
    for (const LightSwitch& one : floor.switches) require(Weight::note, one.at, "a switch");
}

void check_buildings(const Floor& floor, const MapChecking& checking) {
    if (!floor.is_overworld()) return;
    const Campaign& campaign = shipped_campaign();
    for (const Entrance& entrance : floor.entrances) {
        if (entrance.building.empty() || campaign.buildings.find(entrance.building)) continue;
        checking.add(Weight::fault, entrance.at,
                     fmt::format("unknown building {}; {}", in_quotes(entrance.building),
                                 suggest(entrance.building, campaign.buildings.names())));
    }
    for (const BuildingId id : campaign.buildings.ids()) {
        const std::string& name = campaign.buildings.name(id);
        if (campaign.levels_in(id).empty() ||
            std::ranges::count(floor.entrances, name, &Entrance::building) > 0) {
            continue;
        }
        checking.add(Weight::fault, floor.entry,
                     fmt::format("the building {} has no entrance; add one", name));
    }
}

void check_patrols(const Floor& floor, const MapChecking& checking) {
    const OpenGates unlocked = arrival_at(floor, {}).unlocked;
    for (const Patrol& patrol : floor.patrols) {
        const std::size_t legs = patrol.points.size() - (patrol.loops ? 0 : 1);
        for (std::size_t i = 0; i < legs; ++i) {
            const Vec2 from = patrol.points[i];
            const Vec2 to = patrol.points[(i + 1) % patrol.points.size()];
            if (floor.obstacles.has_room(from, to, body_radius, unlocked)) continue;
            checking.add(Weight::fault, from,
                         fmt::format("a patrol runs into a wall, a prop or a locked door on its "
                                     "way to tile {}; move its points",
                                     checking.tile_text(to)));
        }
    }
}

// She should have time to look about her.
void check_welcome(const Floor& floor, const Rules& rules, const MapChecking& checking) {
    constexpr Seconds welcome{5};
    Visit visit = arrival_at(floor, {});
    const Sight sight{rules.officers, floor, visit};
    for (Ticks time{}; time < ticks(welcome); ++time) {
        go_about(rules.officers, floor, visit);
        for (std::size_t i = 0; i < visit.officers.size(); ++i) {
            if (floor.patrols[i].is_sentry || !sight.sees(visit.officers[i], floor.entry, false)) {
                continue;
            }
            checking.add(Weight::note, floor.patrols[i].points[0],
                         fmt::format("this officer sees the entry within {} seconds; turn him "
                                     "away, or put something between",
                                     welcome.count()));
            return;
        }
    }
}

void check_hangings(const Floor& floor, const MapChecking& checking) {
    for (const Prop& prop : floor.props) {
        const bool has_wall = floor.walls.nearest(cell_of(prop.foot.min) - Cell(0, 1)) != 0;
        if (furnishings().props[prop.kind].height != Height::hung || has_wall) continue;
        checking.add(Weight::note, prop.foot.min,
                     fmt::format("the {} hangs on nothing; move it to the tile south of a wall",
                                 furnishings().props.name(prop.kind)));
    }
}

} // namespace

MapFindings check_floor(const TiledMap& map, const Rules& rules) {
    MapFindings findings;
    const Floor floor = make_floor(map, {}, &findings);
    if (findings.is_refused) return findings;
    const MapChecking checking(map, findings);
    const Reach reach(floor);
    check_doors(floor, reach, checking);
    check_goals(floor, reach, checking);
    check_buildings(floor, checking);
    check_patrols(floor, checking);
    check_welcome(floor, rules, checking);
    check_hangings(floor, checking);
    return findings;
}

} // namespace gloam::campus
