#pragma once

#include "core/geometry.hpp"
#include "games/squad/view/rules.hpp"

namespace gloam::squad {

inline constexpr int full_calm = 100;

// A skill that she is in the middle of learning.
struct Course {
    Skill skill = Skill::blades;
    int left = 0; // turns

    static void fields(auto& self, auto& field) {
        field("skill", self.skill);
        field("left", self.left, Range{1, 1e6});
    }
};

struct Hero {
    Id<Backstory> story;
    std::size_t deck = 0;
    Cell at{};
    int health = 0;
    int calm = full_calm;
    int strain = 0;   // actions that she has yet to get her breath back from
    int momentum = 0; // steps running
    int doom = 0;     // turns until she dies, if she is dying
    int soak = 0;     // turns running in a hazard
    Items gear{};
    std::optional<ItemId> in_hand{}; // what she last struck with
    int affinity = 0;
    int charge = 0;
    Each<Skill, int> skills{.range = {0, highest_skill}};
    std::optional<Course> course{};
    int tonics = 0;

    [[nodiscard]] bool is_up() const { return health > 0; }

    static void fields(auto& self, auto& field) {
        field("story", self.story);
        field("deck", self.deck);
        field("at", self.at);
        field("health", self.health, Range{0, 1e4});
        field("calm", self.calm, Range{0, full_calm});
        field("strain", self.strain, Range{0, 100});
        field("momentum", self.momentum, Range{0, 100});
        field("doom", self.doom, Range{0, 1000});
        field("soak", self.soak, Range{0, 100});
        field("gear", self.gear);
        field("in_hand", self.in_hand);
        field("affinity", self.affinity, Range{0, 100});
        field("charge", self.charge, Range{0, 100});
        field("skills", self.skills);
        field("course", self.course);
        field("tonics", self.tonics, Range{0, 100});
    }
};

// It stays open until the squad goes further inward.
struct Market {
    Trader trader = Trader::orbit;
    Items stock{};

    static void fields(auto& self, auto& field) {
        field("trader", self.trader);
        field("stock", self.stock);
    }
};

// The next counterattack.
struct Raid {
    std::size_t deck = 0; // whose way up stays sealed until it is beaten
    int due = 0;          // a turn
    bool has_come = false;

    static void fields(auto& self, auto& field) {
        field("deck", self.deck);
        field("due", self.due, Range{0, 1e9});
        field("has_come", self.has_come);
    }
};

// What the ending adds up.
struct Feats {
    int foes = 0;
    int melee_damage = 0;
    int other_damage = 0; // the heroes' own, and no turret's
    int wounds = 0;
    int falls = 0;
    int raids = 0;
    int crafted = 0;
    int built = 0;

    static void fields(auto& self, auto& field) {
        field("foes", self.foes, Range{0, 1e9});
        field("melee_damage", self.melee_damage, Range{0, 1e9});
        field("other_damage", self.other_damage, Range{0, 1e9});
        field("wounds", self.wounds, Range{0, 1e9});
        field("falls", self.falls, Range{0, 1e9});
        field("raids", self.raids, Range{0, 1e9});
        field("crafted", self.crafted, Range{0, 1e9});
        field("built", self.built, Range{0, 1e9});
    }
};

// The squad, and all that it has.
struct Company {
    std::vector<Hero> heroes{};
    Items stash{};
    int experience = 0; // each hero's share is the same, so it is kept once
    int credits = 0;
    std::size_t deepest = 0;
    std::optional<Market> market{};
    std::optional<Raid> raid{};
    bool is_asked = false; // whether those in training should break off for a fight
    Feats feats{};

    static void fields(auto& self, auto& field) {
        field("heroes", self.heroes);
        field("stash", self.stash);
        field("experience", self.experience, Range{0, 1e9});
        field("credits", self.credits, Range{0, 1e9});
        field("deepest", self.deepest);
        field("market", self.market);
        field("raid", self.raid);
        field("is_asked", self.is_asked);
        field("feats", self.feats);
    }
};

} // namespace gloam::squad
