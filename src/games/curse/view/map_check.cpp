#include "games/curse/view/map_check.hpp"

#include "games/curse/view/land_reader.hpp"
#include "games/curse/view/spawns.hpp"
#include "match/map_checking.hpp"

#include <fmt/core.h>

namespace gloam::curse {
namespace {

// What the reader lets pass, since a match can be played in spite of it.
class MapChecker {
public:
    MapChecker(const TiledMap& map, const Setup& setup, MapFindings& findings)
        : checking_(map, findings), setup_(setup), land_(setup.land),
          mainland_(land_.walkways.largest_part()) {}

    void check() {
        checking_.check_reach(land_.spawns, mainland_, "over a tile wide");
        check_sight();
        for (const Building& building : land_.buildings) check_way_in(building.area);
        for (const Gate& gate : land_.gates) {
            if (gate.is_door) check_gap(gate.shape.box);
        }
        checking_.check_crowd(land_.spawns.size(), setup_.rules.match.players, most_seats);
    }

private:
    using Weight = MapFindings::Weight;

    // Only those within a screen of each other are tried.
    void check_sight() {
        const float screen = setup_.rules.sight.frame.y + 2 * setup_.rules.sight.lean;
        const auto sees = [&](Vec2 one, Vec2 other) { return are_in_sight(setup_, one, other); };
        each_clash(land_.spawns, screen, sees, [&](Vec2 spawn, Vec2 seen) {
            const Vec2 lit = land_.is_lit(spawn, {}) ? spawn : seen;
            const std::string mend =
                land_.is_lit(lit, {})
                    ? fmt::format("move the one at {} out of the light", checking_.tile_text(lit))
                    : fmt::format("put over {} tiles or a wall between them",
                                  setup_.rules.sight.reach);
            checking_.add(Weight::fault, spawn,
                          fmt::format("the spawns at {} and {} are in sight of each other; {}",
                                      checking_.tile_text(spawn), checking_.tile_text(seen), mend));
        });
    }

    void check_way_in(const Rect& area) {
        const Rect floor = area.grown(-1);
        const auto is_inside = [&](Vec2 place) { return floor.contains(place); };
        bool has_floor = false;
        bool can_enter = mainland_.empty();
        land_.walls.each_between(cell_of(floor.min), cell_of(floor.max) - 1, [&](Cell cell) {
            has_floor = has_floor || land_.walls[cell] == 0;
            can_enter = can_enter || mainland_.nearest(centre_of(cell), step_to_walkway, is_inside);
        });
        const bool has_door = std::ranges::any_of(land_.gates, [&](const Gate& gate) {
            return gate.is_door && area.contains(gate.shape.box.centre());
        });
        const auto tell = [&](Weight weight, std::string_view text) {
            checking_.add(weight, area.min,
                          fmt::format("the building from {} to {} {}",
                                      checking_.tile_text(area.min),
                                      checking_.tile_text(area.max - 1.0F), text));
        };
        if (!has_floor) {
            tell(Weight::note, "has no room inside, and so no door; it is only scenery");
        } else if (!can_enter && has_door) {
            tell(Weight::fault, "has no door that can be reached; clear the way on both sides");
        } else if (!can_enter) {
            tell(Weight::fault, "has no door; erase two tiles of its south wall, and draw a "
                                "rectangle of class door over the gap");
        } else if (!has_door) {
            tell(Weight::note, "has no door, only an open doorway; to let witches shut it, draw a "
                               "rectangle of class door over the gap");
        }
    }

    void check_gap(const Rect& leaf) {
        constexpr float overlap = 0.15F; // of a door that was drawn freehand
        bool is_walled_up = true;
        land_.walls.each_in(leaf.grown(-overlap), [&](Cell cell) {
            is_walled_up = is_walled_up && land_.walls[cell] != 0;
        });
        if (!is_walled_up) return;
        checking_.add(Weight::fault, leaf.centre(),
                      "a door is in no gap; erase the wall tiles under it");
    }

    MapChecking checking_;
    const Setup& setup_;
    const Land& land_;
    Walkways mainland_;
};

} // namespace

MapFindings check_map(const TiledMap& map, const std::string& rules) {
    MapFindings findings;
    Setup setup;
    setup.rules = load_rules(rules);
    setup.land = survey_land(map, setup.rules, findings);
    MapChecker(map, setup, findings).check();
    return findings;
}

} // namespace gloam::curse
