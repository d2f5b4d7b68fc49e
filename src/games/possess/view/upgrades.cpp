#include "games/possess/view/upgrades.hpp"

#include <algorithm>
#include <utility>

namespace gloam::possess {
namespace {

// However a build is stacked, nothing is multiplied or divided by more than this.
constexpr float greatest_factor = 20;

} // namespace

Perks perks_of(const Build& build, const Named<Upgrade>& upgrades) {
    Perks perks;
    for (std::size_t i = 0; i < perks.values.size(); ++i) {
        perks.values[i] = multiplies(static_cast<Perk>(i)) ? 1 : 0;
    }
    for (const Held& held : build) {
        for (const Boon& boon : upgrades[held.upgrade].boons) {
            float& perk = perks[boon.perk];
            for (int stack = 0; stack < held.stacks; ++stack) {
                perk = multiplies(boon.perk)
                           ? std::clamp(perk * boon.by, 1 / greatest_factor, greatest_factor)
                           : perk + boon.by;
            }
        }
    }
    return perks;
}

bool has_place_for(const Build& build, Id<Upgrade> upgrade, int slots) {
    return std::cmp_less(build.size(), slots) ||
           std::ranges::count(build, upgrade, &Held::upgrade) > 0;
}

} // namespace gloam::possess
