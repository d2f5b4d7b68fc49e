#pragma once

#include "world/board.hpp"

#include <optional>
#include <vector>

// Sight from tile to tile. One tile sees another if some digital line joins them with only clear
// tiles between. That is symmetric, and permissive: all of a room's walls are seen from inside it.
namespace gloam {

inline constexpr int furthest_grid_sight = 20;

// Every digital line of that length in one octant, as a bit each. A blocked tile strikes out all
// the lines through it at once.
class DigitalLines {
public:
    using Set = std::array<std::uint64_t, 15>;

    // The lines through one tile. They are sorted, so most of its words are empty.
    struct Sheaf {
        Set lines{};
        std::size_t first = 0;
        std::size_t end = 0;

        [[nodiscard]] bool meets(const Set& set) const {
            std::uint64_t any = 0;
            for (std::size_t i = first; i < end; ++i) any |= set[i] & lines[i];
            return any != 0;
        }
        void strike_from(Set& set) const {
            for (std::size_t i = first; i < end; ++i) set[i] &= ~lines[i];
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

// Visits each tile that is seen, once. `radius` is at most `furthest_grid_sight`, and less than
// half of a board that wraps.
void each_in_sight(const Board& board, Cell from, int radius, const auto& is_clear,
                   const auto& visit) {
    const DigitalLines& lines = DigitalLines::all();
    visit(from);
    for (std::size_t octant = 0; octant < 8; ++octant) {
        // Neighbouring octants share an axis or a diagonal, and each visits one of its two.
        const bool has_axis = octant < 4;
        const Cell ahead = Board::compass[octant % 4];
        const Cell side = Board::compass[(octant + (has_axis ? 1 : 3)) % 4];
        DigitalLines::Set alive = lines.through(0, 0).lines;
        int low = 0;
        int high = 0;
        for (int along = 1; along <= radius && low <= high; ++along) {
            const int last = std::exchange(high, -1) + 1;
            for (int aside = std::exchange(low, along + 1); aside <= last; ++aside) {
                if (along * along + aside * aside > radius * (radius + 1)) break;
                const DigitalLines::Sheaf& sheaf = lines.through(along, aside);
                if (!sheaf.meets(alive)) continue;
                const Cell cell = board.wrapped(from + ahead * along + side * aside);
                const bool is_on_board = board.contains(cell);
                if (is_on_board && aside != (has_axis ? along : 0)) visit(cell);
                if (is_on_board && is_clear(cell)) {
                    low = std::min(low, aside);
                    high = aside;
                } else {
                    sheaf.strike_from(alive);
                }
            }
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
