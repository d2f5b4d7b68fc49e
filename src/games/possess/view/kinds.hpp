#pragma once

#include "core/time.hpp"
#include "games/possess/view/names.hpp"

namespace gloam::possess {

// A stretch of a boss's fight. It makes these moves in turn, and then begins again.
struct Phase {
    float below = 1;
    float haste = 1;
    Seconds rest{};
    std::vector<Move> pattern;

    static void fields(auto& self, auto& field) {
        field("below", self.below, Range{0, 1}, "the part of its health at which this begins");
        field("haste", self.haste, Range{0.5, 2}, "multiplies its speed");
        field("rest", self.rest, Range{0, 10}, "seconds between moves");
        field("pattern", self.pattern);
    }
};

// What a stage of decay does to a body.
struct Wear {
    float speed = 1;
    float damage = 1;

    static void fields(auto& self, auto& field) {
        field("speed", self.speed, Range{0.2, 2}, "multiplies its speed");
        field("damage", self.damage, Range{0.1, 5}, "multiplies its damage");
    }
};

struct KindRules {
    std::string title;
    float health = 1;
    float speed = 0;
    float radius = 0.3F;
    float weight = 1;
    Move basic = Move::shove;
    Move special = Move::blink;
    float keeps = 0;
    Temper when_hurt = Temper::steady;
    int threat = 1;
    Wear worn;
    Wear failing;
    std::vector<Phase> phases;

    static void fields(auto& self, auto& field) {
        field("title", self.title);
        field("health", self.health, Range{1, 100000}, "at most");
        field("speed", self.speed, Range{0, 15}, "tiles a second");
        field("radius", self.radius, Range{0.2, 1.5}, "tiles");
        field("weight", self.weight, Range{0.2, 100},
              "divides knockback; from 2, it never flinches");
        field("basic", self.basic);
        field("special", self.special, Range{}, "for a boss, how it calls fresh hosts");
        field("keeps", self.keeps, Range{0, 15}, "tiles from her at which it waits its turn");
        field("when_hurt", self.when_hurt);
        field("threat", self.threat, Range{1, 100}, "what it counts for in a wave");
        field("worn", self.worn);
        field("failing", self.failing);
        field("phases", self.phases);
    }
};

} // namespace gloam::possess
