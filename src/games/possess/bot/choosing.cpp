#include "games/possess/bot/situation.hpp"

namespace gloam::possess::bot {
namespace {

constexpr float last_breath = 8; // of her own health

// Lower is better, and all that aren't favourites are alike.
std::ptrdiff_t rank_of(const Situation& now, Id<Upgrade> upgrade) {
    const std::vector<std::string>& favourites = now.skill.favourites;
    return std::ranges::find(favourites, now.rules.upgrades.name(upgrade)) - favourites.begin();
}

} // namespace

Input answer_offer(const Situation& now) {
    const View& view = now.view;
    std::optional<std::size_t> best;
    for (std::size_t choice = 0; choice < view.offer.size(); ++choice) {
        if (!has_place_for(view.build, view.offer[choice], now.rules.offers.slots)) continue;
        if (!best || rank_of(now, view.offer[choice]) < rank_of(now, view.offer[*best])) {
            best = choice;
        }
    }
    const Pool& witch = view.clock.witch;
    const bool is_weak = witch.health < now.skill.salvages_below &&
                         witch.health + now.rules.offers.salvage <= witch.most;
    if (!best || is_weak) return {.salvage_offer = true};
    return {.take = static_cast<int>(*best)};
}

std::optional<int> upgrade_to_salvage(const Situation& now) {
    const Build& build = now.view.build;
    if (build.empty() || now.view.clock.witch.health > last_breath) return std::nullopt;
    const auto worst = std::ranges::max_element(
        build, {}, [&](const Held& held) { return rank_of(now, held.upgrade); });
    return static_cast<int>(worst - build.begin());
}

} // namespace gloam::possess::bot
