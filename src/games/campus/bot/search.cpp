#include "games/campus/bot/search.hpp"

#include "games/campus/view/routes.hpp"

namespace gloam::campus::bot {

Search::Search(const Terrain& terrain, const Visit& now, Seconds horizon)
    : terrain_(&terrain),
      forecast_(terrain.setup->rules.officers, *terrain.floor, now, terrain.doors, terrain.beat),
      horizon_(ticks(horizon) / terrain.beat) {
    mark({cell_of(now.her.at), now.her.hidden_in.has_value()}).effort = 0;
}

Search::Mark& Search::mark(const Stop& stop) {
    while (std::cmp_less_equal(marks_.size(), stop.beat))
        marks_.emplace_back(terrain_->floor->size);
    return marks_[stop.beat][stop.tile].at(stop.is_hidden ? 1 : 0);
}

bool Search::is_safe(const Stop& from, const Stop& to) {
    const Peril most = to.crouches ? Peril::if_upright : Peril::none;
    const int beats = to.beat - from.beat;
    for (int i = beats; i >= 0; --i) {
        const int halves = (4 * i + beats) / (2 * beats);
        const Cell spot = from.tile * 2 + (to.tile - from.tile) * halves;
        if (forecast_.peril(spot, from.beat + i) > most) return false;
    }
    return true;
}

// She crouches only where she must, and waiting comes last.
void Search::each_move(const Stop& from, const auto& visit) {
    const auto offer = [&](const Stop& to) {
        const bool is_open = is_safe(from, to);
        if (is_open) visit(to);
        return is_open;
    };
    if (from.is_hidden) {
        offer({from.tile, false, from.beat + 1});
        visit({from.tile, true, from.beat + 1});
        return;
    }
    for (const Cell way : eight_ways) {
        if (!can_step(terrain_->passable, from.tile, way)) continue;
        const int beats = way.x * way.y == 0 ? straight_cost : diagonal_cost;
        if (offer({from.tile + way, false, from.beat + beats, false})) continue;
        offer({from.tile + way, false, from.beat + terrain_->crouched(beats)});
    }
    if (terrain_->hideouts[from.tile] != Cell()) offer({from.tile, true, from.beat + 1});
    offer({from.tile, false, from.beat + 1});
}

void Search::grow_to(int beat) {
    const auto spread = [&](const Stop& from) {
        const int so_far = mark(from).effort;
        if (so_far < 0) return;
        each_move(from, [&](const Stop& to) {
            const Cell step = to.tile - from.tile;
            const bool waits = step == Cell() && to.is_hidden == from.is_hidden;
            const int effort = so_far + (waits ? 0 : to.beat - from.beat);
            Mark& there = mark(to);
            if (there.effort >= 0 && there.effort <= effort) return;
            there = {.effort = static_cast<std::int16_t>(effort),
                     .beats = static_cast<std::int8_t>(to.beat - from.beat),
                     .x = static_cast<std::int8_t>(step.x),
                     .y = static_cast<std::int8_t>(step.y),
                     .was_hidden = from.is_hidden,
                     .crouches = to.crouches,
                     .is_doomed = there.is_doomed};
        });
    };
    for (; grown_ < beat; ++grown_) {
        for (const Cell tile : terrain_->tiles) {
            spread({tile, false, grown_});
            if (terrain_->hideouts[tile] != Cell()) spread({tile, true, grown_});
        }
    }
}

// Depth first, and waiting first, which is nearly always enough.
bool Search::can_last(const Stop& start) {
    constexpr Seconds lasting{15};
    const int end = start.beat + ticks(lasting) / terrain_->beat;
    std::vector<Stop> open{start};
    std::vector<Stop> tried;
    while (!open.empty()) {
        const Stop stop = open.back();
        open.pop_back();
        if (stop.is_hidden || stop.beat >= end) {
            for (const Stop& one : tried) mark(one).is_doomed = false;
            return true;
        }
        if (std::exchange(mark(stop).is_doomed, true)) continue;
        tried.push_back(stop);
        each_move(stop, [&](const Stop& next) { open.push_back(next); });
    }
    return false;
}

Path Search::path_to(Stop stop) {
    Path path;
    while (stop.beat > 0) {
        const Mark& how = mark(stop);
        stop.crouches = how.crouches;
        path.push_back(stop);
        stop = {stop.tile - Cell(how.x, how.y), how.was_hidden, stop.beat - how.beats};
    }
    path.push_back(stop);
    std::ranges::reverse(path);
    return path;
}

std::optional<Path> Search::to(Cell tile, bool lasts, int not_before) {
    for (Stop stop{tile, false, not_before}; stop.beat <= horizon_; ++stop.beat) {
        grow_to(stop.beat);
        if (mark(stop).effort >= 0 && (!lasts || can_last(stop))) return path_to(stop);
    }
    return std::nullopt;
}

std::optional<Path> Search::toward(const Grid<int>& walks, int than) {
    std::vector<Cell> nearer = terrain_->tiles;
    std::erase_if(nearer, [&](Cell tile) { return walks[tile] >= than; });
    std::ranges::stable_sort(nearer, {}, [&](Cell tile) { return walks[tile]; });
    const std::optional<Vec2>& exit = terrain_->floor->exit;
    for (const Cell tile : nearer) {
        const bool ends_it = walks[tile] == 0 && exit && cell_of(*exit) == tile;
        if (auto path = to(tile, !ends_it)) return path;
    }
    return std::nullopt;
}

} // namespace gloam::campus::bot
