#pragma once

// What the end screen tells of a run.

#include "core/shared.hpp"
#include "core/time.hpp"
#include "games/possess/view/names.hpp"

#include <cstdint>

namespace gloam::possess {

enum class Cause { escaped, withered, slain, thrown_out, host_died, gave_up };

constexpr auto names_of(Cause /*unused*/) {
    return std::to_array<std::string_view>(
        {"escaped", "withered", "slain", "thrown_out", "host_died", "gave_up"});
}

struct Ending {
    Cause cause = Cause::withered;
    std::optional<Kind> by{}; // who struck the last blow, if a blow ended it

    static void fields(auto& self, auto& field) {
        field("cause", self.cause);
        field("by", self.by);
    }
};

// Her health at one moment. There is one for each second of the run, and one for its end.
struct Sample {
    float witch = 0;
    float host = 0;          // health; 0 when she is herself
    Kind kind = Kind::witch; // of her body
    int level = 0;

    bool operator==(const Sample&) const = default;
    static void fields(auto& self, auto& field) {
        field("witch", self.witch);
        field("host", self.host);
        field("kind", self.kind);
        field("level", self.level, Range{0, 2});
    }
};

struct Chronicle {
    std::uint64_t seed = 0;
    int hosts_worn = 0;
    int kills = 0;
    int rooms_cleared = 0;
    Shared<std::vector<Sample>> samples{};
    std::optional<Ending> ending{};

    static void fields(auto& self, auto& field) {
        constexpr Range count{0, 1e9};
        field("seed", self.seed);
        field("hosts_worn", self.hosts_worn, count);
        field("kills", self.kills, count);
        field("rooms_cleared", self.rooms_cleared, count);
        field("samples", self.samples);
        field("ending", self.ending);
    }
};

} // namespace gloam::possess
