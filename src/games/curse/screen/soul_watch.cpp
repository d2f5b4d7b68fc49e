#include "games/curse/screen/soul_watch.hpp"

#include "stage/camera.hpp"

namespace gloam::curse {
namespace {

SoulNews news_of(Ebb ebb) {
    if (ebb == Ebb::spent) return SoulNews::spent;
    return ebb == Ebb::haunted ? SoulNews::haunted : SoulNews::dim;
}

bool has_late_potions(const Rules& rules) {
    return rules.soul.late_potions > 0 &&
           std::ranges::any_of(rules.items, [](const ItemRules& item) {
               return !item.is_throwable() && item.share > 0;
           });
}

// It deepens from the dim mark down, and again at the spent one.
float darkness_of(const Self& witch, const Rules& rules) {
    constexpr float before_spent = 0.4F; // of the way from one darkness to the other
    const SoulRules& soul = rules.soul;
    if (is_below(soul.spent, witch, rules)) return soul.spent_darkness;
    if (!is_below(soul.dim, witch, rules)) return 0;
    const float sunk = 1 - witch.health / (soul.dim * witch.most_health(rules));
    return glm::mix(soul.dim_darkness, soul.spent_darkness, before_spent * sunk);
}

} // namespace

SoulTelling telling_of(SoulNews news, const SoulRules& soul) {
    switch (news) {
    case SoulNews::dim:
        return {"soul_dim", "curse/art/hud/soul_dim", "Dim: only a potion or a kill restores you"};
    case SoulNews::haunted:
        return {"soul_haunted", "curse/art/hud/soul_haunted",
                "Haunted: not every footstep is real"};
    case SoulNews::spent:
        return {"soul_spent", "curse/art/hud/soul_spent",
                soul.spent_can_run ? "Spent: the dark closes in" : "Spent: you can no longer run"};
    case SoulNews::refilled: return {"soul_refilled", "curse/art/hud/soul", "Your soul is whole"};
    case SoulNews::potions:
        return {"late_potions", "curse/art/items/potion", "New potions lie far from everyone"};
    }
    return {};
}

std::vector<SoulNews> SoulWatch::take(const View& view, const Rules& rules) {
    constexpr Ticks longest_gap = ticks(Seconds{1});
    constexpr float more_than_rest = 0.08F;
    const Self& self = view.self;
    if (!rules.soul.enabled || !self.is_alive()) return {};
    const Ebb ebb = ebb_of(self, rules);
    const float part = self.health / self.most_health(rules);
    const Ticks potions = ticks(rules.soul.potions_after);
    std::vector<SoulNews> news;
    if (seat_ == self.seat && view.time >= time_ && view.time - time_ <= longest_gap) {
        if (ebb > ebb_) news.push_back(news_of(ebb));
        if (part > part_ + more_than_rest) news.push_back(SoulNews::refilled);
        if (time_ < potions && view.time >= potions && has_late_potions(rules))
            news.push_back(SoulNews::potions);
    }
    seat_ = self.seat;
    time_ = view.time;
    ebb_ = ebb;
    part_ = part;
    return news;
}

void Gloom::advance(const Self& viewer, const Self& subject, const Rules& rules, Seconds elapsed) {
    const float lost = 1 - cone_of(subject, rules).value / rules.sight.cone.value;
    darkness = eased(darkness, darkness_of(viewer, rules), elapsed, Seconds{1.5F});
    narrowing = eased(narrowing, lost, elapsed, Seconds{0.6F});
}

} // namespace gloam::curse
