#pragma once

#include "match/map_findings.hpp"
#include "world/tiled.hpp"
#include "world/walkways.hpp"

#include <algorithm>

namespace gloam {

// What every game's `map check` looks for, among the faults in spite of which a map can be played.
class MapChecking {
public:
    using Weight = MapFindings::Weight;

    MapChecking(const TiledMap& map, MapFindings& findings) : map_(&map), findings_(&findings) {}

    void add(Weight weight, Vec2 place, std::string_view text) const;

    // As in "3,4", by Tiled's count.
    [[nodiscard]] std::string tile_text(Vec2 place) const;

    // `wide_enough` says how wide a way must be, as in "over a tile wide".
    void check_reach(std::span<const Vec2> spawns, const Walkways& mainland,
                     std::string_view wide_enough) const;

    // Whether there is a spawn for each of the most that the map suits, or else of the usual
    // number.
    void check_crowd(std::size_t spawns, int usual_players, std::size_t most_seats) const;

private:
    const TiledMap* map_;
    MapFindings* findings_;
};

// From any point where a body has room to a walkway, and too short to reach through a fence.
inline constexpr float step_to_walkway = 0.75F;

// Tells of each spawn with the first after it that clashes, of those up to `rows` further south.
void each_clash(std::vector<Vec2> spawns, float rows, const auto& clash, const auto& tell) {
    std::ranges::sort(spawns, reads_before);
    for (auto spawn = spawns.begin(); spawn != spawns.end(); ++spawn) {
        const auto last = std::ranges::upper_bound(spawn, spawns.end(), spawn->y + rows, {},
                                                   [](Vec2 place) { return place.y; });
        const auto other =
            std::ranges::find_if(spawn + 1, last, [&](Vec2 next) { return clash(*spawn, next); });
        if (other != last) tell(*spawn, *other);
    }
}

} // namespace gloam
