#pragma once

#include "games/squad/view/chart.hpp"
#include "games/squad/view/company.hpp"

// Where a shot or a throw goes. The rules ask with the true tiles, and a preview with those that
// are remembered.
namespace gloam::squad {

struct Terrain {
    const Rules& rules;
    const Grid<TileId>& tiles;
    Board board{tiles.size()};

    const TileKind& operator[](Cell at) const { return rules.tiles[tiles[at]]; }

    // Beside Earth's. A shorter ring is nearer the axis.
    [[nodiscard]] float gravity() const {
        return static_cast<float>(board.size.y) / static_cast<float>(rules.ship.outer_length);
    }

    // The line along which that can get there, or nothing.
    [[nodiscard]] std::vector<Cell> line(Cell from, Cell to, bool TileKind::*passes) const;
};

// The floor's curve ends it, though never short of natural sight.
int shot_range(const Terrain& terrain, const ItemKind& gun);
int throw_range(const Terrain& terrain, const Hero& hero);
int shove_range(const Terrain& terrain);

// On past its target to the end of its range, glancing off what ricochets, and into the first tile
// that stops it. It takes no account of who is in the way.
std::vector<Cell> course_of_shot(const Terrain& terrain, Cell from, Cell to, int range);

// To where it lands. The spin carries a long one a little spinward, which is down the map.
std::vector<Cell> course_of_throw(const Terrain& terrain, Cell from, Cell to, int range);

} // namespace gloam::squad
