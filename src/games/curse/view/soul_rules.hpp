#pragma once

// The numbers of Soul Energy, the rule set in which one meter stands for health and stamina.

#include "core/fields.hpp"
#include "core/time.hpp"

namespace gloam::curse {

struct SoulRules {
    bool enabled = false;
    float energy = 0;

    float drain = 0;
    Seconds run_interval{};
    Seconds walk_interval{};
    Seconds crouch_interval{};
    Seconds rests_after{};
    float recovery = 0;

    float dim = 0;
    float haunted = 0;
    float spent = 0;
    bool spent_can_run = false;
    float dim_cone = 0;
    float empty_cone = 0;
    float dim_darkness = 0;
    float spent_darkness = 0;
    Seconds haunts_every{};
    Seconds haunts_for{};
    float haunts_running = 0;

    Seconds potions_after{};
    int late_potions = 0;
    float potions_away = 0;

    Seconds guard{};
    float block_least = 0;
    float block_most = 0;
    float sneak_damage = 0;
    float sneak_push = 0;

    static void fields(auto& self, auto& field) {
        constexpr Range part{0, 1};
        constexpr Range interval{0.1, 600};
        field("enabled", self.enabled, Range{}, "whether one meter replaces health and stamina");
        field("energy", self.energy, Range{1, 10000}, "at most");
        field("drain", self.drain, Range{0, 1000}, "energy lost as an interval of moving ends");
        field("run_interval", self.run_interval, interval, "seconds of running");
        field("walk_interval", self.walk_interval, interval, "seconds of walking");
        field("crouch_interval", self.crouch_interval, interval, "seconds of sneaking");
        field("rests_after", self.rests_after, Range{0, 60}, "seconds idle before it returns");
        field("recovery", self.recovery, Range{0, 1000}, "energy a second, unless she is dim");
        field("dim", self.dim, part, "the part of her energy below which her sight fails");
        field("haunted", self.haunted, part, "below which she hears false footsteps");
        field("spent", self.spent, part, "below which she can't run");
        field("spent_can_run", self.spent_can_run, Range{}, "lets her run even then");
        field("dim_cone", self.dim_cone, part, "the part of her cone left once she is dim");
        field("empty_cone", self.empty_cone, part, "and left when she has no energy");
        field("dim_darkness", self.dim_darkness, part, "the part of the moonlight lost when dim");
        field("spent_darkness", self.spent_darkness, part, "and lost when spent");
        field("haunts_every", self.haunts_every, interval, "seconds between false walkers");
        field("haunts_for", self.haunts_for, Range{0.5, 60}, "seconds for which one walks");
        field("haunts_running", self.haunts_running, part, "the chance that one runs");
        field("potions_after", self.potions_after, Range{1, 3600}, "seconds until more appear");
        field("late_potions", self.late_potions, Range{0, 100}, "how many");
        field("potions_away", self.potions_away, Range{0, 100}, "tiles from every witch");
        field("guard", self.guard, Range{0, 10}, "seconds from the start of a harmless swing");
        field("block_least", self.block_least, Range{0, 20}, "tiles apart after a block, from");
        field("block_most", self.block_most, Range{0, 20}, "and up to");
        field("sneak_damage", self.sneak_damage, Range{0, 10000}, "from outside her view angle");
        field("sneak_push", self.sneak_push, Range{0, 20}, "tiles that such a blow throws her");
    }
};

} // namespace gloam::curse
