#pragma once

#include "core/fields.hpp"
#include "core/geometry.hpp"
#include "core/time.hpp"

namespace gloam::possess::bot {

// An entry of data/possess/bots.toml.
struct Skill {
    Seconds reaction{};
    float alertness = 1;
    Degrees aim_error{};
    float keenness = 1;
    float specials = 0;
    bool possesses = true;
    float leaves_at = 0;
    float forgets = 0;
    float salvages_below = 0;
    std::vector<std::string> favourites;

    static void fields(auto& self, auto& field) {
        constexpr Range part{0, 1};
        field("reaction", self.reaction, Range{0, 2}, "seconds before it notices a telegraph");
        field("alertness", self.alertness, part, "the part of the time that it looks for danger");
        field("aim_error", self.aim_error, Range{0, 90}, "degrees at most");
        field("keenness", self.keenness, part, "the part of the time that it presses its attack");
        field("specials", self.specials, part, "the part of the time that it thinks of a special");
        field("possesses", self.possesses);
        field("leaves_at", self.leaves_at, part,
              "the part of a host's health at which it moves on");
        field("forgets", self.forgets, part, "the chance that it rides a host to nothing");
        field("salvages_below", self.salvages_below, Range{0, 1000}, "of the witch's health");
        field("favourites", self.favourites, Range{}, "upgrades, the best first");
    }
};

Skill load_skill(const std::string& name);

} // namespace gloam::possess::bot
