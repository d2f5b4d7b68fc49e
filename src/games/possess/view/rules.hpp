#pragma once

// Every number of the game, with its range and meaning. The values are in data/possess/.

#include "games/possess/view/kinds.hpp"
#include "games/possess/view/moves.hpp"
#include "games/possess/view/upgrades.hpp"

namespace gloam::possess {

struct HealthRules {
    float witch_decay = 0;
    float host_decay = 0;
    float basic_cost = 0;
    float special_cost = 0;
    float worn_at = 0;
    float failing_at = 0;
    float thrown_out = 0;
    Seconds daze{};
    bool host_death_ends_run = false;

    static void fields(auto& self, auto& field) {
        field("witch_decay", self.witch_decay, Range{0.05, 20}, "her own health, each second");
        field("host_decay", self.host_decay, Range{0.001, 0.5}, "of a host's maximum, each second");
        field("basic_cost", self.basic_cost, Range{0, 0.5}, "of a host's maximum");
        field("special_cost", self.special_cost, Range{0, 0.9}, "of a host's maximum");
        field("worn_at", self.worn_at, Range{0, 1}, "the part of its health at which it is worn");
        field("failing_at", self.failing_at, Range{0, 1}, "and at which it is failing");
        field("thrown_out", self.thrown_out, Range{0, 1000}, "damage when a host dies round her");
        field("daze", self.daze, Range{0, 5}, "seconds for which that dazes her");
        field("host_death_ends_run", self.host_death_ends_run, Range{}, "in place of those two");
    }
};

struct PossessionRules {
    float reach = 0;
    Degrees aim;
    Seconds cast{};
    float cost = 0;
    Seconds recharge{};
    Seconds each_hit{};
    Seconds grace{};
    Seconds comes_to{};

    static void fields(auto& self, auto& field) {
        field("reach", self.reach, Range{1, 30}, "tiles");
        field("aim", self.aim, Range{10, 360}, "degrees about her aim in which a host is marked");
        field("cast", self.cast, Range{0.02, 3}, "seconds");
        field("cost", self.cost, Range{0, 50}, "of her own health");
        field("recharge", self.recharge, Range{0.1, 60}, "seconds");
        field("each_hit", self.each_hit, Range{0, 10}, "seconds of that which a hit saves");
        field("grace", self.grace, Range{0, 5}, "seconds of safety after changing bodies");
        field("comes_to", self.comes_to, Range{0, 20}, "seconds before a host that she left wakes");
    }
};

struct CombatRules {
    Seconds buffer{};
    Degrees aim_help;
    Seconds hit_stop{};
    Seconds flinch{};
    Seconds mercy{};
    float stuns_her = 0;
    Degrees shield_arc;
    float through_shield = 0;

    static void fields(auto& self, auto& field) {
        field("buffer", self.buffer, Range{0.02, 1}, "seconds for which an early press is kept");
        field("aim_help", self.aim_help, Range{0, 180}, "degrees in which her aim finds an enemy");
        field("hit_stop", self.hit_stop, Range{0, 0.3},
              "seconds that a heavy blow holds both still");
        field("flinch", self.flinch, Range{0, 2}, "seconds that a light enemy reels from a hit");
        field("mercy", self.mercy, Range{0, 3},
              "seconds after a hit in which no other lands on her");
        field("stuns_her", self.stuns_her, Range{0, 1},
              "the part of a stun or snare that she suffers");
        field("shield_arc", self.shield_arc, Range{0, 360}, "degrees that a raised shield covers");
        field("through_shield", self.through_shield, Range{0, 1},
              "the part of a blow that passes it");
    }
};

struct EnemyRules {
    Seconds tell{};
    float pace = 0;
    int turns = 1;
    Seconds rest{};
    float special_chance = 0;
    float hurt_at = 0;
    float rage = 1;
    Seconds withdraws{};
    Spell death_burst;

    static void fields(auto& self, auto& field) {
        field("tell", self.tell, Range{0.1, 3}, "seconds for which they take aim before a move");
        field("pace", self.pace, Range{0.2, 2}, "multiplies their walking speed");
        field("turns", self.turns, Range{1, 20}, "how many may attack at once");
        field("rest", self.rest, Range{0, 20}, "seconds, on average, between one's turns");
        field("special_chance", self.special_chance, Range{0, 1}, "that a turn is a special");
        field("hurt_at", self.hurt_at, Range{0, 1}, "the part of its health that is badly hurt");
        field("rage", self.rage, Range{1, 3}, "multiplies the speed of one that rages or ambushes");
        field("withdraws", self.withdraws, Range{0, 20}, "seconds that one flees or lurks");
        field("death_burst", self.death_burst);
    }
};

struct UpgradeRules {
    int slots = 1;
    int choices = 1;
    float salvage = 0;
    float kill_chance = 0;
    Seconds frenzy{};
    float explosion_radius = 0;
    float dread_radius = 0;

