#pragma once

#include "games/possess/screen/room_relief.hpp"
#include "stage/light_map.hpp"

namespace gloam::possess {

// The light of a room's lamps and glowing floors, with its shadows, worked out once.
class RoomLight {
public:
    // The relief must outlive it.
    RoomLight(const Room& room, const RoomRelief& relief);

    // A light that stands on the floor, and climbs the walls that it reaches.
    [[nodiscard]] LightMask pool_at(Vec2 place, float radius) const;

    // `unsteadiness` gives a flame's, from -1 to 1, for its phase.
    void add_to(LightMap& light, const auto& unsteadiness) const {
        light.add(steady_[0], {1, 0, 0});
        light.add(steady_[1], {0, 1, 0});
        light.add(steady_[2], {0, 0, 1});
        for (const Flame& flame : flames_) {
            light.add(flame.mask, flame.wavering * unsteadiness(flame.phase));
        }
    }

private:
    // What is added to the steady light, or taken from it, close to a fire.
    struct Flame {
        LightMask mask;
        Rgb wavering{};
        float phase = 0;
    };

    // Where on the floor a texel takes its light from, and how much of that.
    struct Facet {
        Vec2 lit_from{};
        float share = 1;
        bool is_top = false; // nothing casts a shadow on it
    };

    [[nodiscard]] Facet facet_at(Vec2 place) const;
    void add_steady(const LightMask& mask, Rgb colour);
    void add_glow_of(const Room& room, Id<Floor> floor);

    const RoomRelief* relief_;
    Obstacles shading_;
    Grid<Facet> facets_; // by texel
    std::array<LightMask, 3>
        steady_; // red, green and blue: a frame's cost is the same for any lamps
    std::vector<Flame> flames_;
};

} // namespace gloam::possess
