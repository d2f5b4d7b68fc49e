#pragma once

#include "games/campus/view/floor.hpp"
#include "games/campus/view/visit.hpp"
#include "stage/light_map.hpp"

namespace gloam::campus {

// The steady light on one floor: its own, where no switch has put that out, and its lamps'.
class Lamps {
public:
    // The Floor must outlive it.
    explicit Lamps(const Floor& floor);

    void shine(LightMap& light, const Visit& visit, const Rect& visible, float brightness);

    // Whether a prop gives light now. A machine's stays on in the dark.
    [[nodiscard]] bool is_on(const Prop& prop, const Visit& visit) const;

private:
    struct Lamp {
        const Prop* prop = nullptr;
        Rect reach;
        LightMask mask{}; // empty until it has been near the camera
    };

    [[nodiscard]] LightMask mask_of(const Prop& prop) const;
    void follow_switches(const Visit& visit);

    const Floor* floor_;
    Obstacles walls_;
    std::vector<Lamp> lamps_;
    std::vector<std::uint8_t> darks_; // by room, when `lit_` was made
    LightMask lit_;
};

} // namespace gloam::campus
