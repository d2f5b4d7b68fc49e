#pragma once

#include "games/squad/rules/play.hpp"
#include "games/squad/view/aim.hpp"
#include "games/squad/view/prowess.hpp"

#include <fmt/format.h>

namespace gloam::squad {

using What = Event::What;

// Thrown by `require`, before anything has changed.
struct Refusal : std::runtime_error {
    using std::runtime_error::runtime_error;
};

inline void require(bool holds, std::string_view reason) {
    if (!holds) throw Refusal(std::string(reason));
}

// What every rule works on during one command.
struct Turn {
    const Setup& setup;
    State& state;
    const Rules& rules = setup.rules;
    Company& company = state.company;
    std::vector<Hero>& heroes = company.heroes;
    Random& random = state.random;
    Events events{};

    // It lasts until a tile of that deck is changed.
    [[nodiscard]] Terrain terrain(std::size_t deck) const {
        return {rules, *state.decks[deck].tiles};
    }
    [[nodiscard]] Board board(std::size_t deck) const { return {state.decks[deck].tiles->size()}; }
    [[nodiscard]] const TileKind& tile(std::size_t deck, Cell at) const {
        return terrain(deck)[at];
    }
    [[nodiscard]] const Species& species(const Foe& foe) const {
        return state.species[foe.species];
    }
    [[nodiscard]] const std::string& name(const Hero& hero) const {
        return rules.backstories[hero.story].name;
    }
    [[nodiscard]] const ItemKind& kind(const Item& item) const { return rules.items[item.kind]; }

    [[nodiscard]] bool is_seen(std::size_t deck, Cell at) const {
        return deck < state.charts.size() && state.charts[deck].seen(at) != nullptr;
    }

    // "the dog", or "something" if it can't be seen.
    [[nodiscard]] std::string name(std::size_t deck, const Foe& foe) const {
        return is_seen(deck, foe.at) ? "the " + species(foe).name : "something";
    }

    // One that has been killed stays in its list, out of the way, until the turn ends.
    [[nodiscard]] Foe* foe_at(std::size_t deck, Cell at) const;
    [[nodiscard]] bool is_taken(std::size_t deck, Cell at) const {
        return foe_at(deck, at) != nullptr || hero_at(heroes, deck, at) != nullptr;
    }
    [[nodiscard]] bool is_in_combat(const Hero& hero) const;
    [[nodiscard]] bool is_in_combat() const;

    void tell(What what, std::string text, std::string subject = {}) {
        events.push_back({.what = what, .text = std::move(text), .subject = std::move(subject)});
    }

    // Only if its place is in view.
    void show(Event event) {
        if (is_seen(event.deck, event.at)) events.push_back(std::move(event));
    }
};

struct Blow {
    float damage = 0;
    Edge edge = Edge::plain;
    Cell from{};
    std::string cause{};  // as in "Ada" or "the acid"
    Hero* hero = nullptr; // who dealt it, if one did
    bool is_melee = false;
};

// step.cpp: all that happens after a hero has acted. She is null if nobody exerted herself.
void pass_turn(Turn& turn, const Hero* actor, bool is_restful = false);

// senses.cpp
void look(Turn& turn);
void make_noise(Turn& turn, std::size_t deck, Cell at, int loudness, std::string_view what = {});
void meet(Turn& turn, SpeciesId species);

// tilework.cpp
bool resists(const Species& species, Hazard hazard);
void set_tile(Turn& turn, std::size_t deck, Cell at, TileId tile);
bool work_on(Turn& turn, std::size_t deck, Cell at, const Change& change,
             int turns); // says if it is done
void change_tile(Turn& turn, Hero& hero, Cell at, Verb verb);
void strike_tile(Turn& turn, std::size_t deck, Cell at, Hero* by); // with a shot or a blast
void explode(Turn& turn, std::size_t deck, Cell at, int radius, float damage, Hero* by);
void suffer_hazards(Turn& turn);

// moving.cpp
inline constexpr int stairs_reach = 10; // steps within which the rest come too
std::optional<Cell> free_tile_near(const Turn& turn, std::size_t deck, Cell at);
void step_hero(Turn& turn, Hero& hero, Cell to);
void march(Turn& turn, Hero& leader, Cell to);
void climb(Turn& turn, Hero& hero);
void push(Turn& turn, std::size_t deck, Cell& body, Cell way, int tiles);

// wounds.cpp
void hurt(Turn& turn, std::size_t deck, Foe& foe, const Blow& blow);
void hurt(Turn& turn, Hero& hero, const Blow& blow);
void defeat(Turn& turn, std::size_t deck, Foe& foe, bool yields);
void stun(Foe& foe);
void mend(Turn& turn, Hero& hero, Cell at);
void recover(Turn& turn, const Hero* actor, bool is_restful);

// fighting.cpp
void strike(Turn& turn, Hero& hero, Foe& foe);
void shove(Turn& turn, Hero& hero, Cell at);
void shoot(Turn& turn, Hero& hero, Cell at);
void hurl(Turn& turn, Hero& hero, Cell at);
void reload(Turn& turn, Hero& hero);
void fire_turrets(Turn& turn);

// gear.cpp
Item fresh_item(const Rules& rules, Random& random, ItemId kind);
void stow(const Rules& rules, Items& items, const Item& item);
Item take_one(Items& items, std::size_t index);
void spend(Items& items, ItemId kind, int count = 1);
void pick_up(Turn& turn, const Hero& hero);
void handle_gear(Turn& turn, Hero& hero, const Command& command, bool is_veteran = false);

// foes.cpp, foe_minds.cpp, foe_deeds.cpp, foe_walks.cpp and habits.cpp
void move_foes(Turn& turn);
void think(Turn& turn, std::size_t deck, Foe& foe);
void alert(Foe& foe, std::size_t deck, Cell at);
Cell room_near(Turn& turn, std::size_t deck, Cell at);
Hero* victim_of(const Turn& turn, std::size_t deck, const Foe& foe);
bool act(Turn& turn, std::size_t deck, Foe& foe); // these three say whether it did anything
bool flee(Turn& turn, std::size_t deck, Foe& foe);
bool go_on(Turn& turn, std::size_t deck, Foe& foe);
void keep_habits(Turn& turn);

// campaign.cpp
void reach_deck(Turn& turn, std::size_t deck);
void secure(Turn& turn, Hero& hero);
void gain_experience(Turn& turn, int points);
void schedule_raid(Turn& turn, std::size_t from_deck);
void follow_clock(Turn& turn);

// camp.cpp
void build(Turn& turn, Hero& hero, const Command& command);
void raise(Turn& turn, const Hero& hero, const Command& command); // at once, and unchecked
void train(Turn& turn, Hero& hero, Skill skill);
void follow_courses(Turn& turn);
void trade(Turn& turn, const Command& command);

// autopilots.cpp and skirmishes.cpp: the activities that aren't manual
std::string tally_text(const std::map<std::string, int>& counts);
void advance(Turn& turn, Hero& leader);
void settle_fights(Turn& turn);
void settle_milestone(Turn& turn, const Hero& hero);

} // namespace gloam::squad
