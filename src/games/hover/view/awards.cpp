#include "games/hover/view/awards.hpp"

#include "games/hover/view/setup.hpp"

namespace gloam::hover {

std::vector<Awarded> awards_for(const Setup& setup, std::span<const Craft> craft) {
    const auto bots = std::ranges::count(setup.seats, true, &Entrant::is_bot);
    const bool is_mixed = bots > 1 && std::ssize(setup.seats) - bots > 1;
    std::vector<Awarded> given;
    for (unsigned i = 0; i < all_awards.size(); ++i) {
        const Award& award = all_awards.at(i);
        if (award.needs_a_mixed_field && !is_mixed) continue;
        const auto count = [&](const Craft& one) {
            return one.has_left ? 0 : one.record.*award.count;
        };
        const int most = count(std::ranges::max(craft, {}, count));
        for (const Craft& one : craft) {
            if (most > 0 && count(one) == most) {
                given.push_back({i, one.seat, setup.rules.awards.*award.points});
            }
        }
    }
    return given;
}

} // namespace gloam::hover
