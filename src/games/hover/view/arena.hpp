#pragma once

#include "games/hover/view/rules.hpp"
#include "match/map_findings.hpp"
#include "world/tiled.hpp"
#include "world/walkways.hpp"

namespace gloam::hover {

// An entry of data/hover/props.toml. How one looks is the screen's affair.
struct PropKind {
    Vec2 size{}; // of its foot, in tiles; with none, craft pass over it
    bool round = false;
    float kick = 0; // tiles a second at which a bumper throws a craft off

    static void fields(auto& self, auto& field) {
        field("size", self.size, Range{0, 16});
        field("round", self.round);
        field("kick", self.kick, Range{0, 40});
    }
};

struct Prop {
    Id<PropKind> kind;
    Vec2 at{};
    bool mirrored = false;
};

// A map as Hover reads it. Its edge is a wall too.
struct Arena {
    std::string title;
    std::string map_text; // what it was read from
    Labels labels;        // the map's own properties, for the screen
    Cell size{};
    Grid<Surface> ground;
    Grid<std::uint8_t> walls; // 0 for none, or 1 more than an index of wall_styles
    std::vector<std::string> wall_styles;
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
