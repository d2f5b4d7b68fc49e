#pragma once

#include "core/each.hpp"
#include "core/fields.hpp"

// data/squad/decks.toml and heroes.toml
namespace gloam::squad {

// Each of these but the title names a tile, or is empty.
struct RoomKind {
    std::string title;
    std::string floor;
    std::vector<std::string> sides; // along its walls
    std::string rows;               // in rows down its middle
    std::string pool;               // or else in a pool there
    std::string screen;             // or else in one line across it
    float lit = 0.8F;

    static void fields(auto& self, auto& field) {
        field("title", self.title);
        field("floor", self.floor);
        field("sides", self.sides);
        field("rows", self.rows);
        field("pool", self.pool);
        field("screen", self.screen);
        field("lit", self.lit, Range{0, 1});
    }
};

enum class Trader : std::uint8_t { nobody, orbit, visitor };
constexpr auto names_of(Trader /*unused*/) {
    return std::to_array<std::string_view>({"nobody", "orbit", "visitor"});
}

struct DeckPlan {
    std::string title;
    std::string wall = "wall";
    std::vector<std::string> rooms;
    std::vector<std::string> finds;
    int threat = 100;   // of each fight
    int raid = 0;       // of the counterattack that it must be held against, if any
    std::string errand; // what its goal is
    std::string plot;   // what comes of taking it
    std::vector<std::string> reward;
    int credits = 0;
    Trader trader = Trader::nobody;

    static void fields(auto& self, auto& field) {
        field("title", self.title);
        field("wall", self.wall);
        field("rooms", self.rooms);
        field("finds", self.finds);
        field("threat", self.threat, Range{1, 1e5});
        field("raid", self.raid, Range{0, 1e5});
        field("errand", self.errand);
        field("plot", self.plot);
        field("reward", self.reward);
        field("credits", self.credits, Range{0, 1e6});
        field("trader", self.trader);
    }
};

enum class Skill : std::uint8_t {
    blades,
    clubs,
    guard,
    stamina,
    shooting,
    throwing,
    medicine,
    menace,
    tinkering
};
constexpr auto names_of(Skill /*unused*/) {
    return std::to_array<std::string_view>({"blades", "clubs", "guard", "stamina", "shooting",
                                            "throwing", "medicine", "menace", "tinkering"});
}

struct Backstory {
    std::string name;
    std::string past;
    int strength = 4;
    int toughness = 4;
    int nerve = 4;
    int eyes = 0;
    Skill forte = Skill::blades; // she can take it further than the rest
    int limit = 2;               // of the rest
    std::vector<std::string> gear;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("past", self.past);
        field("strength", self.strength, Range{1, 7});
        field("toughness", self.toughness, Range{1, 7});
        field("nerve", self.nerve, Range{1, 7});
        field("eyes", self.eyes, Range{-3, 3});
        field("forte", self.forte);
        field("limit", self.limit, Range{0, 5});
        field("gear", self.gear);
    }
};

inline constexpr int highest_skill = 5;

} // namespace gloam::squad
