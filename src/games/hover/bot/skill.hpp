#pragma once

#include "core/fields.hpp"
#include "core/geometry.hpp"
#include "core/time.hpp"

namespace gloam::hover::bot {

// How quickly and how wisely a bot drives. data/hover/bots.toml explains each field.
struct Skill {
    Seconds reaction{};
    Degrees scatter;
    float lead = 0;
    float pace = 0;
    float alertness = 0;
    float flair = 0;
    float aggression = 0;
    float ambition = 0;

    static void fields(auto& self, auto& field) {
        constexpr Range part{0, 1};
        field("reaction", self.reaction, Range{0, 2});
        field("scatter", self.scatter, Range{0, 45});
        field("lead", self.lead, part);
        field("pace", self.pace, Range{0.3, 1});
        field("alertness", self.alertness, part);
        field("flair", self.flair, part);
        field("aggression", self.aggression, part);
        field("ambition", self.ambition, Range{0, 5});
    }
};

} // namespace gloam::hover::bot
