#pragma once

// Every number of the game, with its range and meaning. The values are in data/curse/rules/.

#include "core/geometry.hpp"
#include "games/curse/view/item_rules.hpp"
#include "games/curse/view/soul_rules.hpp"

namespace gloam::curse {

inline constexpr std::size_t fewest_seats = 2;
inline constexpr std::size_t most_seats = 16;
inline constexpr std::size_t most_slots = 9;

struct MatchRules {
    int players = 0;
    float throwables_each = 0;
    float potions_each = 0;
    int fewest_potions = 0;
    float ghost_speed = 0;

    static void fields(auto& self, auto& field) {
        field("players", self.players, Range{fewest_seats, most_seats}, "people and bots in all");
        field("throwables_each", self.throwables_each, Range{0, 30}, "scattered for each player");
        field("potions_each", self.potions_each, Range{0, 10}, "scattered for each player");
        field("fewest_potions", self.fewest_potions, Range{0, 100}, "however few play");
        field("ghost_speed", self.ghost_speed, Range{1, 40}, "tiles a second, as a spectator");
    }
};

struct CurseRules {
    Seconds first_time{};
    Seconds last_time{};
    float strength = 0;
    Seconds heals_after{};
    float healing = 0;
    Seconds bleeds_for{};
    float bleeding = 0;
    float heartbeat_part = 0;
    Seconds heartbeat_every{};

    static void fields(auto& self, auto& field) {
        field("first_time", self.first_time, Range{1, 600}, "seconds to kill while all live");
        field("last_time", self.last_time, Range{1, 600}, "seconds to kill when two are left");
        field("strength", self.strength, Range{1, 10}, "multiplies her health and stamina");
        field("heals_after", self.heals_after, Range{0, 60}, "seconds idle before she heals");
        field("healing", self.healing, Range{0, 200}, "health a second");
        field("bleeds_for", self.bleeds_for, Range{0, 60}, "seconds that her victims bleed");
        field("bleeding", self.bleeding, Range{0, 200}, "health that they lose a second");
        field("heartbeat_part", self.heartbeat_part, Range{0, 1},
              "the last part of her time, when she senses prey");
        field("heartbeat_every", self.heartbeat_every, Range{0.2, 10}, "seconds between beats");
    }
};

struct SightRules {
    Degrees cone;
    float reach = 0;
    float circle = 0;
    Seconds grows_after{};
    float growth = 0;
    float widest_circle = 0;
    float shrinking = 0;
    Vec2 frame{};
    float lean = 0;

    static void fields(auto& self, auto& field) {
        field("cone", self.cone, Range{10, 360}, "degrees");
        field("reach", self.reach, Range{1, 20}, "the cone's length, in tiles");
        field("circle", self.circle, Range{0.5, 10}, "tiles seen all round her");
        field("grows_after", self.grows_after, Range{0, 60}, "seconds crouched before it grows");
        field("growth", self.growth, Range{0, 10}, "tiles a second");
        field("widest_circle", self.widest_circle, Range{0.5, 10}, "tiles");
        field("shrinking", self.shrinking, Range{0.1, 100}, "tiles a second, once she rises");
        field("frame", self.frame, Range{12, 48}, "the camera's width and height, in tiles");
        field("lean", self.lean, Range{0, 4}, "tiles that the camera leans toward her aim");
    }
};

struct BodyRules {
    float radius = 0;
    float health = 0;
    float stamina = 0;
    float run_cost = 0;
    Seconds rests_after{};
    float recovery = 0;
    float door_reach = 0;
    float hiding_depth = 0;

    static void fields(auto& self, auto& field) {
        field("radius", self.radius, Range{0.2, 0.45}, "tiles");
        field("health", self.health, Range{1, 10000}, "at most");
        field("stamina", self.stamina, Range{1, 10000}, "at most");
        field("run_cost", self.run_cost, Range{0, 1000}, "stamina a second");
        field("rests_after", self.rests_after, Range{0, 60}, "seconds still before it returns");
        field("recovery", self.recovery, Range{0, 1000}, "stamina a second");
        field("door_reach", self.door_reach, Range{0.5, 3}, "tiles from which she works a door");
        field("hiding_depth", self.hiding_depth, Range{0.5, 3}, "tiles of cover behind a prop");
    }
};

struct GaitRules {
    float speed = 0;
    float stride = 0;
    float noise = 0;

    static void fields(auto& self, auto& field) {
        field("speed", self.speed, Range{0.1, 20}, "tiles a second");
        field("stride", self.stride, Range{0.3, 5}, "tiles between footsteps");
        field("noise", self.noise, Range{0, 100}, "tiles, times the surface's volume");
    }
};

struct MeleeRules {
    float cost = 0;
    float damage = 0;
    Seconds swing{};
    Degrees arc;
    float reach = 0;
    Seconds cooldown{};
    Seconds early_press{};
    Degrees backstab_arc;
    float push = 0;
    Seconds push_time{};

