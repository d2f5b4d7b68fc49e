#pragma once

#include "core/named.hpp"
#include "games/squad/view/items.hpp"
#include "games/squad/view/plans.hpp"
#include "games/squad/view/species.hpp"

namespace gloam::squad {

enum class Activity : std::uint8_t { exploration, combat, building, trading };
constexpr auto names_of(Activity /*unused*/) {
    return std::to_array<std::string_view>({"exploration", "combat", "building", "trading"});
}

enum class Way : std::uint8_t { manual, ironman, autopilot };
constexpr auto names_of(Way /*unused*/) {
    return std::to_array<std::string_view>({"manual", "ironman", "autopilot"});
}

inline constexpr int largest_squad = 10;

struct ShipRules {
    std::vector<std::string> decks;
    int width = 0;
    int outer_length = 0;
    int inner_length = 0;
    int fights = 0;
    float side_fights = 0;
    float side_finds = 0;

    static void fields(auto& self, auto& field) {
        field("decks", self.decks, Range{}, "their plans, from the outermost");
        field("width", self.width, Range{40, 180}, "tiles, in twenties");
        field("outer_length", self.outer_length, Range{52, 325}, "tiles round, in thirteens");
        field("inner_length", self.inner_length, Range{52, 325}, "likewise");
        field("fights", self.fights, Range{1, 20}, "on the way to each goal");
        field("side_fights", self.side_fights, Range{0, 0.5}, "the share of other rooms with foes");
        field("side_finds", self.side_finds, Range{0, 1}, "the share of them with loot");
    }
};

struct HeroRules {
    int count = 0;
    int health = 0;
    int sight = 0;
    int dark_sight = 0;
    int fists = 0;
    int wind = 0;
    int rescue = 0;
    int flag_cost = 0;
    float breakage = 0;
    std::vector<std::string> stash;

    static void fields(auto& self, auto& field) {
        field("count", self.count, Range{4, largest_squad}, "in the squad");
        field("health", self.health, Range{20, 1000}, "with middling toughness");
        field("sight", self.sight, Range{4, 16}, "tiles");
        field("dark_sight", self.dark_sight, Range{1, 16}, "tiles, in the dark");
        field("fists", self.fists, Range{1, 100}, "damage");
        field("wind", self.wind, Range{2, 50}, "actions running before she tires");
        field("rescue", self.rescue, Range{5, 200}, "turns in which to reach one who is dying");
        field("flag_cost", self.flag_cost, Range{0, 100}, "calm, of 100");
        field("breakage", self.breakage, Range{0, 1},
              "the chance that a part breaks as it comes off");
        field("stash", self.stash, Range{}, "the shared inventory at the start");
    }
};

struct CampaignRules {
    int patience = 0;
    int warning = 0;
    int first_level = 0;
    int points = 0;
    int lesson = 0;
    int veteran_cost = 0;
    int ironman_cost = 0;
    std::vector<std::string> veteran_salvage;

    static void fields(auto& self, auto& field) {
        field("patience", self.patience, Range{100, 1e5},
              "turns a deck before a counterattack comes");
        field("warning", self.warning, Range{20, 1e4}, "turns of notice that it gives");
        field("first_level", self.first_level, Range{1, 1e5},
              "experience; each next needs half more");
        field("points", self.points, Range{1, 20}, "skill points a level");
        field("lesson", self.lesson, Range{1, 1000}, "turns of training for each rank of a skill");
        field("veteran_cost", self.veteran_cost, Range{0, 1000},
              "percent of blows that land, in a fight on autopilot");
        field("ironman_cost", self.ironman_cost, Range{0, 1000}, "likewise, on ironman");
        field("veteran_salvage", self.veteran_salvage, Range{},
              "what building on autopilot strips from each deck");
    }
};

// The numbers that `gloam rules` prints.
struct Numbers {
    Each<Activity, Way> ways;
    ShipRules ship;
    HeroRules heroes;
    CampaignRules campaign;

    static void fields(auto& self, auto& field) {
        field("ways", self.ways);
        field("ship", self.ship);
        field("heroes", self.heroes);
        field("campaign", self.campaign);
    }
};

struct Rules : Numbers {
    Named<TileKind> tiles;
    Named<ItemKind> items;
    Named<PartKind> parts;
    Named<Animal> animals;
    Named<RoomKind> rooms;
    Named<DeckPlan> decks;
    Named<Backstory> backstories;

    // Each is an Error if there is none of that name.
    [[nodiscard]] TileId tile(std::string_view name) const;
    [[nodiscard]] ItemId item(std::string_view name) const;
    [[nodiscard]] const DeckPlan& plan(std::size_t deck) const;

    static void fields(auto& self, auto& field) {
        Numbers::fields(self, field);
        field("tiles", self.tiles);
        field("items", self.items);
        field("parts", self.parts);
        field("animals", self.animals);
        field("rooms", self.rooms);
        field("decks", self.decks);
        field("backstories", self.backstories);
    }
};

// The shipped rules, changed by a rules file where `name_or_file` gives one. They are not linked.
Rules load_rules(const std::string& name_or_file = {});

// Works out what each name stands for, and each item's mass and value. It refuses, with an Error,
// what can't be played.
void link(Rules& rules, std::string_view source);

std::string rules_as_toml(const Rules& rules);

} // namespace gloam::squad
