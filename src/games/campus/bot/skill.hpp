#pragma once

#include "core/fields.hpp"

namespace gloam::campus::bot {

// One entry of data/campus/bots.toml.
struct Skill {
    bool sneaks = true; // or else it walks straight at what it wants, and talks its way on
    float detour = 0;   // tiles that it will walk for an item that it doesn't need
    float wits = 1;     // the chance that it weighs the answers, and doesn't pick at random
    float footing = 1;  // the chance that it minds each obstacle in the runner

    static void fields(auto& self, auto& field) {
        field("sneaks", self.sneaks);
        field("detour", self.detour, Range{0, 1000});
        field("wits", self.wits, Range{0, 1});
        field("footing", self.footing, Range{0, 1});
    }
};

} // namespace gloam::campus::bot
