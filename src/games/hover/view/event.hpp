#pragma once

#include "games/hover/view/awards.hpp"

namespace gloam::hover {

enum class Weapon { rocket, spikes, flame };

constexpr auto names_of(Weapon /*unused*/) {
    return std::to_array<std::string_view>({"rocket", "spikes", "flame"});
}

struct Hit {
    static constexpr std::string_view name = "hit";
    Seat by{};
    Seat target{};
    Weapon with = Weapon::rocket;
    Vec2 at{};
    int gained = 0; // with first blood
    int lost = 0;   // what was really lost
    int streak_ended = 0;
    bool first_blood = false;
    bool boosted = false;

    bool operator==(const Hit&) const = default;
    static void fields(auto& self, auto& field) {
        field("by", self.by);
        field("target", self.target);
        field("with", self.with);
        field("at", self.at, steps::rough_place);
        field("gained", self.gained, steps::points);
        field("lost", self.lost, steps::points);
        field("streak_ended", self.streak_ended, steps::count);
        field("first_blood", self.first_blood);
        field("boosted", self.boosted);
    }
};

// Something to be seen and heard that changes no score.
struct Deed {
    enum class Kind {
        fired,
        burst,       // a rocket of the craft's
        turned_back, // a rocket, by the craft's spikes
        spikes_out,
        spikes_in,
        flame_lit,
        dashed,
        hit_wall,
        hit_bumper,
        hit_craft,
        flipped,
        left
    };

    static constexpr std::string_view name = "deed";
    Kind kind = Kind::fired;
    Seat craft{};
    Vec2 at{};
    float strength = 0; // of a collision, in tiles a second

    bool operator==(const Deed&) const = default;
    static void fields(auto& self, auto& field) {
        field("kind", self.kind);
        field("craft", self.craft);
        field("at", self.at, steps::rough_place);
        field("strength", self.strength, Range{0, 255});
    }
};

constexpr auto names_of(Deed::Kind /*unused*/) {
    return std::to_array<std::string_view>({"fired", "burst", "turned_back", "spikes_out",
                                            "spikes_in", "flame_lit", "dashed", "hit_wall",
                                            "hit_bumper", "hit_craft", "flipped", "left"});
}

using Event = std::variant<Deed, Hit, Awarded>;
using Events = std::vector<Event>;

} // namespace gloam::hover
