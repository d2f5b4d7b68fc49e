#pragma once

#include "core/geometry.hpp"

namespace gloam::squad {

// Each takes one turn, unless it says otherwise.
enum class Deed : std::uint8_t {
    none,
    wait,  // out of combat, it is rest
    step,  // `at`, beside her: she moves, changes places, opens a door, or strikes a foe
    march, // likewise, or on the spot, and the others follow; out of combat only
    shove, // `at`
    shoot, // `at`
    hurl,  // her best missile, `at`
    reload,
    mend,       // herself or the hero `at`, who may be unconscious
    change,     // one turn's work on the tile `at`; `index` is a Verb
    climb,      // the stairs that she is on or beside; out of combat, those near come too
    secure,     // the goal that she is beside
    advance,    // where exploration isn't manual: on to the next fight or goal, however long
    take,       // `index` of the shared inventory
    stash,      // `index` of her gear
    flag,       // `index` of her gear; it takes no time
    drink,      // the tonic at `index` of the shared inventory
    take_apart, // `index` of the shared inventory
    assemble,   // `index` is an ItemId
    build,      // `index` is a TileId, `at`; a few turns
    build_rig,  // `index` is a Skill, `at`; likewise
    train,      // `index` is a Skill
    break_off,  // these two answer Company::is_asked; neither takes time
    train_on,
    buy,  // `index` of the market's stock; no time
    sell, // `index` of the shared inventory; no time
    give_up
};

struct Command {
    Deed deed = Deed::none;
    std::size_t hero = 0;
    Cell at{};
    std::size_t index = 0;

    bool operator==(const Command&) const = default;
};

} // namespace gloam::squad
