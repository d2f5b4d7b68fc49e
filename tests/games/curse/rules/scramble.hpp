#pragma once

#include "games/curse/rules/play.hpp"

namespace gloam::curse {

// Where one witch stood and looked, tick by tick, and where she and those about her walked.
struct Vigil {
    Seat watcher;
    std::vector<Self> poses{};
    std::bitset<most_seats> noticed{};
    std::vector<Vec2> trodden{}; // by them, and by whoever she imagined

    // Whether no part of a disc was ever in her sight. It asks nothing of Eye, which it is there to
    // check, and it leaves shadows out, which errs toward "she may have seen it".
    [[nodiscard]] bool surely_missed(const Setup& setup, Vec2 centre, float radius) const;
};

// The same moment of a match, with all that the watcher won't perceive during her vigil changed at
// random. Nobody is left so near death that she would die within `quiet_for`.
State scrambled(const Setup& setup, State state, const Vigil& vigil, Seconds quiet_for,
                Random& random);

} // namespace gloam::curse
