#pragma once

#include "core/random.hpp"
#include "games/squad/view/view.hpp"

namespace gloam::squad {

struct Foe {
    int id = 0;
    SpeciesId species;
    Cell at{};
    int health = 1;
    Mood mood = Mood::asleep;
    std::size_t goal_deck = 0;
    Cell goal{};
    std::vector<Cell> walk{}; // its next step last
    int timer = 0;            // turns since it last had her, or has fled for
    int waited = 0;           // turns since it acted
    int strain = 0;
    int stride = 0;  // half tiles that it has in hand
    int reload = 0;  // turns until it can shoot again
    int baffled = 0; // turns for which it looks for no way
    int stun = 0;
    int steadiness = 0; // turns in which it can't be stunned again
    int soak = 0;
    std::optional<ItemId> weapon{};
    bool is_guard = false;
    bool is_raider = false;
    bool is_beaten = false; // it flees for good
    bool was_seen = false;

    static void fields(auto& self, auto& field) {
        const Range counter{0, 1e9};
        field("id", self.id, counter);
        field("species", self.species);
        field("at", self.at);
        field("health", self.health, Range{1, 1e4});
        field("mood", self.mood);
        field("goal_deck", self.goal_deck);
        field("goal", self.goal);
        field("walk", self.walk);
        field("timer", self.timer, counter);
        field("waited", self.waited, counter);
        field("strain", self.strain, Range{0, 100});
        field("stride", self.stride, Range{0, 10});
        field("reload", self.reload, Range{0, 100});
        field("baffled", self.baffled, Range{0, 1000});
        field("stun", self.stun, Range{0, 100});
        field("steadiness", self.steadiness, Range{0, 100});
        field("soak", self.soak, Range{0, 100});
        field("weapon", self.weapon);
        field("is_guard", self.is_guard);
        field("is_raider", self.is_raider);
        field("is_beaten", self.is_beaten);
        field("was_seen", self.was_seen);
    }
};

struct Loot {
    Cell at{};
    Item item{};
    bool is_seen = false;
    bool is_on_the_way = false;

    static void fields(auto& self, auto& field) {
        field("at", self.at);
        field("item", self.item);
        field("is_seen", self.is_seen);
        field("is_on_the_way", self.is_on_the_way);
    }
};

// A place and a number: the turns of work done on a tile, those left to a breach, or when a scent
// was laid.
struct Mark {
    Cell at{};
    int turns = 0;

    static void fields(auto& self, auto& field) {
        field("at", self.at);
        field("turns", self.turns, Range{0, 1e9});
    }
};

struct Deck {
    Shared<Grid<TileId>> tiles{};
    Cell goal{};
    Cell way_down{};
    Cell way_up{};
    std::vector<Cell> rooms{};   // a clear tile in each
    std::vector<Cell> lamps{};   // the tiles that shine
    std::vector<Cell> devices{}; // those that see or shoot
    std::vector<Foe> foes{};
    std::vector<Loot> loot{};
    std::vector<Mark> works{};
    std::vector<Mark> breaches{};
    std::vector<Mark> scents{}; // the oldest first
    // All that its chart's view was last worked out from, but its tiles. It is not saved.
    std::vector<Cell> looked_from{};

    static void fields(auto& self, auto& field) {
        field("tiles", self.tiles);
        field("goal", self.goal);
        field("way_down", self.way_down);
        field("way_up", self.way_up);
        field("rooms", self.rooms);
        field("lamps", self.lamps);
        field("devices", self.devices);
        field("foes", self.foes);
        field("loot", self.loot);
        field("works", self.works);
        field("breaches", self.breaches);
        field("scents", self.scents);
    }
};

// What becomes of a dead alien.
enum class Passing : std::uint8_t { dragged, bursts, melts };
constexpr auto names_of(Passing /*unused*/) {
    return std::to_array<std::string_view>({"dragged", "bursts", "melts"});
}

enum class Habit : std::uint8_t { converging, hushing, drumming, dousing };
constexpr auto names_of(Habit /*unused*/) {
    return std::to_array<std::string_view>({"converging", "hushing", "drumming", "dousing"});
}

struct State {
    std::uint64_t seed = 0;
    Random random{};
    int turn = 0;
    Company company{};
    std::vector<Deck> decks{};
    std::vector<Chart> charts{}; // of those that have been reached
    std::vector<Species> species{};
    Shared<std::vector<Lore>> bestiary{};
    Passing passing = Passing::melts;
    std::vector<Habit> habits{};
    int hush = 0; // turns for which idle aliens keep still
    int next_id = 0;
    bool was_fighting = false;

    // A campaign that has ended has no save.
    std::optional<Ending> ending{};

    static void fields(auto& self, auto& field) {
        field("seed", self.seed);
        field("random", self.random);
        field("turn", self.turn, Range{0, 5e7});
        field("company", self.company);
        field("decks", self.decks);
        field("charts", self.charts);
        field("species", self.species);
        field("bestiary", self.bestiary);
        field("passing", self.passing);
        field("habits", self.habits);
        field("hush", self.hush, Range{0, 1e4});
        field("next_id", self.next_id, Range{0, 1e9});
        field("was_fighting", self.was_fighting);
    }
};

} // namespace gloam::squad
