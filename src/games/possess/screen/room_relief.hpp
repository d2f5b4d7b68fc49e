#pragma once

#include "games/possess/view/room.hpp"
#include "stage/ground_look.hpp"

namespace gloam::possess {

// A wall's face covers the southmost this many tiles of it, so that it never hides the floor.
inline constexpr float wall_height = 1.75F;

// How far each point lies inside a region, in tiles: negative outside it, and never past
// `furthest`.
class DepthField {
public:
    static constexpr int nodes_a_tile = 8;
    static constexpr int furthest = 2;
    static constexpr int margin = 4; // tiles round the room that it also covers

    DepthField() = default;

    // Both grids are of the room's tiles. Where it is `rough`, the region's edge wanders.
    DepthField(const Grid<std::uint8_t>& inside, const Grid<std::uint8_t>& rough,
               bool goes_on_outside);

    [[nodiscard]] float at(Vec2 place) const {
        const Vec2 point = (place + static_cast<float>(margin)) * node_density - 0.5F;
        const Cell node = glm::clamp(cell_of(point), Cell(0), depths_.size() - 2);
        const Vec2 part = glm::clamp(point - Vec2(node), 0.0F, 1.0F);
        return glm::mix(glm::mix(depths_[node], depths_[node + Cell(1, 0)], part.x),
                        glm::mix(depths_[node + Cell(0, 1)], depths_[node + 1], part.x), part.y);
    }

    // The way in which it deepens, of about length 1 near an edge.
    [[nodiscard]] Vec2 slope(Vec2 place) const;

    // How far south (1) or north (-1) of a place inside the region its edge is, up to `most`.
    [[nodiscard]] float run(Vec2 place, float way, float most) const;

    // The part that has the region under it all the way from `first` to `last` tiles further south.
    [[nodiscard]] DepthField raised(float first, float last) const;

private:
    static constexpr float node_density = nodes_a_tile;

    static Vec2 place_of(Cell node) {
        return centre_of(node) / node_density - static_cast<float>(margin);
    }
    void roughen(const Grid<std::uint8_t>& rough);

    Grid<float> depths_;
};

// The shape of a room as it is drawn, which is its tiles with their corners worn.
struct RoomRelief {
    explicit RoomRelief(const Room& room);

    std::vector<GroundLook> looks; // by floor
    // For every tile, the nearest of each.
    Grid<Id<WallStyle>> styles;
    Grid<Id<Floor>> footing;
    Grid<Id<Floor>> chasms;
    Grid<std::uint8_t> islands; // whether that wall has floor all round it

    DepthField wall; // where walls stand
    DepthField top;  // where their tops are seen. The rest of `wall` is their faces.
    DepthField hole;
};

} // namespace gloam::possess
