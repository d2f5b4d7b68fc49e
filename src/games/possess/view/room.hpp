#pragma once

#include "core/colour.hpp"
#include "core/fields.hpp"
#include "core/named.hpp"
#include "match/map_findings.hpp"
#include "world/tiled.hpp"
#include "world/walkways.hpp"

#include <array>

namespace gloam::possess {

// In the order in which a run passes through them.
enum class Level : std::uint8_t { prison, caverns, ritual };

constexpr auto names_of(Level /*unused*/) {
    return std::to_array<std::string_view>({"prison", "caverns", "ritual"});
}

enum class RoomRole : std::uint8_t { ordinary, first, boss };

constexpr auto names_of(RoomRole /*unused*/) {
    return std::to_array<std::string_view>({"ordinary", "first", "boss"});
}

// The radii that rooms are laid out for, in tiles.
inline constexpr float slim_body = 0.45F;
inline constexpr float wide_body = 0.8F;
inline constexpr float boss_body = 1.5F;

// An entry of data/possess/floors.toml. The one of the same name in ground.toml paints it.
struct Floor {
    float pace = 1;     // the part of its speed that a walker keeps
    bool wet = false;   // feet splash in it
    bool chasm = false; // it stops feet, but neither shots nor possession
    Rgb glow{};         // the light that it sheds

    static void fields(auto& self, auto& field) {
        field("pace", self.pace, Range{0.25, 1});
        field("wet", self.wet);
        field("chasm", self.chasm);
        field("glow", self.glow);
    }
};

// An entry of data/possess/walls.toml.
struct WallStyle {
    bool rough = false; // it is drawn with a wandering edge, as rock is

    static void fields(auto& self, auto& field) { field("rough", self.rough); }
};

struct PropLight {
    float radius = 0; // in tiles; with none, there is no light
    Rgb colour{};
    float power = 1;
    float height = 0; // of its halo above the prop's foot, in tiles
    float flame = 0;  // the size of the fire that burns there, if one does

    static void fields(auto& self, auto& field) {
        field("radius", self.radius, Range{0, 16});
        field("colour", self.colour);
        field("power", self.power, Range{0, 4});
        field("height", self.height, Range{0, 8});
        field("flame", self.flame, Range{0, 4});
    }
};

// An entry of data/possess/props.toml.
struct PropKind {
    Vec2 size{}; // of its foot, in tiles; with none, bodies pass through it
    bool round = false;
    bool tall = false; // it stops shots and possession as well as bodies
    bool flat = false; // painted onto the floor
    bool hung = false; // on the face of the wall behind it
    PropLight light;

    static void fields(auto& self, auto& field) {
        field("size", self.size, Range{0, 16});
        field("round", self.round);
        field("tall", self.tall);
        field("flat", self.flat);
        field("hung", self.hung);
        field("light", self.light);
    }
};

struct Prop {
    Id<PropKind> kind;
    Vec2 at{};
    bool mirrored = false;
};

// Where an enemy may appear. It has room for a wide_body, which can walk from there to the entry.
struct SpawnPoint {
    Vec2 at{};
    std::string kind{}; // as the rules name it; if empty, any
};

// A map as Possess reads it. Its edge is a wall too.
struct Room {
    std::string name;     // the file's, without its extension
    std::string title;    // as in "The Long Gallery"
    std::string map_text; // TMX that needs no other file: what it was read from
    Level level = Level::prison;
    RoomRole role = RoomRole::ordinary;
    Rgb ambient{};
    Cell size{};
    Named<Floor> floors;
    Grid<Id<Floor>> ground;
    Grid<std::uint8_t> walls; // 0 for none, or 1 more than an index of wall_styles
    Named<WallStyle> wall_styles;
    Named<PropKind> prop_kinds;
    std::vector<Prop> props;

    // Both are on open floor. The doors are in the walls beside them, and always solid: she leaves
    // a cleared room by coming within exit_reach of `exit`.
    Vec2 entry{};
    Vec2 exit{};
    std::vector<SpawnPoint> spawns; // in the order of the map's objects; at least one
    std::optional<Vec2> boss_place; // in a boss's room, and only there

    // Derived from the above. Walls and tall props are opaque; chasms and low props are not.
    // The gaps that `obstacles` gives are exact up to boss_body.
    Obstacles obstacles;
    Walkways walkways;      // for a slim_body, from the entry
    Walkways wide_walkways; // for a wide_body

    [[nodiscard]] const Floor& floor_at(Vec2 point) const {
        return floors[ground.nearest(cell_of(point))];
    }
};

inline constexpr float exit_reach = 1.1F;

// A room has no gates.
inline const OpenGates no_gates{};

// docs/rooms.md gives the classes and properties that a map may use. With nowhere to put its
// findings, the first is an Error.
Room make_room(const TiledMap& map, std::string name, MapFindings* findings = nullptr);

// The room behind --map NAME|FILE.
Room load_room(const std::string& name_or_file);

// The rooms that runs are drawn from, by name. Each level has one boss's room and at least six
// ordinary ones, and the prison has the first. They are read once, and kept.
const std::vector<Room>& shipped_rooms();

// Whether a map that names no game is meant for this one.
bool looks_like_room(const TiledMap& map);

} // namespace gloam::possess
