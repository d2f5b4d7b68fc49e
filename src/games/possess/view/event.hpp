#pragma once

#include "games/possess/view/area.hpp"
#include "games/possess/view/upgrades.hpp"

namespace gloam::possess {

// Marks a body, a missile or a hazard for as long as it lasts. None is used twice in a run, but
// the witch's own body is always 0.
using Tag = int;
inline constexpr Tag witch_tag = 0;

// A body, as it was when something happened.
struct Who {
    Tag tag = witch_tag;
    Kind kind = Kind::witch;
    Decay decay = Decay::fresh;
    bool is_her = false; // the witch, or the host that she wears
    Vec2 at{};
    float facing = 0;
};

// A move has begun its wind-up, or one of its strikes, or has come down at a journey's end.
struct Moved {
    enum class Moment { wound_up, struck, landed, spoiled };

    Who who;
    Move move = Move::shove;
    Moment moment = Moment::wound_up;
    int strike = 0;             // of a combo, from 0
    std::optional<Area> area{}; // of its blow
    float cost = 0;             // what her host paid, as it wound up
};

struct Hit {
    Who target;
    Kind by = Kind::witch;
    std::optional<Move> with{}; // none for a burst or an upgrade
    Vec2 way{};                 // a unit vector along the blow
    float damage = 0;
    bool blocked = false; // by a guard's shield, or wholly by her ward
    bool fatal = false;
};

// A body is dead. One that she left failing, or wore to nothing, has collapsed.
struct Died {
    Who who;
    bool collapsed = false;
};

struct Possessed {
    Who host;
    Vec2 from{};
};

struct Left {
    enum class Way { stepped_out, jumped, thrown_out };

    Who host;
    Way way = Way::stepped_out;
    float damage = 0; // to her, when she is thrown out
};

struct MissileEnded {
    MissileKind kind = MissileKind::thorn;
    Vec2 at{};
    float splash = 0;
};

// A hazard's warning is over.
struct HazardSprang {
    HazardKind kind = HazardKind::roots;
    Area area;
    bool hers = false;
};

// She has come into a room, and nothing has happened in it yet.
struct Entered {
    int level = 0;
    int room = 0; // within the level
};

struct Upgraded {
    Id<Upgrade> upgrade;
};

struct Salvaged {
    std::optional<Id<Upgrade>> upgrade{}; // none for an offer
    float health = 0;
};

// Anything else that is to be seen or heard.
struct Sign {
    enum class What {
        cast,      // she has begun to possess `who`
        refused,   // a press that can do nothing: no target, no charge or no place
        recharged, // possession is ready
        decayed,   // her host has reached another stage
        came_to,   // a host that she left
        tempered,  // an enemy is now badly hurt
        called,    // an enemy is on its way to that place
        arrived,
        wave,
        phase, // a boss has begun another
        cleared,
        dropped, // an offer, at that place
        offered,
        mended, // by an upgrade or a boss's death
        dread   // the upgrade's shock, round a new host
    };

    What what = What::refused;
    Who who;
};

using Event = std::variant<Sign, Moved, Hit, Died, Possessed, Left, MissileEnded, HazardSprang,
                           Entered, Upgraded, Salvaged>;
using Events = std::vector<Event>;

} // namespace gloam::possess
