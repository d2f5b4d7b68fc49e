#pragma once

#include "core/fields.hpp"
#include "core/geometry.hpp"
#include "core/time.hpp"

#include <string>

namespace gloam::curse::bot {

// How quickly and how wisely a bot plays. data/curse/bots.toml explains each field.
struct Skill {
    Seconds reaction{};
    Degrees turning;
    Seconds hesitation{};
    Seconds aiming{};
    float scatter = 0;
    float alertness = 0;
    Seconds memory{};
    Seconds glance_every{};
    float aggression = 0;
    float curiosity = 0;
    float poise = 0;
    float resource = 0;
    Seconds panic{};
    float rests_below = 0;
    float caution = 0;

    static void fields(auto& self, auto& field) {
        constexpr Range part{0, 1};
        field("reaction", self.reaction, Range{0, 2});
        field("turning", self.turning, Range{60, 2000});
        field("hesitation", self.hesitation, Range{0, 2});
        field("aiming", self.aiming, Range{0, 2});
        field("scatter", self.scatter, Range{0, 5});
        field("alertness", self.alertness, part);
        field("memory", self.memory, Range{2, 60});
        field("glance_every", self.glance_every, Range{2, 600});
        field("aggression", self.aggression, part);
        field("curiosity", self.curiosity, part);
        field("poise", self.poise, part);
        field("resource", self.resource, part);
        field("panic", self.panic, Range{0, 60});
        field("rests_below", self.rests_below, part);
        field("caution", self.caution, part);
    }
};

// A name that the file lacks is a UsageError.
Skill load_skill(const std::string& name);

} // namespace gloam::curse::bot
