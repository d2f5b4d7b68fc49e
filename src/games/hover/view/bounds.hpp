#pragma once

#include "games/hover/view/view.hpp"

namespace gloam::hover {

// More than eight craft can keep alight under any rules.
inline constexpr std::size_t most_flames = 2048;

// What a View from a server or a file must keep to before a screen or a bot may trust it.
struct Bounds {
    const Setup& setup;

    [[nodiscard]] bool allows(Seat seat) const { return seat < setup.seats.size(); }
    [[nodiscard]] bool allows(const Motion& motion) const;
    [[nodiscard]] bool allows(const View& view) const;
};

} // namespace gloam::hover
