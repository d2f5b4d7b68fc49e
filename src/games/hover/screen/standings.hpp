#pragma once

#include "games/hover/view/craft.hpp"

#include <span>

namespace gloam::hover {

struct Standing {
    Seat seat{};
    int points = 0;
    int rank = 1; // those who tie share one
    bool has_left = false;

    [[nodiscard]] bool leads() const { return rank == 1 && points > 0 && !has_left; }
    bool operator==(const Standing&) const = default;
};

// The most points first, ties by seat, and last whoever has left.
std::vector<Standing> standings_of(std::span<const Craft> craft);

// As in "2nd".
std::string ordinal(int rank);

} // namespace gloam::hover
