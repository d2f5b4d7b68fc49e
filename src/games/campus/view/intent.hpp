#pragma once

#include "games/campus/view/progress.hpp"
#include "games/campus/view/setup.hpp"
#include "games/campus/view/visit.hpp"

namespace gloam::campus {

// What *interact* would do now. The rules do just this, and the prompt says just this.
struct Intent {
    enum class Deed : std::uint8_t {
        nothing,
        open_door,
        shut_door,
        unlock,
        pick_lock,
        type_code,
        flip_switch,
        hide,
        come_out,
        put_donut,
        take_donut,
        drink,
        enter, // a building, or the endless tunnel
        leave, // the building, by the way that she came in
        // These do nothing, and are only told.
        needs_key,
        needs_code,
        too_narrow,
        building_is_locked,
        cannot_use // what is equipped is of no use here
    };

    Deed deed = Deed::nothing;
    std::size_t index = 0; // among the doors, switches, props, donuts or entrances
    Vec2 at{};             // the thing, or where the donut would lie

    [[nodiscard]] bool is_possible() const { return deed != Deed::nothing && deed <= Deed::leave; }
};

inline constexpr float pickup_reach = 0.65F;

// Whether she has room for it, and a use.
bool can_take(const Pickup& pickup, const Rules& rules, const Progress& progress);

Intent intent_of(const Setup& setup, const Progress& progress, const Visit& visit);

} // namespace gloam::campus
