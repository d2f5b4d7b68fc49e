#pragma once

#include "core/random.hpp"
#include "games/hover/view/view.hpp"

namespace gloam::hover {

struct State {
    Ticks time{};
    Random random{};
    std::vector<Craft> craft{}; // by seat
    std::vector<Rocket> rockets{};
    Shared<std::vector<Flame>> flames{}; // the oldest first
    bool blood_is_drawn = false;
    std::optional<Outcome> outcome{};

    bool operator==(const State&) const = default;
};

} // namespace gloam::hover
