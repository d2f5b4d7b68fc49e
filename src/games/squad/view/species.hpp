#pragma once

#include "games/squad/view/tiles.hpp"

#include <bitset>

// data/squad/parts.toml, and the foes that are made from it.
namespace gloam::squad {

// In the order in which they are drawn.
enum class Organ : std::uint8_t { tail, wings, legs, trunk, hide, brain, ears, eyes, nose, weapon };
constexpr auto names_of(Organ /*unused*/) {
    return std::to_array<std::string_view>(
        {"tail", "wings", "legs", "trunk", "hide", "brain", "ears", "eyes", "nose", "weapon"});
}

enum class Size : std::uint8_t { small, medium, big };
constexpr auto names_of(Size /*unused*/) {
    return std::to_array<std::string_view>({"small", "medium", "big"});
}

// How it attacks. The last two do so from a distance.
enum class Form : std::uint8_t { crush, cut, ram, sting, spit, shot };
constexpr auto names_of(Form /*unused*/) {
    return std::to_array<std::string_view>({"crush", "cut", "ram", "sting", "spit", "shot"});
}

enum class Breed : std::uint8_t {
    smart,
    dumb,
    sniffer,
    chaser,
    robot,
    cyborg,
    animal,
    mutant,
    hybrid,
    bionic
};
constexpr auto names_of(Breed /*unused*/) {
    return std::to_array<std::string_view>({"smart", "dumb", "sniffer", "chaser", "robot", "cyborg",
                                            "animal", "mutant", "hybrid", "bionic"});
}
constexpr bool is_alien(Breed breed) { return breed <= Breed::cyborg; }

// All that live on the aliens' planet share one.
enum class Trait : std::uint8_t { none, glowing, leathery, regrowing, acidproof, fireproof };
constexpr auto names_of(Trait /*unused*/) {
    return std::to_array<std::string_view>(
        {"none", "glowing", "leathery", "regrowing", "acidproof", "fireproof"});
}

struct PartKind {
    std::string title;
    Organ organ = Organ::trunk;
    bool alien = false;
    bool machine = false;
    std::string letter = "x";
    std::string epithet; // for a species that it dominates
    int health = 1;
    int power = 0; // what it does, at a middling size; each Organ has its own unit
    Form form = Form::crush;
    Tool tool = Tool::none;

    static void fields(auto& self, auto& field) {
        field("title", self.title);
        field("organ", self.organ);
        field("alien", self.alien);
        field("machine", self.machine);
        field("letter", self.letter);
        field("epithet", self.epithet);
        field("health", self.health, Range{1, 100});
        field("power", self.power, Range{0, 100});
        field("form", self.form);
        field("tool", self.tool);
    }
};

struct Animal {
    std::string title;
    Size size = Size::medium;
    Rgb colour = white;
    std::vector<std::string> parts;

    static void fields(auto& self, auto& field) {
        field("title", self.title);
        field("size", self.size);
        field("colour", self.colour);
        field("parts", self.parts);
    }
};

struct Part {
    Id<PartKind> kind;
    Size size = Size::medium;
    std::optional<Id<Animal>> from{};

    static void fields(auto& self, auto& field) {
        field("kind", self.kind);
        field("size", self.size);
        field("from", self.from);
    }
};

// What a body's parts come to.
struct Stats {
    int health = 1;
    int damage = 1;
    Form form = Form::crush;
    int armour = 0;
    int sight = 0; // these three are in tiles
    int hearing = 0;
    int smell = 0;
    int land_pace = 1; // half tiles a move
    int water_pace = 1;
    int wits = 0;
    bool flies = false;
    bool is_machine = false;
    std::bitset<7> tools{}; // by Tool

    [[nodiscard]] bool is_ranged() const { return form >= Form::spit; }

    // What it is worth in a fight's budget.
    [[nodiscard]] int threat() const {
        return 2 + health * (damage + (is_ranged() ? 2 : 0)) * 10 / (100 - armour) / 2;
    }

    static void fields(auto& self, auto& field) {
        field("health", self.health, Range{1, 1e4});
        field("damage", self.damage, Range{1, 1e3});
        field("form", self.form);
        field("armour", self.armour, Range{0, 90});
        field("sight", self.sight, Range{0, 20});
        field("hearing", self.hearing, Range{0, 200});
        field("smell", self.smell, Range{0, 20});
        field("land_pace", self.land_pace, Range{1, 4});
        field("water_pace", self.water_pace, Range{1, 4});
        field("wits", self.wits, Range{0, 200});
        field("flies", self.flies);
        field("is_machine", self.is_machine);
        field("tools", self.tools);
    }
};

struct Species {
    std::string name{};
    Breed breed = Breed::animal;
    Trait trait = Trait::none;
    std::vector<Part> parts{}; // by Organ, at most one of each
    Stats stats{};
    float hue = 0; // of an alien's skin, from 0 to 1

    [[nodiscard]] bool is_huge() const {
        return 2 * static_cast<std::size_t>(std::ranges::count(parts, Size::big, &Part::size)) >
               parts.size();
    }

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("breed", self.breed);
        field("trait", self.trait);
        field("parts", self.parts);
        field("stats", self.stats);
        field("hue", self.hue, Range{0, 1});
    }
};

using SpeciesId = Id<Species>;

// A page of the bestiary.
struct Lore {
    SpeciesId id;
    Species species{};
    int meetings = 0; // sightings, blows and victories

    static void fields(auto& self, auto& field) {
        field("id", self.id);
        field("species", self.species);
        field("meetings", self.meetings, Range{0, 1e9});
    }
};

} // namespace gloam::squad
