#include "games/hover/view/pockets.hpp"

namespace gloam::hover {
namespace {

// Places are half a tile apart. Each has a depth: its steps from the nearest open floor, which is
// where a craft has room on every side.
using Depths = Grid<int>;
constexpr float place_spacing = 0.5F;
constexpr int no_room = -2;
constexpr int unmeasured = -1;
constexpr int mouth_depth = 3; // a plain corner is never so deep
constexpr int pocket_depth = 5;

// The places joined to `first` that `claim` accepts. It must accept none twice.
std::vector<Cell> spread_from(Cell first, const Depths& depths, const auto& claim) {
    std::vector<Cell> part;
    if (claim(first)) part.push_back(first);
    for (std::size_t done = 0; done < part.size(); ++done) {
        const Cell from = part[done];
        depths.each_between(from - 1, from + 1, [&](Cell next) {
            if (claim(next)) part.push_back(next);
        });
    }
    return part;
}

Depths depths_from_open_floor(Cell arena_size, const Walkways& walkways) {
    Depths depths(cell_of(Vec2(arena_size) / place_spacing) + 1, no_room);
    depths.each([&](Cell place) {
        const auto any = [](Vec2) { return true; };
        if (walkways.nearest(Vec2(place) * place_spacing, 0.6F * place_spacing, any)) {
            depths[place] = unmeasured;
        }
    });
    std::vector<Cell> measured;
    depths.each([&](Cell place) {
        bool is_open = true;
        depths.each_between(place - 1, place + 1,
                            [&](Cell next) { is_open = is_open && depths[next] != no_room; });
        if (!is_open) return;
        depths[place] = 0;
        measured.push_back(place);
    });
    for (std::size_t done = 0; done < measured.size(); ++done) {
        const Cell from = measured[done];
        for (const Cell way : {Cell(1, 0), Cell(-1, 0), Cell(0, 1), Cell(0, -1)}) {
            if (!depths.contains(from + way) || depths[from + way] != unmeasured) continue;
            depths[from + way] = depths[from] + 1;
            measured.push_back(from + way);
        }
    }
    return depths;
}

} // namespace

std::vector<Vec2> ends_of_pockets(Cell arena_size, const Walkways& walkways) {
    const Depths depths = depths_from_open_floor(arena_size, walkways);
    Grid<std::uint8_t> in_a_narrow(depths.size());
    Grid<std::uint8_t> in_a_mouth(depths.size());
    const auto claim_narrow = [&](Cell place) {
        return depths[place] >= mouth_depth && std::exchange(in_a_narrow[place], 1) == 0;
    };
    const auto claim_mouth = [&](Cell place) {
        return depths[place] == mouth_depth && std::exchange(in_a_mouth[place], 1) == 0;
    };
    std::vector<Vec2> ends;
    depths.each([&](Cell first) {
        const std::vector<Cell> narrow = spread_from(first, depths, claim_narrow);
        const auto mouths = std::ranges::count_if(
            narrow, [&](Cell place) { return !spread_from(place, depths, claim_mouth).empty(); });
        if (mouths != 1) return;
        const Cell end = std::ranges::max(narrow, {}, [&](Cell place) { return depths[place]; });
        if (depths[end] >= pocket_depth) ends.push_back(Vec2(end) * place_spacing);
    });
    return ends;
}

} // namespace gloam::hover
