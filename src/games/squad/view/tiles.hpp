#pragma once

#include "core/colour.hpp"
#include "core/fields.hpp"
#include "core/id.hpp"

#include <map>

// data/squad/tiles.toml
namespace gloam::squad {

enum class Hazard : std::uint8_t { none, water, acid, pit, lava, poison, spikes };
constexpr auto names_of(Hazard /*unused*/) {
    return std::to_array<std::string_view>(
        {"none", "water", "acid", "pit", "lava", "poison", "spikes"});
}

enum class Verb : std::uint8_t { open, shut, force, weld, smash, dig, burn };
constexpr auto names_of(Verb /*unused*/) {
    return std::to_array<std::string_view>(
        {"open", "shut", "force", "weld", "smash", "dig", "burn"});
}

enum class Tool : std::uint8_t { none, hands, lever, welder, hammer, drill, flame };
constexpr auto names_of(Tool /*unused*/) {
    return std::to_array<std::string_view>(
        {"none", "hands", "lever", "welder", "hammer", "drill", "flame"});
}

enum class Role : std::uint8_t {
    none,
    way_up,
    way_down,
    goal,
    hull, // a shot or a blast breaches it
    breach,
    explosive,
    brittle, // a shot smashes it
    camera,
    turret,
    rig
};
constexpr auto names_of(Role /*unused*/) {
    return std::to_array<std::string_view>({"none", "way_up", "way_down", "goal", "hull", "breach",
                                            "explosive", "brittle", "camera", "turret", "rig"});
}

// How it is drawn: as ground, as a wall, or standing on the ground beside it.
enum class Build : std::uint8_t { ground, wall, thing };
constexpr auto names_of(Build /*unused*/) {
    return std::to_array<std::string_view>({"ground", "wall", "thing"});
}

struct TileKind;
struct ItemKind;
using TileId = Id<TileKind>;
using ItemId = Id<ItemKind>;

// An edge of the graph along which tiles are transformed.
struct Change {
    Verb verb = Verb::smash;
    std::string into;
    Tool needs = Tool::none;
    int turns = 1;
    std::string spends; // an item, or none
    std::string yields;

    // These are filled in by `link`.
    TileId result{};
    std::optional<ItemId> spent{};
    std::optional<ItemId> yielded{};

    static void fields(auto& self, auto& field) {
        field("verb", self.verb);
        field("into", self.into);
        field("needs", self.needs);
        field("turns", self.turns, Range{1, 100});
        field("spends", self.spends);
        field("yields", self.yields);
    }
};

struct TileKind {
    std::string title;
    std::string blurb;
    std::string glyph = "?"; // in decks that are drawn by hand
    std::string sign;        // shown in place of a glyph that would pass for a foe or a hero
    Rgb colour = white;
    Build build = Build::thing;

    // What passes it.
    bool bodies = false; // and thrown things
    bool shots = false;  // and gas, and smell
    bool light = false;

    Hazard hazard = Hazard::none;
    int harm = 0;   // of a first turn in it, or of a turret's shot
    int shines = 0; // tiles
    bool ricochets = false;
    Role role = Role::none;
    std::vector<Change> changes;
    std::map<std::string, int> cost; // if it can be built

    [[nodiscard]] const Change* change(Verb verb) const {
        const auto found = std::ranges::find(changes, verb, &Change::verb);
        return found == changes.end() ? nullptr : &*found;
    }

    // No hero steps into it. She knows where her own traps are.
    [[nodiscard]] bool is_deadly() const {
        return harm > 0 && hazard != Hazard::none && hazard != Hazard::spikes;
    }
    [[nodiscard]] bool is_footing() const { return bodies && !is_deadly(); }
    [[nodiscard]] bool is_device() const { return role == Role::camera || role == Role::turret; }

    static void fields(auto& self, auto& field) {
        field("title", self.title);
        field("blurb", self.blurb);
        field("glyph", self.glyph);
        field("sign", self.sign);
        field("colour", self.colour);
        field("build", self.build);
        field("bodies", self.bodies);
        field("shots", self.shots);
        field("light", self.light);
        field("hazard", self.hazard);
        field("harm", self.harm, Range{0, 200});
        field("shines", self.shines, Range{0, 12});
        field("ricochets", self.ricochets);
        field("role", self.role);
        field("changes", self.changes);
        field("cost", self.cost, Range{1, 99});
    }
};

// The first entry of the file, which is what a map holds until a tile has been seen.
inline constexpr TileId unknown_tile{};

} // namespace gloam::squad
