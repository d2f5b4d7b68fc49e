#pragma once

#include "games/campus/view/event.hpp"
#include "games/campus/view/setup.hpp"
#include "games/campus/view/visit.hpp"
#include "match/outcome.hpp"

namespace gloam::campus {

// A floor is a puzzle laid open, so she sees all of it. Only the dice and the order of the
// questions to come are kept from her.
struct View {
    Ticks time{};
    Ticks waited{}; // since the mode began, or she last made a choice in it
    Progress progress{};
    Visit visit{};
    Mode mode{};
    Events events{};
    std::optional<Outcome> outcome{};
};

} // namespace gloam::campus
