#include "games/curse/view/map_check.hpp"

#include "games/curse/view/land_reader.hpp"
#include "games/curse/view/spawns.hpp"
#include "match/maps.hpp"

#include <fmt/core.h>

namespace gloam::curse {
namespace {

// From any point where a witch can stand to a walkway, and too short to reach through a fence.
constexpr float step_to_walkway = 0.75F;

// What the reader lets pass, since a match can be played in spite of it.
class MapChecker {
public:
    MapChecker(const TiledMap& map, const Setup& setup, MapFindings& findings)
        : map_(map), setup_(setup), land_(setup.land), findings_(findings),
          mainland_(land_.walkways.largest_part()) {}

    void check() {
        if (!mainland_.empty()) check_reach();
        check_sight();
        for (const Building& building : land_.buildings) check_way_in(building.area);
        for (const Gate& gate : land_.gates) {
            if (gate.is_door) check_gap(gate.shape.box);
        }
        check_crowd();
    }

private:
    using Weight = MapFindings::Weight;

    void add(Weight weight, Vec2 place, std::string_view text) {
        findings_.add(weight, tile_in_editor(map_, place), text);
    }

    [[nodiscard]] std::string tile_text(Vec2 place) const {
        const Cell tile = tile_in_editor(map_, place);
        return fmt::format("{},{}", tile.x, tile.y);
    }

    void check_reach() {
        for (const Vec2 spawn : land_.spawns) {
            if (mainland_.nearest(spawn, step_to_walkway, [](Vec2) { return true; })) continue;
            add(Weight::fault, spawn,
                fmt::format("the spawn at {} is unreachable from the rest of the map; move it, or "
                            "open a way to it over a tile wide",
                            tile_text(spawn)));
        }
    }

    // Each is named with the first that it sees, and only those within a screen are tried.
    void check_sight() {
        const float screen = setup_.rules.sight.frame.y + 2 * setup_.rules.sight.lean;
        std::vector<Vec2> spawns = land_.spawns;
        std::ranges::sort(spawns, reads_before);
        for (auto spawn = spawns.begin(); spawn != spawns.end(); ++spawn) {
            const auto last = std::ranges::upper_bound(spawn, spawns.end(), spawn->y + screen, {},
                                                       [](Vec2 place) { return place.y; });
            const auto seen = std::ranges::find_if(
                spawn + 1, last, [&](Vec2 other) { return are_in_sight(setup_, *spawn, other); });
            if (seen == last) continue;
            const Vec2 lit = land_.is_lit(*spawn, {}) ? *spawn : *seen;
            add(Weight::fault, *spawn,
                fmt::format("the spawns at {} and {} are in sight of each other; {}",
                            tile_text(*spawn), tile_text(*seen),
                            land_.is_lit(lit, {})
                                ? fmt::format("move the one at {} out of the light", tile_text(lit))
                                : fmt::format("put over {} tiles or a wall between them",
                                              setup_.rules.sight.reach)));
        }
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
            add(weight, area.min,
                fmt::format("the building from {} to {} {}", tile_text(area.min),
                            tile_text(area.max - 1.0F), text));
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
        add(Weight::fault, leaf.centre(), "a door is in no gap; erase the wall tiles under it");
    }

    void check_crowd() {
        const Crowd crowd = crowd_of(map_);
        const int players = std::min(crowd.most.value_or(crowd.nearest(setup_.rules.match.players)),
                                     static_cast<int>(most_seats));
        if (land_.spawns.empty() || std::ssize(land_.spawns) >= players) return;
        findings_.add(Weight::note, {},
                      fmt::format("there are spawns for {} of {} players, and the rest start at "
                                  "random; add more, or set the map's property most_players",
                                  land_.spawns.size(), players));
    }

    const TiledMap& map_;
    const Setup& setup_;
    const Land& land_;
    MapFindings& findings_;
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
