#pragma once

// The fixed cast of the game. Each has its art; the rules give it its numbers.

#include "core/each.hpp"

#include <array>

namespace gloam::possess {

enum class Kind {
    witch,
    goblin,
    guard,
    ogre,
    dryad,
    serpent,
    mage,
    warden,
    broodmother,
    hierophant
};

constexpr auto names_of(Kind /*unused*/) {
    return std::to_array<std::string_view>({"witch", "goblin", "guard", "ogre", "dryad", "serpent",
                                            "mage", "warden", "broodmother", "hierophant"});
}

inline constexpr std::array host_kinds{Kind::goblin, Kind::guard,   Kind::ogre,
                                       Kind::dryad,  Kind::serpent, Kind::mage};

constexpr bool is_boss(Kind kind) { return kind >= Kind::warden; }
constexpr bool is_host(Kind kind) { return kind != Kind::witch && !is_boss(kind); }

enum class Move {
    shove, // the witch's
    blink,
    knife, // the goblin's: three cuts, and a dash that cuts all in its way
    dash,
    lance, // the guard's
    bash,
    club, // the ogre's
    slam,
    thorn, // the dryad's
    roots,
    bite, // the serpent's
    constrict,
    bolt, // the mage's
    teleport,
    flail,   // the Warden's: his ball swung round him
    hurl,    // thrown down a line on its chain
    keys,    // a fan of keys
    stomp,   // a shockwave with a gap in it, and falling stones
    rampage, // a charge
    unlock,  // he lets prisoners out
    claw,    // the Broodmother's: snaps, left and right
    spit,    // pools of venom
    web,     // a fan of webs
    burrow,  // under the ground, and up beneath her prey
    cave_in, // stones from the roof
    lay,     // eggs
    beam,    // the Hierophant's: one aimed beam
    wheel,   // beams that turn about him
    halo,    // spreading rings with gaps
    orbs,    // a spiral of orbs
    sigils,  // marks on the floor that burst
    vanish,  // a teleport
    invoke   // he calls up his flock
};

constexpr auto names_of(Move /*unused*/) {
    return std::to_array<std::string_view>(
        {"shove", "blink", "knife",  "dash",    "lance",     "bash",   "club",
         "slam",  "thorn", "roots",  "bite",    "constrict", "bolt",   "teleport",
         "flail", "hurl",  "keys",   "stomp",   "rampage",   "unlock", "claw",
         "spit",  "web",   "burrow", "cave_in", "lay",       "beam",   "wheel",
         "halo",  "orbs",  "sigils", "vanish",  "invoke"});
}

enum class MissileKind { thorn, bolt, shard, key, web, orb };

constexpr auto names_of(MissileKind /*unused*/) {
    return std::to_array<std::string_view>({"thorn", "bolt", "shard", "key", "web", "orb"});
}

enum class HazardKind { roots, stones, shockwave, venom, beam, halo, sigil, blast };

constexpr auto names_of(HazardKind /*unused*/) {
    return std::to_array<std::string_view>(
        {"roots", "stones", "shockwave", "venom", "beam", "halo", "sigil", "blast"});
}

// How far a body has fallen apart.
enum class Decay { fresh, worn, failing };

constexpr auto names_of(Decay /*unused*/) {
    return std::to_array<std::string_view>({"fresh", "worn", "failing"});
}

// The parts of a move. A combo goes through the last two once for each of its strikes.
enum class Beat { wind_up, strike, recovery };

constexpr auto names_of(Beat /*unused*/) {
    return std::to_array<std::string_view>({"wind_up", "strike", "recovery"});
}

// What an enemy does when it is badly hurt.
enum class Temper { steady, fleeing, turtling, raging, closing, lurking, flickering };

constexpr auto names_of(Temper /*unused*/) {
    return std::to_array<std::string_view>(
        {"steady", "fleeing", "turtling", "raging", "closing", "lurking", "flickering"});
}

} // namespace gloam::possess
