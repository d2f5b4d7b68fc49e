#include "games/curse/view/story.hpp"

#include <algorithm>

namespace gloam::curse {

std::vector<Standing> standings(const Story& story, std::size_t seats) {
    std::vector<Standing> all;
    all.reserve(seats);
    for (std::size_t seat = 0; seat < seats; ++seat) all.push_back({Seat(seat)});
    for (const Death& death : story.deaths) {
        all[death.player].death = death;
        if (death.by && *death.by != death.player) ++all[*death.by].kills;
    }
    const auto lasted = [](const Standing& one) {
        return one.death ? one.death->when : Ticks::max();
    };
    std::ranges::stable_sort(all, std::greater(), lasted);
    for (std::size_t i = 1; i < all.size(); ++i) {
        const bool tied = lasted(all[i]) == lasted(all[i - 1]);
        all[i].place = tied ? all[i - 1].place : static_cast<int>(i) + 1;
    }
    return all;
}

} // namespace gloam::curse
