#pragma once

#include "games/curse/view/props.hpp"
#include "games/curse/view/rules.hpp"
#include "world/tiled.hpp"
#include "world/walkways.hpp"

namespace gloam::curse {

// 0 is outdoors, and n is inside the nth building.
using Room = Id<struct RoomTag>;
inline constexpr Room outdoors{};

struct Building {
    Rect area;
    std::string roof;
};

struct Prop {
    Id<PropKind> kind;
    Vec2 at{};
    bool mirrored = false;
    std::optional<GateId> gate{}; // if it topples
};

// A door, which is open or shut, or a stack of books, which is "open" once it has toppled.
struct Gate {
    Shape shape;
    bool is_door = false;
};

// A light that shows whoever stands in it.
struct Lamp {
    Vec2 at{};
    float radius = 0;
};

struct HidingSpot {
    Rect zone;
    Room room;
    std::optional<GateId> gate{};
};

struct Area {
    std::string name;
    Rect bounds;
};

// A map as Curse reads it: all that stays the same through a match, and that everyone knows.
struct Land {
    std::string title;
    std::string map_text; // what it was read from
    Cell size{};
    Grid<Surface> ground;
    Grid<std::uint8_t> walls; // 0 for none, or 1 more than an index of wall_styles
    std::vector<std::string> wall_styles;
    Grid<Room> rooms;
    std::vector<Building> buildings;
    Named<PropKind> prop_kinds;
    std::vector<Prop> props;
    std::vector<Gate> gates; // by GateId
    std::vector<Vec2> spawns;
    std::vector<Area> areas;
    Vec2 viewpoint{}; // where the menus look at it

    // Derived from the above.
    Obstacles obstacles;
    Walkways walkways;
    std::vector<Lamp> lamps;
    Buckets lamps_by_tile;
    std::vector<HidingSpot> hiding_spots;
    Buckets hiding_spots_by_tile;

    [[nodiscard]] Room room_at(Vec2 point) const { return rooms.nearest(cell_of(point)); }
    [[nodiscard]] bool is_lit(Vec2 point, const OpenGates& open) const;
    [[nodiscard]] bool has_cover(Vec2 point, const OpenGates& open) const;

    // The nearest door within `reach`.
    [[nodiscard]] std::optional<GateId> door_near(Vec2 point, float reach) const;
};

// docs/maps.md gives the layers, classes and properties that a map may use.
Land make_land(const TiledMap& map, const Rules& rules);

} // namespace gloam::curse
