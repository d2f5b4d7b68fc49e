#include "match/map_checking.hpp"

#include "match/map_reading.hpp"
#include "match/maps.hpp"

#include <fmt/core.h>

namespace gloam {

void MapChecking::add(Weight weight, Vec2 place, std::string_view text) const {
    findings_->add(weight, tile_in_editor(*map_, place), text);
}

std::string MapChecking::tile_text(Vec2 place) const {
    const Cell tile = tile_in_editor(*map_, place);
    return fmt::format("{},{}", tile.x, tile.y);
}

void MapChecking::check_reach(std::span<const Vec2> spawns, const Walkways& mainland,
                              std::string_view wide_enough) const {
    if (mainland.empty()) return;
    for (const Vec2 spawn : spawns) {
        if (mainland.nearest(spawn, step_to_walkway, [](Vec2) { return true; })) continue;
        add(Weight::fault, spawn,
            fmt::format("the spawn at {} is unreachable from the rest of the map; move it, or open "
                        "a way to it {}",
                        tile_text(spawn), wide_enough));
    }
}

void MapChecking::check_crowd(std::size_t spawns, int usual_players, std::size_t most_seats) const {
    const Crowd crowd = crowd_of(*map_);
    const int players =
        std::min(crowd.most.value_or(crowd.nearest(usual_players)), static_cast<int>(most_seats));
    if (spawns == 0 || static_cast<int>(spawns) >= players) return;
    findings_->add(Weight::note, {},
                   fmt::format("there are spawns for {} of {} players, and the rest start at "
                               "random; add more, or set the map's property most_players",
                               spawns, players));
}

} // namespace gloam
