#pragma once

#include "games/campus/view/dialogue.hpp"
#include "games/campus/view/floor.hpp"
#include "match/options.hpp"

namespace gloam::campus {

// What is settled before a campaign. The student is picked in play, and is no part of it.
struct Setup {
    Rules rules;
    Dialogue dialogue;
    Campaign campaign;
    Named<Floor> floors;
    std::array<std::string, 1> seats{}; // the player's name

    // A campaign of one floor, as --map asks for.
    [[nodiscard]] bool is_try_out() const { return campaign.overworld.empty(); }

    // A course's is its own, and a floor's is its map's.
    [[nodiscard]] const std::string& title_of(LevelId level) const;
};

// Refuses a campaign that names a map which isn't among the floors, or a building with no door.
Setup make_setup(Rules rules, Dialogue dialogue, Campaign campaign, std::vector<Floor> floors);

Setup try_out(Rules rules, Dialogue dialogue, Floor floor);

Setup prepare(const MatchOptions& options);

// The lines of the set-up screen.
std::vector<Choice> setup_choices(const Picks& picks);

} // namespace gloam::campus
