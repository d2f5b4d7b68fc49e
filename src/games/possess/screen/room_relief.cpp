#include "games/possess/screen/room_relief.hpp"

#include "stage/mottle.hpp"

namespace gloam::possess {
namespace {

constexpr std::array<Cell, 4> four_ways{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

// A grid of value(tile), from the nearest tile for which there is one.
template <class T> Grid<T> spread_from(Cell size, const auto& value) {
    Grid<T> spread(size);
    Grid<std::uint8_t> met(size);
    std::vector<Cell> front;
    const auto meet = [&](Cell tile, T given) {
        if (!met.contains(tile) || std::exchange(met[tile], 1) != 0) return;
        spread[tile] = given;
        front.push_back(tile);
    };
    met.each([&](Cell tile) {
        if (const std::optional<T> own = value(tile)) meet(tile, *own);
    });
    for (std::size_t done = 0; done < front.size();) {
        const Cell tile = front[done++];
        for (const Cell way : four_ways) meet(tile + way, spread[tile]);
    }
    return spread;
}

Grid<std::uint8_t> tiles_where(Cell size, const auto& holds) {
    Grid<std::uint8_t> tiles(size);
    tiles.each([&](Cell tile) { tiles[tile] = holds(tile) ? 1 : 0; });
    return tiles;
}

// The walls that are not joined to the map's edge.
Grid<std::uint8_t> islands_among(Grid<std::uint8_t> walls) {
    std::vector<Cell> joined;
    const auto join = [&](Cell tile) {
        if (walls.contains(tile) && std::exchange(walls[tile], 0) != 0) joined.push_back(tile);
    };
    walls.each([&](Cell tile) {
        if (!walls.contains(tile - 1) || !walls.contains(tile + 1)) join(tile);
    });
    for (std::size_t done = 0; done < joined.size();) {
        const Cell tile = joined[done++];
        for (const Cell way : four_ways) join(tile + way);
    }
    return walls;
}

} // namespace

DepthField::DepthField(const Grid<std::uint8_t>& inside, const Grid<std::uint8_t>& rough,
                       bool goes_on_outside)
    : depths_((inside.size() + 2 * margin) * nodes_a_tile) {
    const auto is_in = [&](Cell tile) {
        return inside.contains(tile) ? inside[tile] != 0 : goes_on_outside;
    };
    std::vector<Rect> others;
    depths_.each_between({}, depths_.size() / nodes_a_tile - 1, [&](Cell block) {
        const Cell tile = block - margin;
        others.clear();
        for (int y = -furthest; y <= furthest; ++y) {
            for (int x = -furthest; x <= furthest; ++x) {
                const Cell other = tile + Cell(x, y);
                if (is_in(other) != is_in(tile)) others.push_back(Rect::at(other, {1, 1}));
            }
        }
        const float sign = is_in(tile) ? 1 : -1;
        depths_.each_between(block * nodes_a_tile, (block + 1) * nodes_a_tile - 1, [&](Cell node) {
            const Vec2 place = place_of(node);
            float least = furthest * furthest;
            for (const Rect& other : others) {
                least = std::min(least, length_squared(other.nearest(place) - place));
            }
            depths_[node] = sign * std::sqrt(least);
        });
    });
    roughen(rough);
}

// The mean round a point takes the steps out of a slanting edge, and leaves a straight one be.
void DepthField::roughen(const Grid<std::uint8_t>& rough) {
    constexpr float wander = 0.42F;
    constexpr std::array<Cell, 8> round{
        {{5, 2}, {2, 5}, {-2, 5}, {-5, 2}, {-5, -2}, {-2, -5}, {2, -5}, {5, -2}}};
    const Grid<float> square = depths_;
    square.each([&](Cell node) {
        const float nearness = 1 - std::abs(square[node]) / furthest;
        if (nearness <= 0 || rough.nearest(cell_of(place_of(node))) == 0) return;
        float sum = square[node];
        for (const Cell way : round) sum += square.nearest(node + way);
        depths_[node] = sum / (round.size() + 1) +
                        wander * nearness * (rough_mottle(place_of(node) * 1.1F) - 0.5F);
    });
}

Vec2 DepthField::slope(Vec2 place) const {
    constexpr float step = 0.2F;
    return Vec2(at(place + Vec2(step, 0)) - at(place - Vec2(step, 0)),
                at(place + Vec2(0, step)) - at(place - Vec2(0, step))) /
           (2 * step);
}

float DepthField::run(Vec2 place, float way, float most) const {
    constexpr float least_stride = 0.125F;
    float gone = 0;
    float depth = at(place);
    while (depth > 0 && gone < most) {
        const float stride = std::max(depth, least_stride);
        const float next = at(place + Vec2(0, way * (gone + stride)));
        gone += next > 0 ? stride : stride * depth / (depth - next);
        depth = next;
    }
    return std::min(gone, most);
}

DepthField DepthField::raised(float first, float last) const {
    DepthField part = *this;
    const int nearest = floor_to_int(first * node_density);
    const int last_node = floor_to_int(last * node_density);
    depths_.each([&](Cell node) {
        float least = furthest;
        for (int down = nearest; down <= last_node; down += 2) {
            least = std::min(least, depths_.nearest(node + Cell(0, down)));
        }
        part.depths_[node] = least;
    });
    return part;
}

RoomRelief::RoomRelief(const Room& room)
    : looks(looks_of(room.floors.names(), "possess/ground.toml")) {
    constexpr float lip = 0.25F; // by which a top overhangs the floor behind it
    const auto is_chasm = [&](Cell tile) {
        return room.walls[tile] == 0 && room.floors[room.ground[tile]].chasm;
    };
    styles = spread_from<Id<WallStyle>>(room.size, [&](Cell tile) {
        const std::size_t style = room.walls[tile];
        return style != 0 ? std::optional(Id<WallStyle>(style - 1)) : std::nullopt;
    });
    footing = spread_from<Id<Floor>>(room.size, [&](Cell tile) {
        const bool spreads = room.walls[tile] == 0 && !is_chasm(tile) &&
                             looks[room.ground[tile]].border != Border::square;
        return spreads ? std::optional(room.ground[tile]) : std::nullopt;
    });
    footing.each([&](Cell tile) {
        if (room.walls[tile] == 0 && !is_chasm(tile)) footing[tile] = room.ground[tile];
    });
    chasms = spread_from<Id<Floor>>(room.size, [&](Cell tile) {
        return is_chasm(tile) ? std::optional(room.ground[tile]) : std::nullopt;
    });
    const Grid<std::uint8_t> free_walls = islands_among(room.walls);
    islands = spread_from<std::uint8_t>(room.size, [&](Cell tile) {
        return room.walls[tile] != 0 ? std::optional(free_walls[tile]) : std::nullopt;
    });

    const auto is_rock = [&](Cell tile) { return room.wall_styles[styles[tile]].rough; };
    const auto is_ragged = [&](Cell tile) { return looks[chasms[tile]].border == Border::ragged; };
    wall = DepthField(room.walls, tiles_where(room.size, is_rock), true);
    top = wall.raised(lip, wall_height);
    hole = DepthField(tiles_where(room.size, is_chasm), tiles_where(room.size, is_ragged), false);
}

} // namespace gloam::possess
