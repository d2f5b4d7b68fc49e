#include "games/curse/bot/throws.hpp"

#include "games/curse/bot/fighting.hpp"
#include "games/curse/bot/places.hpp"

namespace gloam::curse::bot {
namespace {

// The other witch in a plan, and what the bot wants with her.
struct Quarrel {
    const Stranger& other;
    Vec2 mark; // where a throw would meet her
    float distance = 0;
    bool hunting = false;
    bool open = false; // blows are being traded, or soon will be: there is no surprise to lose
};

bool slows(const ChangeSurface& change, const Rules& rules) {
    const auto surface = rules.surfaces.find(trimmed(change.surface));
    return surface && (rules.surfaces[*surface].speed < 1 || !rules.surfaces[*surface].can_run);
}

// Standing, hidden, stunned, caged or mired: she won't be out of a blaze in a hurry.
bool is_pinned(const Stranger& other, const Situation& now) {
    return now.is_lingering(other) || (other.figure && other.figure->stunned) ||
           now.cage_around(other.at) != nullptr || now.is_slow_ground(other.at);
}

// Whether it would hurt or hinder the other, and spare the thrower.
bool serves_against(const ItemRules& item, const Quarrel& quarrel, const Situation& now) {
    const Stranger& other = quarrel.other;
    const auto spares_her = [&](float radius) {
        return quarrel.distance > radius + now.rules.body.radius;
    };
    if (const auto* area = item.effect<AreaDamage>()) {
        return (quarrel.hunting || quarrel.open) && is_pinned(other, now) &&
               spares_her(area->radius);
    }
    if (!quarrel.open || !other.figure) return false;
    const bool is_chase = quarrel.hunting ? now.is_running(other) : !is_pinned(other, now);
    if (const auto* cage = item.effect<RaiseCage>()) return is_chase && spares_her(cage->width / 2);
    if (const auto* change = item.effect<ChangeSurface>()) {
        return is_chase && slows(*change, now.rules) && spares_her(change->radius * 3 / 4);
    }
    return (item.damage > 0 || item.can_stun) && spares_her(now.striking_distance());
}

// A noise beyond someone who hasn't seen her turns that witch's back, and draws her off.
std::optional<Vec2> decoy_mark(const ItemRules& item, const Quarrel& quarrel,
                               const Situation& now) {
    if (item.effect<MakeNoise>() == nullptr || item.effect<AreaDamage>() != nullptr) return {};
    const Stranger& other = quarrel.other;
    if (quarrel.open || other.has_seen_me || !other.poised || now.is_behind(other)) return {};
    const Vec2 way = now.way_to(quarrel.mark);
    return quarrel.mark + (way + right_of(way)) * now.striking_distance();
}

std::optional<Vec2> teleport_mark(const Plan& plan, const std::optional<Quarrel>& quarrel,
                                  const Situation& now) {
    const float range = now.rules.hands.throw_range;
    const auto toward = [&](Vec2 place) { return now.here() + limited(place - now.here(), range); };
    if (const auto* escape = std::get_if<BreakOut>(&plan)) {
        return toward(refuge_from(now.here() - escape->way, now));
    }
    if (!quarrel || !quarrel->open) return std::nullopt;
    const bool far = quarrel->distance > range / 2;
    if (quarrel->hunting) return far ? std::optional(toward(quarrel->mark)) : std::nullopt;
    if (far) return std::nullopt;
    const auto* retreat = std::get_if<Retreat>(&plan);
    return toward(retreat != nullptr ? retreat->refuge : refuge_from(quarrel->mark, now));
}

std::optional<Quarrel> quarrel_in(const Plan& plan, const Situation& now) {
    const Stranger* other = subject_of(plan, now);
    if (other == nullptr) return std::nullopt;
    const Vec2 mark = lead(*other, now);
    const bool hunting = std::holds_alternative<Hunt>(plan);
    const bool open =
        hunting ? hunts_openly(*other, now) && other->has_seen_me
                : now.is_hostile(*other) || (now.is_threat(*other) && now.is_running(*other));
    return Quarrel{*other, mark, glm::distance(now.here(), mark), hunting, open};
}

std::optional<Use> throw_from(std::uint8_t slot, const Plan& plan,
                              const std::optional<Quarrel>& quarrel, const Situation& now) {
    const ItemRules& item = now.rules.items[*now.self.items[slot]];
    if (!item.is_throwable()) return std::nullopt;
    Use use{Use::Kind::toss, slot};
    std::optional<Vec2> mark;
    if (item.effect<Teleport>() != nullptr) {
        mark = teleport_mark(plan, quarrel, now);
    } else if (quarrel && serves_against(item, *quarrel, now)) {
        mark = quarrel->mark;
        use.target = quarrel->other.id;
    } else if (quarrel) {
        mark = decoy_mark(item, *quarrel, now);
    }
    const float range = now.rules.hands.throw_range + now.rules.body.radius;
    if (!mark || !now.is_near(*mark, range) || !now.has_line_to(*mark)) return std::nullopt;
    use.mark = *mark;
    return use;
}

} // namespace

Vec2 lead(const Stranger& target, const Situation& now) {
    return target.place_at(
        now.after(Seconds{now.distance_to(target) / now.rules.hands.throw_speed}));
}

std::optional<Use> best_throw(const Plan& plan, const Situation& now) {
    const auto quarrel = quarrel_in(plan, now);
    const float kept = quarrel && quarrel->hunting ? now.rules.swing_cost() : 0;
    if (now.self.body.stamina < now.rules.throw_cost() + kept) return std::nullopt;
    const auto share = [&](std::size_t slot) {
        return now.rules.items[*now.self.items[slot]].share;
    };
    std::optional<Use> best;
    for (std::uint8_t slot = 0; slot < most_slots; ++slot) {
        if (!now.self.items[slot] || (best && share(slot) >= share(best->slot))) continue;
        if (const auto use = throw_from(slot, plan, quarrel, now)) best = use;
    }
    return best;
}

} // namespace gloam::curse::bot
