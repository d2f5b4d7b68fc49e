#pragma once

#include "games/squad/view/rules.hpp"
#include "match/options.hpp"

namespace gloam::squad {

// What is settled before a campaign. The ship is made from the seed, and is State.
struct Setup {
    Rules rules; // linked
    std::array<std::string, 1> seats{};

    [[nodiscard]] bool is(Activity activity, Way way) const { return rules.ways[activity] == way; }
};

Setup make_setup(Rules rules, std::string_view source = "the rules");
Setup prepare(const MatchOptions& options);

// The lines of the set-up screen.
std::vector<Choice> setup_choices(const Picks& picks);

} // namespace gloam::squad
