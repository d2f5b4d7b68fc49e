#pragma once

#include "games/curse/view/classes.hpp"
#include "games/curse/view/land.hpp"
#include "match/options.hpp"

namespace gloam::curse {

struct Entrant {
    std::string name;
    Look look;
};

// What is settled before a match and known to all. The seed is no part of it.
struct Setup {
    Rules rules;
    Classes classes;
    Land land;
    std::vector<Entrant> seats;
};

Land load_land(const std::string& name_or_file, const Rules& rules);
Setup prepare(const MatchOptions& options);

// The lines of the set-up screen. The skins on offer follow the class that is picked.
std::vector<Choice> setup_choices(const Picks& picks);
Look picked_look(const Classes& classes, const Picks& picks);

} // namespace gloam::curse
