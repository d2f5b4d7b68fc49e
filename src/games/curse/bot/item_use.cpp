#include "games/curse/bot/item_use.hpp"

#include "games/curse/bot/thrift.hpp"
#include "games/curse/bot/throws.hpp"
#include "games/curse/view/soul.hpp"

namespace gloam::curse::bot {
namespace {

bool needs_potion(const Plan& plan, const Situation& now) {
    constexpr float badly_hurt = 0.5F;
    const Self& felt = now.news.self;
    // What she felt a moment ago may have been cured since.
    if (felt.bleeding > no_ticks && now.self.bleeding > no_ticks) {
        return now.rules.curse.bleeds_for - felt.bleeding >= now.skill.panic;
    }
    if (now.rules.soul.enabled) return is_dim(now) && is_below(now.rules.soul.dim, felt, now.rules);
    const float health = std::max(felt.health, now.self.health);
    if (health <= badly_hurt * now.self.most_health(now.rules)) return true;
    const Stranger* other = subject_of(plan, now);
    const bool pressed =
        now.is_desperate() || std::holds_alternative<BreakOut>(plan) ||
        (other != nullptr && other->poised && (now.is_cursed() || now.is_hostile(*other)));
    constexpr float dash_and_swing = 1.5F;
    return pressed && !now.has_stamina_for(now.is_cursed() ? dash_and_swing : 1);
}

std::uint8_t commonest_slot(const Situation& now) {
    const auto& items = now.self.items;
    const auto* commonest = std::ranges::max_element(
        items, {}, [&](const auto& kind) { return kind ? now.rules.items[*kind].share : -1; });
    return static_cast<std::uint8_t>(commonest - items.begin());
}

} // namespace

std::optional<Use> item_to_use(const Plan& plan, const Situation& now, Seconds interval) {
    const auto potion = now.potion_slot();
    if (potion && needs_potion(plan, now)) return Use{Use::Kind::drink, *potion};
    if (now.self.hands_full && !potion && std::holds_alternative<Fetch>(plan)) {
        return Use{Use::Kind::drop, commonest_slot(now)};
    }
    const bool thinks_of_it =
        !now.random.chance(std::pow(1 - now.skill.resource, interval.count()));
    return thinks_of_it && !now.self.body.is_stunned() ? best_throw(plan, now) : std::nullopt;
}

} // namespace gloam::curse::bot
