#pragma once

#include "core/colour.hpp"
#include "games/hover/view/rules.hpp"
#include "match/map_findings.hpp"
#include "world/tiled.hpp"
#include "world/walkways.hpp"

namespace gloam::hover {

// The light that a prop sheds on the floor round it.
struct PropLight {
    float radius = 0; // in tiles; with none, there is no light
    Rgb colour{};
    float height = 0; // of its halo above the prop's foot, in tiles

    static void fields(auto& self, auto& field) {
        field("radius", self.radius, Range{0, 16});
        field("colour", self.colour);
        field("height", self.height, Range{0, 8});
    }
};

// An entry of data/hover/props.toml, which also says how one is drawn.
struct PropKind {
    Vec2 size{}; // of its foot, in tiles; with none, craft pass over it
    bool round = false;
    float kick = 0;    // tiles a second at which a bumper throws a craft off
    bool flat = false; // painted onto the floor
    PropLight light;

    static void fields(auto& self, auto& field) {
        field("size", self.size, Range{0, 16});
        field("round", self.round);
        field("kick", self.kick, Range{0, 40});
        field("flat", self.flat);
        field("light", self.light);
    }
};

struct Prop {
    Id<PropKind> kind;
    Vec2 at{};
    bool mirrored = false;
};

// A wall's tile is drawn from hover/art/walls/STYLE_top, a tile square and raised by this many
// tiles, and under that, where no wall stands in front, STYLE_face, which is this high. Both are
// anchored at their top left corners, and repeat without a seam. It is low, so as to hide no craft.
inline constexpr float wall_face_height = 0.625F;

// The night over an arena, from the map's properties of the same names.
struct Sky {
    Rgb ambient = rgb(0x5c64a0);
    float rain = 0; // from none, at 0, to a downpour, at 1
    float snow = 0;
};

// A map as Hover reads it. Its edge is a wall too.
struct Arena {
    std::string title;
    std::string map_text; // what it was read from
    Labels labels;        // the map's own properties, for the screen
    Sky sky;
    Cell size{};
    Grid<Surface> ground;
    Grid<std::uint8_t> walls; // 0 for none, or 1 more than an index of wall_styles
    std::vector<std::string> wall_styles;
    std::vector<Rgb> wall_trims; // for each style, the unlit neon line round the edge of its tops
    Named<PropKind> prop_kinds;
    std::vector<Prop> props;
    std::vector<Vec2> spawns;

    // Derived from the above. Wall tiles are joined into rectangles, and a round shape is a circle.
    Obstacles obstacles;
    std::vector<float> kicks; // for each of the obstacles
    Walkways walkways;
};

// An arena has no gates.
inline const OpenGates no_gates{};

// docs/arenas.md gives the classes and properties that a map may use. With nowhere to put its
// findings, the first is an Error.
Arena make_arena(const TiledMap& map, const Rules& rules, MapFindings* findings = nullptr);

// Whether a map that names no game is meant for this one.
bool looks_like_arena(const TiledMap& map);

} // namespace gloam::hover
