#pragma once

#include "games/campus/screen/place/lamps.hpp"
#include "games/campus/screen/place/shot.hpp"
#include "stage/depth_queue.hpp"

namespace gloam::campus {

// The props and the doors of one floor.
class Furniture {
public:
    Furniture(const Floor& floor, const Visit& visit);

    void pass_time(Seconds elapsed, const Visit& visit);

    // What shines on the floor and the walls, behind everything upright.
    void draw_fittings(const Shot& shot, const Lamps& lamps) const;
    void add_upright(const Shot& shot, DepthQueue& upright);
    void draw_halos(const Shot& shot, const Lamps& lamps) const;

private:
    struct Shown {
        const Prop* prop = nullptr;
        const PropKind* kind = nullptr;
        std::string body;
        std::string glow{}; // if it has unlit parts
        bool is_in_the_way = false;
        float opacity = 1;
    };

    void draw_prop(const Shot& shot, const Shown& shown) const;
    void draw_door(const Shot& shot, std::size_t index) const;

    std::vector<Shown> props_;  // as in the Floor
    std::vector<float> swings_; // by door, from 0 for shut to 1
};

} // namespace gloam::campus
