#include "games/squad/view/aim.hpp"

#include "games/squad/view/prowess.hpp"
#include "world/grid_sight.hpp"

namespace gloam::squad {

std::vector<Cell> Terrain::line(Cell from, Cell to, bool TileKind::*passes) const {
    return line_between(board, from, to, [&](Cell at) { return (*this)[at].*passes; });
}

int shot_range(const Terrain& terrain, const ItemKind& gun) {
    const int horizon = floor_to_int(1.12F * std::sqrt(static_cast<float>(terrain.board.size.y)));
    const int reach = (gun.pistol ? 12 : 16) + gun.range;
    return std::min(std::max(std::min(horizon, reach), terrain.rules.heroes.sight),
                    furthest_grid_sight);
}

int throw_range(const Terrain& terrain, const Hero& hero) {
    const int arm = 4 + strength_of(terrain.rules, hero) / 2 + hero.skills[Skill::throwing];
    return std::min(floor_to_int(static_cast<float>(arm) / std::sqrt(terrain.gravity())),
                    furthest_grid_sight);
}

int shove_range(const Terrain& terrain) {
    return floor_to_int(1.4F / std::sqrt(terrain.gravity()));
}

std::vector<Cell> course_of_shot(const Terrain& terrain, Cell from, Cell to, int range) {
    const Board& board = terrain.board;
    const std::vector<Cell> line = terrain.line(from, to, &TileKind::shots);
    if (line.empty() || !board.is_within(from, to, range)) return {};

    const auto glances = [&](Cell cell) { return !terrain[cell].shots && terrain[cell].ricochets; };
    std::vector<Cell> course;
    Cell at = from;
    Cell mirror(1);
    for (std::size_t i = 0; std::cmp_less(i, range); ++i) {
        const std::size_t leg = i % line.size();
        const Cell step = board.offset(leg == 0 ? from : line[leg - 1], line[leg]) * mirror;
        const Cell next = board.wrapped(at + step);
        if (!board.contains(next)) break;
        if (!glances(next)) {
            course.push_back(at = next);
            if (!terrain[at].shots) break;
            continue;
        }
        // Met aslant, it goes on along the wall and away from it. Met head on, it is spent.
        const Cell beside{next.x, at.y};
        const Cell above{at.x, next.y};
        course.push_back(next);
        if (step.x == 0 || step.y == 0 || terrain[beside].shots == terrain[above].shots) break;
        mirror *= terrain[beside].shots ? Cell(1, -1) : Cell(-1, 1);
        at = next;
    }
    return course;
}

std::vector<Cell> course_of_throw(const Terrain& terrain, Cell from, Cell to, int range) {
    constexpr int straight_for = 8; // tiles
    const Board& board = terrain.board;
    if (!board.is_within(from, to, range)) return {};
    std::vector<Cell> course = terrain.line(from, to, &TileKind::bodies);
    if (course.empty()) return {};

    const Cell bent = board.wrapped(to + Cell(0, board.steps(from, to) / straight_for));
    std::vector<Cell> curve = terrain.line(from, bent, &TileKind::bodies);
    if (!curve.empty() && terrain[bent].bodies) course = std::move(curve);
    if (!terrain[course.back()].bodies) course.pop_back();
    return course;
}

} // namespace gloam::squad
