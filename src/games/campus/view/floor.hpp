#pragma once

#include "core/grid.hpp"
#include "games/campus/view/props.hpp"
#include "games/campus/view/story.hpp"
#include "world/obstacles.hpp"
#include "world/paths.hpp"

namespace gloam::campus {

inline constexpr float body_radius = 0.3F;

// Whatever is solid fills whole tiles, so that a floor can be read as a puzzle.
struct Prop {
    Id<PropKind> kind;
    Rect foot;
    bool mirrored = false;
};

// One tile thick. Its index is its gate among the obstacles.
struct Door {
    Rect foot;
    bool is_side_on = false; // she goes through it east or west
    std::optional<KeyShape> lock{};
    std::string code{}; // a keypad's

    [[nodiscard]] bool has_lock() const { return lock || !code.empty(); }
};

// An area with lights of its own. What lies in no room is always lit.
struct Room {
    std::string name;
    Rect area;
    bool starts_dark = false;
};

struct LightSwitch {
    Vec2 at{}; // the middle of the floor tile beside its wall
    std::size_t room = 0;
    Seconds timer{}; // after which the lights come back by themselves, if it has one
};

// Something that she takes by walking over it.
struct Pickup {
    enum class What : std::uint8_t {
        item,
        note, // tells a keypad's code
        clue  // the exit waits until she has them all
    };

    What what = What::item;
    Vec2 at{};
    Item item = Item::coin;
    KeyShape shape = KeyShape::round;
    std::string code{};
    Line line{}; // said as she takes it, if it has a text
};

struct Patrol {
    std::vector<Vec2> points; // with just one, he stands there
    bool loops = false;       // or else he walks it there and back
    Seconds pause{};          // at each end, or at each corner of a loop
    float facing = 0;         // where he stands
    Degrees sweep{};          // his gaze swings across this much, pausing at each side
    bool is_sentry = false;   // he stops all who pass, and then leaves her be
    Persona persona = Persona::pruitt;
    Difficulty difficulty = Difficulty::easy;
};

// A story line, said once as she steps into its area.
struct Cue {
    Rect area;
    Line line;
};

// On the overworld: a building's door, or with no building the way into the endless tunnel.
struct Entrance {
    Vec2 at{};
    std::string building;
};

// A map as Campus reads it: a floor of a building, or the overworld. Its edge is a wall too.
struct Floor {
    std::string name;     // the file's, without its extension
    std::string title;    // as in "Periodicals"
    std::string map_text; // TMX that needs no other file: what it was read from
    Rgb ambient{};        // the light where it is lit
    Cell size{};
    Grid<Id<Surface>> ground;
    Grid<std::uint8_t> walls; // 0 for none, or 1 more than the Id of a WallStyle
    std::vector<Prop> props;
    std::vector<Door> doors;
    std::vector<Room> rooms;
    std::vector<LightSwitch> switches;
    std::vector<Pickup> pickups;
    std::vector<Patrol> patrols;
    std::vector<Cue> cues;
    std::vector<Vec2> crumbs; // they show where a donut would do some good
    std::vector<Entrance> entrances;
    Vec2 entry{};
    std::optional<Vec2> exit; // the overworld has none

    // Derived from the above.
    Obstacles obstacles;          // what hides somebody upright is opaque
    Obstacles low_obstacles;      // what hides somebody crouched is opaque
    Grid<std::uint8_t> open;      // where a body can stand, with every door open
    Paths paths;                  // over those
    Grid<std::uint8_t> room_grid; // 0 for none, or 1 more than an index of `rooms`

    [[nodiscard]] bool is_overworld() const { return !entrances.empty(); }
};

using FloorId = Id<Floor>;

} // namespace gloam::campus
