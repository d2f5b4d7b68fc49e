#pragma once

#include "world/board.hpp"

#include <optional>
#include <tuple>
#include <vector>

// Sight from tile to tile. One tile sees another if some digital line joins them with only clear
// tiles between. That is symmetric, and permissive: all of a room's walls are seen from inside it.
namespace gloam {

inline constexpr int furthest_grid_sight = 20;

// Every digital line of that length in one octant, as a bit each. A blocked tile strikes out all
// the lines through it at once.
class DigitalLines {
public:
    using Set = std::array<std::uint64_t, 16>;

    // The lines through one tile. Working on all its words costs less than finding which matter.
    struct Sheaf {
        // Shadows fall from either side, so its first and last words usually settle the question.
        std::uint32_t first = 0;
        std::uint32_t last = 0;
        Set lines{};

        [[nodiscard]] bool meets(const Set& set) const {
            if (((set[first] & lines[first]) | (set[last] & lines[last])) != 0) return true;
            std::uint64_t any = 0;
#pragma GCC unroll 8
            for (std::size_t i = 0; i < set.size(); ++i) any |= set[i] & lines[i];
            return any != 0;
        }
        void strike_from(Set& set) const {
            const Set struck =
                lines; // a copy, which can't overlap `set`, so that this is vectorised
#pragma GCC unroll 8
            for (std::size_t i = 0; i < set.size(); ++i) set[i] &= ~struck[i];
        }
    };

    static const DigitalLines& all();

    // `aside` is from 0 to `along`.
    [[nodiscard]] const Sheaf& through(int along, int aside) const {
        return sheaves_[along * (along + 1) / 2 + aside];
    }

private:
    DigitalLines();

    std::vector<Sheaf> sheaves_;
};

// The eighth of a circle from the axis `ahead` toward `side`. Neighbouring eighths share an axis or
// a diagonal, and each visits one of its two. Far from the board's edges it need not mind them.
template <bool MindsEdges>
void each_in_eighth(const Board board, Cell from, int radius, std::size_t eighth,
                    const auto& is_clear, const auto& visit) {
    const DigitalLines& lines = DigitalLines::all();
    const bool has_axis = eighth < 4;
    const Cell ahead = Board::compass[eighth % 4];
    const Cell side = Board::compass[(eighth + (has_axis ? 1 : 3)) % 4];
    DigitalLines::Set alive = lines.through(0, 0).lines;
    int low = 0;
    int high = 0;
    int rim = radius;
    bool has_shade = false;
    for (int along = 1; along <= radius && low <= high; ++along) {
        while (along * along + rim * rim > radius * (radius + 1)) --rim;
        const int first = std::exchange(low, along + 1);
        const int last = std::min(std::exchange(high, -1) + 1, rim);
        const int shared = has_axis ? along : 0;
        const DigitalLines::Sheaf* sheaf = &lines.through(along, first);
        Cell place = from + ahead * along + side * first;
        int aside = first;
        // Until something casts a shadow, every line is alive.
        if (!MindsEdges && !has_shade) {
            for (; aside <= last && is_clear(place); ++aside, place += side) {
                if (aside != shared) visit(place);
            }
            if (aside > first) std::tie(low, high) = std::pair(first, aside - 1);
            sheaf += aside - first;
        }
        for (; aside <= last; ++aside, ++sheaf, place += side) {
            if (!sheaf->meets(alive)) continue;
            const Cell cell = MindsEdges ? board.wrapped(place) : place;
            const bool is_on_board = !MindsEdges || board.contains(cell);
            const bool passes = is_on_board && is_clear(cell);
            if (is_on_board && aside != shared) visit(cell);
            if (passes) {
                low = std::min(low, aside);
                high = aside;
            } else {
                sheaf->strike_from(alive);
                has_shade = true;
            }
        }
    }
}

// Visits each tile that is seen, once. `radius` is at most `furthest_grid_sight`, and less than
// half of a board that wraps.
void each_in_sight(const Board& board, Cell from, int radius, const auto& is_clear,
                   const auto& visit) {
    const bool is_inland = board.contains(from - radius) && board.contains(from + radius);
    visit(from);
    for (std::size_t eighth = 0; eighth < 8; ++eighth) {
        if (is_inland) {
            each_in_eighth<false>(board, from, radius, eighth, is_clear, visit);
        } else {
            each_in_eighth<true>(board, from, radius, eighth, is_clear, visit);
        }
    }
}

// The straightest such line, from the tile after `from` to `to`. It is empty if there is none.
std::vector<Cell> line_between(const Board& board, Cell from, Cell to, const auto& is_clear) {
    const Cell way = board.offset(from, to);
    const bool is_steep = std::abs(way.y) > std::abs(way.x);
    const Cell ahead = glm::sign(way) * (is_steep ? Cell(0, 1) : Cell(1, 0));
    const Cell side = glm::sign(way) - ahead;
    const int length = board.steps(from, to);
    const int rise = std::min(std::abs(way.x), std::abs(way.y));
    if (length == 0 || length > furthest_grid_sight) return {};

    // No line strays a whole tile from the true one.
    const DigitalLines& lines = DigitalLines::all();
    const auto cell_at = [&](int along, int aside) {
        return board.wrapped(from + ahead * along + side * aside);
    };
    DigitalLines::Set alive = lines.through(length, rise).lines;
    for (int along = 1; along < length; ++along) {
        for (const int aside : {along * rise / length, (along * rise + length - 1) / length}) {
            if (!is_clear(cell_at(along, aside))) lines.through(along, aside).strike_from(alive);
        }
    }
    if (!lines.through(length, rise).meets(alive)) return {};

    std::vector<Cell> line;
    line.reserve(length);
    for (int along = 1; along <= length; ++along) {
        const int below = along * rise / length;
        int aside = (2 * along * rise + length) / (2 * length);
        int other = aside == below ? std::min(below + 1, along) : below;
        if (!lines.through(along, aside).meets(alive)) std::swap(aside, other);
        if (other != aside) lines.through(along, other).strike_from(alive);
        line.push_back(cell_at(along, aside));
    }
    return line;
}

} // namespace gloam
