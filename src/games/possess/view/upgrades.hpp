#pragma once

#include "games/possess/view/names.hpp"

namespace gloam::possess {

// What an upgrade can change. The first seven multiply something, and the rest add.
enum class Perk {
    decay,      // of both pools
    max_health, // of both
    damage,     // that she deals
    reach,      // of possession
    recharge,   // its speed
    cost,       // of abilities
    speed,      // of walking and of moves
    leech,      // the part of damage dealt that mends her host
    shield,     // health, on entering a host
    frenzy,     // more damage for a while after entering
    explosion,  // damage round a host that she leaves
    last_gasp,  // more damage in a failing host
    tithe,      // her own health for each kill
    spite,      // the part of a blow that is dealt back
    dread,      // seconds for which those near a new host are stunned
    graft       // the part of its maximum by which a host mends on entering
};

constexpr auto names_of(Perk /*unused*/) {
    return std::to_array<std::string_view>(
        {"decay", "max_health", "damage", "reach", "recharge", "cost", "speed", "leech", "shield",
         "frenzy", "explosion", "last_gasp", "tithe", "spite", "dread", "graft"});
}

constexpr bool multiplies(Perk perk) { return perk <= Perk::speed; }

struct Boon {
    Perk perk = Perk::decay;
    float by = 1;

    static void fields(auto& self, auto& field) {
        field("perk", self.perk);
        field("by", self.by, Range{0.01, 1000}, "multiplies those up to speed; adds to the others");
    }
};

struct Upgrade {
    std::string title;
    std::string text; // what one stack does, for its card
    std::vector<Boon> boons;

    static void fields(auto& self, auto& field) {
        field("title", self.title);
        field("text", self.text);
        field("boons", self.boons);
    }
};

struct Held {
    Id<Upgrade> upgrade;
    int stacks = 1;

    bool operator==(const Held&) const = default;
    static void fields(auto& self, auto& field) {
        field("upgrade", self.upgrade);
        field("stacks", self.stacks, Range{1, 1000});
    }
};

using Build = std::vector<Held>;
using Perks = Each<Perk, float>;

// All that a build comes to.
Perks perks_of(const Build& build, const Named<Upgrade>& upgrades);

// Whether it has a place for that upgrade: on a stack of the same, or in a free slot.
bool has_place_for(const Build& build, Id<Upgrade> upgrade, int slots);

} // namespace gloam::possess