    static void fields(auto& self, auto& field) {
        field("cost", self.cost, Range{0, 1000}, "stamina");
        field("damage", self.damage, Range{0, 1000}, "of a plain hit");
        field("swing", self.swing, Range{0.1, 2}, "seconds");
        field("arc", self.arc, Range{20, 270}, "degrees that the crystal sweeps");
        field("reach", self.reach, Range{0.5, 4}, "tiles to the crystal's tip");
        field("cooldown", self.cooldown, Range{0, 10}, "seconds after a swing with no attack");
        field("early_press", self.early_press, Range{0, 1}, "seconds for which a press is kept");
        field("backstab_arc", self.backstab_arc, Range{0, 180}, "degrees of a witch's back");
        field("push", self.push, Range{0, 20}, "tiles that a deflect throws each witch back");
        field("push_time", self.push_time, Range{0.1, 2}, "seconds that it takes");
    }
};

struct HandRules {
    int slots = 0;
    float pickup_reach = 0;
    float throw_cost = 0;
    float throw_range = 0;
    float throw_speed = 0;
    float hit_radius = 0;
    Seconds stun{};
    float stunned_speed = 0;

    static void fields(auto& self, auto& field) {
        field("slots", self.slots, Range{1, most_slots}, "items that she can carry");
        field("pickup_reach", self.pickup_reach, Range{0.3, 2}, "tiles");
        field("throw_cost", self.throw_cost, Range{0, 1000}, "stamina");
        field("throw_range", self.throw_range, Range{1, 20}, "tiles");
        field("throw_speed", self.throw_speed, Range{2, 60}, "tiles a second");
        field("hit_radius", self.hit_radius, Range{0, 1}, "a missile's own size, in tiles");
        field("stun", self.stun, Range{0, 10}, "seconds");
        field("stunned_speed", self.stunned_speed, Range{0, 1}, "the part of her speed left");
    }
};

struct NoiseRules {
    Seconds wave{};
    float swing = 0;
    float blow = 0;
    float death = 0;
    float toss = 0;
    float drink = 0;
    float door = 0;
    float books = 0;
    float blast = 0;
    float magic = 0;

    static void fields(auto& self, auto& field) {
        constexpr Range tiles{0, 100};
        field("wave", self.wave, Range{0.1, 5}, "seconds that a wave of volume 1 lives");
        field("swing", self.swing, tiles, "tiles within which a swing is heard");
        field("blow", self.blow, tiles, "a hit, a backstab, a deflect or a struck cage");
        field("death", self.death, tiles, "a witch falling");
        field("throw", self.toss, tiles, "a throw");
        field("drink", self.drink, tiles, "a potion");
        field("door", self.door, tiles, "a door opening or closing");
        field("books", self.books, tiles, "a stack of books toppling");
        field("blast", self.blast, tiles, "area damage beginning");
        field("magic", self.magic, tiles, "a cage rising or breaking, or a teleport");
    }
};

struct SurfaceRules {
    std::string sound = "step_dirt";
    float volume = 1;
    bool footprints = false;
    float speed = 1;
    bool can_run = true;

    static void fields(auto& self, auto& field) {
        field("sound", self.sound, Range{}, "the effect played for a step or a landing");
        field("volume", self.volume, Range{0, 3}, "multiplies a wave's range and life");
        field("footprints", self.footprints, Range{}, "whether it takes them");
        field("speed", self.speed, Range{0.1, 2}, "multiplies a witch's speed");
        field("can_run", self.can_run, Range{}, "whether anyone can run on it");
    }
};

using Surface = Id<SurfaceRules>;

enum class Gait { walk, crouch, run };

constexpr auto names_of(Gait /*unused*/) {
    return std::to_array<std::string_view>({"walk", "crouch", "run"});
}

struct Rules {
    MatchRules match;
    CurseRules curse;
    SightRules sight;
    BodyRules body;
    GaitRules crouch;
    GaitRules walk;
    GaitRules run;
    MeleeRules melee;
    HandRules hands;
    NoiseRules noise;
    SoulRules soul;
    Named<SurfaceRules> surfaces;
    Named<ItemRules> items;

    [[nodiscard]] const GaitRules& gait(Gait which) const {
        if (which == Gait::crouch) return crouch;
        return which == Gait::run ? run : walk;
    }

    // Soul Energy takes the place of health, and nothing then costs stamina.
    [[nodiscard]] float full_health() const { return soul.enabled ? soul.energy : body.health; }
    [[nodiscard]] float run_cost() const { return soul.enabled ? 0 : body.run_cost; }
    [[nodiscard]] float swing_cost() const { return soul.enabled ? 0 : melee.cost; }
    [[nodiscard]] float throw_cost() const { return soul.enabled ? 0 : hands.throw_cost; }

    static void fields(auto& self, auto& field) {
        field("match", self.match);
        field("curse", self.curse);
        field("sight", self.sight);
        field("body", self.body);
        field("crouch", self.crouch);
        field("walk", self.walk);
        field("run", self.run);
        field("melee", self.melee);
        field("hands", self.hands);
        field("noise", self.noise);
        field("soul", self.soul);
        field("surfaces", self.surfaces);
        field("items", self.items);
    }
};

// The shipped rules, changed by a rules file where `name_or_file` gives one.
Rules load_rules(const std::string& name_or_file = {});

// Rules from another machine or a replay. Their items and surfaces are the text's alone, in its
// order.
Rules rules_from(std::string_view toml, std::string_view source);

// A rules file that sets every value, each with its meaning and range.
std::string rules_as_toml(const Rules& rules);

} // namespace gloam::curse
