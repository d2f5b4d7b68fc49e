#pragma once

#include "games/hover/view/arena.hpp"
#include "stage/light_map.hpp"

namespace gloam::hover {

// The style of the wall on a tile, as Arena::walls gives it. All is wall beyond the arena's edge.
std::size_t wall_on(const Arena& arena, Cell tile);

// How far up the screen a prop is drawn: one on a wall stands on its top.
float lift_of(const Arena& arena, const Prop& prop);

// A colour of light at full strength.
Rgb hue_of(Rgb light);

// The light over a part of an arena, at LightMask's texels.
struct LightPatch {
    Cell corner{};
    Grid<Rgba> shed;  // by lamps and neon; its alpha is how much of the sky's light is shut out
    Grid<Rgba> gleam; // what a wet floor mirrors of them

    // One of its grids, read between texels.
    [[nodiscard]] Rgba read(const Grid<Rgba>& grid, Vec2 place) const {
        const Vec2 point = place * LightMask::texels_a_tile - Vec2(corner) - 0.5F;
        const Cell texel = glm::clamp(Cell(point), Cell(0), grid.size() - 2);
        const Vec2 part = point - Vec2(texel);
        return glm::mix(glm::mix(grid[texel], grid[texel + Cell(1, 0)], part.x),
                        glm::mix(grid[texel + Cell(0, 1)], grid[texel + 1], part.x), part.y);
    }
};

// The light of an arena's lamps and neon, none of which moves.
class ArenaLight {
public:
    // The arena must outlive it.
    explicit ArenaLight(const Arena& arena);

    // From lamps alone.
    Rgb at(Vec2 place);
    LightPatch over(const Rect& area);

private:
    struct Lamp {
        Vec2 at{};
        PropLight light;
        float lift = 0;
        std::optional<LightMask> mask{};
    };

    const LightMask& mask_of(Lamp& lamp);
    void add_walls(LightPatch& patch, const Rect& area) const;

    const Arena* arena_;
    Obstacles shading_;
    std::vector<Lamp> lamps_;
};

} // namespace gloam::hover
