#pragma once

#include "games/possess/view/chronicle.hpp"
#include "games/possess/view/event.hpp"
#include "games/possess/view/setup.hpp"
#include "match/outcome.hpp"

namespace gloam::possess {

struct Pool {
    float health = 0;
    float most = 1;

    [[nodiscard]] float part() const { return health / most; }
};

// A move under way. Between the strikes of a combo it is in `recovery`.
struct Doing {
    Move move = Move::shove;
    Beat beat = Beat::wind_up;
    float progress = 0; // through that beat, from 0 to 1
    int strike = 0;     // of a combo, from 0
    float charge = 0;   // of a bash that is held back, from 0 to 1
    Vec2 goal{};        // where it is aimed, or where its journey ends
};

// A body: the witch, her host, an enemy or a boss.
struct Figure {
    Tag tag = witch_tag;
    Kind kind = Kind::witch;
    bool is_her = false;
    Vec2 at{};
    Vec2 velocity{}; // of its own walking, in tiles a second
    float facing = 0;
    float radius = 0;
    float height = 0; // tiles, in a leap
    Pool pool{};
    Decay decay = Decay::fresh;
    Temper temper = Temper::steady;
    int phase = 0; // of a boss, from 0
    std::optional<Doing> doing{};
    bool takeable = false;
    bool spent = false;   // she has worn it, and can't again
    bool slumped = false; // and it has yet to come to
    bool stunned = false; // or dazed
    bool snared = false;
    bool gripped = false; // in a serpent's coils, or by her cast
    bool shielding = false;
    bool vanished = false; // in a blink or under the ground
    bool safe = false;     // no blow can land on it
    bool frozen = false;   // by hit-stop: hold its pose
    float flash = 0;       // 1 as it is hit, fading to 0
};

// Ground that is about to be struck.
struct Telegraph {
    Area area;
    float progress = 0; // the blow comes at 1
    Seconds left{};
    bool hers = false;
    bool is_aim = false; // it only shows the way that a missile will fly
};

struct MissileSeen {
    Tag tag = 0;
    MissileKind kind = MissileKind::thorn;
    Vec2 at{};
    Vec2 velocity{};
    float radius = 0;
    bool hers = false;
};

// Until it has sprung it also has a Telegraph.
struct HazardSeen {
    Tag tag = 0;
    HazardKind kind = HazardKind::roots;
    Area area;
    bool sprung = false;
    float progress = 0; // through its warning, and then through its life
    float growth = 0;   // tiles a second
    float spin = 0;     // radians a second
    bool hers = false;
};

// An enemy on its way. With the Broodmother alive it is an egg.
struct ArrivalSeen {
    Kind kind = Kind::goblin;
    Vec2 at{};
    float progress = 0;
    bool is_egg = false;
};

struct Ability {
    Move move = Move::shove;
    float cost = 0;  // health, off the pool in use
    float ready = 1; // it can be used at 1
};

// The ticking clock. Her host's pool drains if she has one, and otherwise her own.
struct Clock {
    Pool witch{};
    std::optional<Pool> host{};
    float shield = 0; // takes blows before the host does
    float rate = 0;   // health a second
    Seconds left{};   // until that pool is empty

    [[nodiscard]] const Pool& draining() const { return host ? *host : witch; }
};

struct Possession {
    float charge = 1; // it is ready at 1
    float reach = 0;
    float cost = 0;
    std::optional<Tag> marked{}; // whom a press would take, or whom she is taking
    std::optional<float> cast{}; // how far through taking it she is
    float frenzy = 0;            // the part that is left of that upgrade's burst
};

// What the first room asks of her next.
enum class Prompt { none, walk, possess, basic, special, jump, fight, take_offer, go_on };

constexpr auto names_of(Prompt /*unused*/) {
    return std::to_array<std::string_view>(
        {"none", "walk", "possess", "basic", "special", "jump", "fight", "take_offer", "go_on"});
}

struct Whereabouts {
    Id<Room> room;      // in Setup::rooms
    int level = 0;      // from 0
    int number = 0;     // within the level, from 0
    int rooms = 1;      // in the level, with the boss's
    int waves_left = 0; // still to come
    bool doors_open = false;
    Ticks since{}; // when she came in
};

struct View {
    Ticks time{}; // it stands still while an offer is open
    Whereabouts where{};
    std::vector<Figure> figures{}; // the first is hers
    std::vector<Telegraph> telegraphs{};
    std::vector<MissileSeen> missiles{};
    std::vector<HazardSeen> hazards{};
    std::vector<ArrivalSeen> arrivals{};
    std::vector<Vec2> drops{}; // offers on the floor, which open as she walks up to them

    Clock clock{};
    Possession possession{};
    Ability basic{};
    Ability special{};
    std::vector<Id<Upgrade>> offer{}; // empty unless one is open
    Build build{};
    Prompt prompt = Prompt::none;

    Chronicle chronicle{};
    std::optional<Outcome> outcome{};
    Events events{}; // of the last tick

    [[nodiscard]] const Figure& her() const { return figures.front(); }

    [[nodiscard]] const Figure* find(Tag tag) const {
        const auto found = std::ranges::find(figures, tag, &Figure::tag);
        return found == figures.end() ? nullptr : &*found;
    }
    [[nodiscard]] const Figure* marked() const {
        return possession.marked ? find(*possession.marked) : nullptr;
    }
    [[nodiscard]] const Figure* boss() const {
        const auto found = std::ranges::find_if(figures, is_boss, &Figure::kind);
        return found == figures.end() ? nullptr : &*found;
    }
};

} // namespace gloam::possess
