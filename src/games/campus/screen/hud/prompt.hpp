#pragma once

#include "games/campus/view/intent.hpp"

namespace gloam::campus {

// What *interact* will do, or why it will do nothing. It is empty with nothing at hand.
std::string prompt_for(const Setup& setup, const Progress& progress, const Visit& visit,
                       const Intent& intent);

std::string_view title_of(Item item);

} // namespace gloam::campus