    static void fields(auto& self, auto& field) {
        field("slots", self.slots, Range{1, 5}, "kinds that she can hold");
        field("choices", self.choices, Range{1, 3}, "in an offer");
        field("salvage", self.salvage, Range{0, 100}, "her own health, for an offer or a stack");
        field("kill_chance", self.kill_chance, Range{0, 1}, "that a kill drops an offer");
        field("frenzy", self.frenzy, Range{0, 60}, "seconds that the perk of that name lasts");
        field("explosion_radius", self.explosion_radius, Range{0, 10}, "tiles");
        field("dread_radius", self.dread_radius, Range{0, 20}, "tiles");
    }
};

struct LevelRules {
    std::string title;
    int rooms = 1;
    int waves = 1;
    int threat = 1;
    float more_each_room = 0;
    int more_turns = 0;
    float damage = 1;
    std::vector<Kind> enemies;
    Kind boss = Kind::warden;

    static void fields(auto& self, auto& field) {
        field("title", self.title);
        field("rooms", self.rooms, Range{1, 20}, "before the boss's");
        field("waves", self.waves, Range{1, 10}, "in a room");
        field("threat", self.threat, Range{1, 300}, "of a wave in its first room");
        field("more_each_room", self.more_each_room, Range{0, 20}, "threat");
        field("more_turns", self.more_turns, Range{0, 20}, "enemies that may attack at once");
        field("damage", self.damage, Range{0, 10}, "multiplies what its enemies deal to her");
        field("enemies", self.enemies, Range{}, "drawn evenly, so name one twice for more of it");
        field("boss", self.boss);
    }
};

struct RunRules {
    Seconds arrival{};
    int next_wave_at = 0;
    Seconds stranded{};
    int boss_hosts = 1;
    float boss_mends = 0;

    static void fields(auto& self, auto& field) {
        field("arrival", self.arrival, Range{0.1, 5}, "seconds of warning before an enemy appears");
        field("next_wave_at", self.next_wave_at, Range{0, 60}, "enemies left when the next comes");
        field("stranded", self.stranded, Range{0, 20},
              "seconds in need of a host before one comes");
        field("boss_hosts", self.boss_hosts, Range{1, 10},
              "fresh hosts beyond which none is called");
        field("boss_mends", self.boss_mends, Range{0, 1000}, "her own health, for beating a boss");
    }
};

struct Levels {
    std::array<LevelRules, 3> all;

    const LevelRules& operator[](std::size_t level) const { return all.at(level); }

    static void fields(auto& self, auto& field) {
        field("prison", self.all[0]);
        field("caverns", self.all[1]);
        field("ritual", self.all[2]);
    }
};

struct Rules {
    HealthRules health;
    PossessionRules possession;
    CombatRules combat;
    EnemyRules enemies;
    UpgradeRules offers;
    RunRules run;
    Levels levels;
    Each<Kind, KindRules> kinds;
    Each<Move, MoveRules> moves;
    Named<Upgrade> upgrades;

    // The stage of a body with that part of its health left.
    [[nodiscard]] Decay decay_at(float part) const {
        if (part <= health.failing_at) return Decay::failing;
        return part <= health.worn_at ? Decay::worn : Decay::fresh;
    }

    static void fields(auto& self, auto& field) {
        field("health", self.health);
        field("possession", self.possession);
        field("combat", self.combat);
        field("enemies", self.enemies);
        field("offers", self.offers);
        field("run", self.run);
        field("levels", self.levels);
        field("kinds", self.kinds);
        field("moves", self.moves);
        field("upgrades", self.upgrades);
    }
};

// The shipped rules, changed by a rules file where `name_or_file` gives one.
Rules load_rules(const std::string& name_or_file = {});

// The shipped rules, changed by the text of one.
Rules rules_from(std::string_view toml, std::string_view source);

// Refuses rules whose values are each in range but can't be played together.
void check_rules(const Rules& rules, std::string_view source);

// A rules file that sets every value, each with its meaning and range.
std::string rules_as_toml(const Rules& rules);

} // namespace gloam::possess
