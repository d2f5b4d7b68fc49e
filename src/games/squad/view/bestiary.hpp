#pragma once

#include "games/squad/view/rules.hpp"

// How a species is shown and told of.
namespace gloam::squad {

Stats stats_of(const Rules& rules, const Species& species);

// The biggest of its parts, and among those the most remarkable.
const PartKind& dominant_part(const Rules& rules, const Species& species);

char letter_of(const Rules& rules, const Species& species);

// Its hue is its form of attack, and it is paler the less dangerous it is.
Rgb colour_of(const Species& species);
inline constexpr Rgb alarm_colour = rgb(0xff30e0);

std::string description_of(const Rules& rules, const Species& species);

// More of them with each meeting, until they are every raw number.
std::vector<std::string> facts_of(const Lore& lore);
inline constexpr int meetings_to_know = 12;

} // namespace gloam::squad
