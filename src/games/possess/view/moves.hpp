#pragma once

// A move is data: its timing, and any of a journey, a blow, a volley, a spell and a summons.

#include "core/time.hpp"
#include "games/possess/view/area.hpp"
#include "games/possess/view/names.hpp"

namespace gloam::possess {

// What befalls whoever is struck.
struct Harm {
    float damage = 0;
    float knockback = 0;
    Seconds stun{};
    Seconds snare{};

    static void fields(auto& self, auto& field) {
        field("damage", self.damage, Range{0, 1000}, "health");
        field("knockback", self.knockback, Range{0, 10}, "tiles, for a body of weight 1");
        field("stun", self.stun, Range{0, 10}, "seconds in which the victim can do nothing");
        field("snare", self.snare, Range{0, 10}, "seconds in which it can't walk");
    }
};

enum class Gait { lunge, dash, leap, blink, burrow };

constexpr auto names_of(Gait /*unused*/) {
    return std::to_array<std::string_view>({"lunge", "dash", "leap", "blink", "burrow"});
}

// A lunge and a dash go their whole distance, and the others to where they are aimed. Only in a
// lunge can the body be hit. A leap, a blink and a burrow strike as they end.
struct Journey {
    Gait gait = Gait::lunge;
    float distance = 0;

    [[nodiscard]] bool strikes_on_arrival() const { return gait >= Gait::leap; }

    static void fields(auto& self, auto& field) {
        field("gait", self.gait);
        field("distance", self.distance, Range{0, 30}, "tiles at most");
    }
};

struct Blow {
    Form form = Form::cone;
    float reach = 0;
    float width = 0;
    Degrees arc{360};
    Seconds holds{};
    Harm harm;

    static void fields(auto& self, auto& field) {
        field("form", self.form);
        field("reach", self.reach, Range{0, 30}, "tiles from the body's middle");
        field("width", self.width, Range{0, 10}, "tiles, of a line");
        field("arc", self.arc, Range{0, 360}, "degrees, of a cone");
        field("holds", self.holds, Range{0, 5}, "seconds of a grip, over which the damage comes");
        field("harm", self.harm);
    }
};

struct Volley {
    MissileKind missile = MissileKind::thorn;
    int count = 1;
    Degrees spread{};
    Degrees twist{};
    float speed = 1;
    float range = 1;
    float radius = 0.2F;
    float splash = 0;
    Harm harm;

    static void fields(auto& self, auto& field) {
        field("missile", self.missile);
        field("count", self.count, Range{1, 32}, "missiles at each strike");
        field("spread", self.spread, Range{0, 360}, "degrees that they share");
        field("twist", self.twist, Range{-180, 180}, "degrees by which each strike is turned");
        field("speed", self.speed, Range{1, 40}, "tiles a second");
        field("range", self.range, Range{1, 40}, "tiles");
        field("radius", self.radius, Range{0.05, 1}, "tiles");
        field("splash", self.splash, Range{0, 5}, "tiles round its end that it also harms");
        field("harm", self.harm);
    }
};

// Hazards on the ground. Circles fall at the aim; lines and rings start from the caster.
struct Spell {
    HazardKind hazard = HazardKind::roots;
    Form form = Form::circle;
    int count = 1;
    float scatter = 0;
    float reach = 0;
    float width = 0;
    Degrees arc{360};
    Seconds delay{};
    Seconds lasts{};
    Seconds every{};
    float growth = 0;
    Degrees spin{};
    Harm harm;

    static void fields(auto& self, auto& field) {
        field("hazard", self.hazard);
        field("form", self.form);
        field("count", self.count, Range{1, 16}, "hazards at each strike");
        field("scatter", self.scatter, Range{0, 20}, "tiles from the aim, for all but the first");
        field("reach", self.reach, Range{0, 40}, "tiles of radius or length");
        field("width", self.width, Range{0, 10}, "tiles, of a line or a ring");
        field("arc", self.arc, Range{0, 360}, "degrees, of a ring");
        field("delay", self.delay, Range{0, 10}, "seconds of warning");
        field("lasts", self.lasts, Range{0.02, 30}, "seconds after that");
        field("every", self.every, Range{0, 10},
              "seconds before it harms a body again; 0 is never");
        field("growth", self.growth, Range{0, 20}, "tiles a second");
        field("spin", self.spin, Range{-180, 180}, "degrees a second");
        field("harm", self.harm);
    }
};

struct MoveRules {
    std::string title;
    Seconds wind_up{};
    Seconds strike{};
    Seconds recovery{};
    Seconds cooldown{};
    float range = 0;
    float pace = 0;
    int strikes = 1;
    Seconds between{};
    float finisher = 1;
    float charge = 1;
    bool fragile = false;
    bool shielded = false;
    int summons = 0;
    std::optional<Journey> journey;
    std::optional<Blow> blow;
    std::optional<Volley> volley;
    std::optional<Spell> spell;

    static void fields(auto& self, auto& field) {
        field("title", self.title);
        field("wind_up", self.wind_up, Range{0, 5}, "seconds; an enemy takes aim before it");
        field("strike", self.strike, Range{0.02, 10}, "seconds");
        field("recovery", self.recovery, Range{0, 10}, "seconds");
        field("cooldown", self.cooldown, Range{0, 60}, "seconds from its start to the next");
        field("range", self.range, Range{0.5, 40}, "tiles within which it is of use");
        field("pace", self.pace, Range{0, 1}, "the part of her walking speed that it leaves her");
        field("strikes", self.strikes, Range{1, 32}, "in a combo");
        field("between", self.between, Range{0, 5}, "seconds from one of those to the next");
        field("finisher", self.finisher, Range{0, 10}, "multiplies the last one's harm");
        field("charge", self.charge, Range{1, 10}, "multiplies it after a second's holding back");
        field("fragile", self.fragile, Range{}, "any hit in the wind-up spoils it");
        field("shielded", self.shielded, Range{}, "the shield is up throughout");
        field("summons", self.summons, Range{0, 6}, "fresh hosts that it calls");
        field("journey", self.journey);
        field("blow", self.blow);
        field("volley", self.volley);
        field("spell", self.spell);
    }
};

} // namespace gloam::possess
