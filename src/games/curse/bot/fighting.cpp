#include "games/curse/bot/fighting.hpp"

#include "games/curse/bot/thrift.hpp"

namespace gloam::curse::bot {
namespace {

// She saves a swing's worth of stamina, if she has her wits about her.
bool can_spare_a_run(const Stranger& other, const Situation& now) {
    constexpr float swings_kept = 1.1F;
    if (is_nearly_dim(now) && !now.is_cursed() && !now.is_hostile(other)) return false;
    return !other.poised || now.has_stamina_for(swings_kept);
}

Gait hunting_gait(const Stranger& prey, const Situation& now) {
    const Rules& rules = now.rules;
    const float distance = now.distance_to(prey);
    const bool in_earshot = distance < rules.walk.noise + now.striking_distance();
    const bool unnoticed = !now.is_watched_by(prey) && !now.is_hostile(prey);
    if (unnoticed && in_earshot && prey.poised && now.is_lingering(prey) && !now.is_desperate()) {
        return Gait::crouch;
    }
    const float pounce = 3 * now.striking_distance();
    const bool unmasked = now.is_desperate() || now.is_hostile(prey);
    const float charge = unmasked ? rules.sight.reach : pounce;
    const bool hurries = is_in_a_hurry(now);
    const bool charges = distance < charge && now.has_line_to(now.place_of(prey));
    return hurries || (charges && can_spare_a_run(prey, now)) ? Gait::run : Gait::walk;
}

// Unseen, she makes for the middle of her prey's back.
Vec2 line_of_attack(const Stranger& prey, const Situation& now) {
    const Vec2 place = now.place_of(prey);
    if (!prey.figure || !prey.poised || now.is_watched_by(prey) || now.is_behind(prey))
        return place;
    return place - heading(prey.figure->facing) * now.rules.melee.reach;
}

bool is_guarding_against_her(const Stranger& prey, const Situation& now) {
    return prey.figure && prey.figure->on_guard && now.is_watched_by(prey);
}

// A blow at a guard would only throw them apart, so she slips round it by the nearer side.
Intent outflank(const Stranger& prey, const Situation& now) {
    constexpr Degrees step_round{70};
    const Vec2 place = now.place_of(prey);
    const float bearing = angle_of(now.here() - place);
    const float side = turn_between(prey.figure->facing, bearing) < 0 ? -1 : 1;
    const Vec2 flank = heading(bearing + side * step_round.radians()) * now.rules.melee.reach;
    return {.goal = place + flank, .gait = Gait::run, .watch = place};
}

// A guard outlasts its swing, so with her wits about her she raises it before the other is in
// reach.
bool should_guard_against(const Stranger& other, const Situation& now) {
    constexpr float raised_within = 1.5F; // striking distances
    const Vec2 way = now.place_of(other) - now.here();
    return now.rules.soul.enabled && other.poised && now.self.guard == no_ticks &&
           glm::length(way) < raised_within * now.striking_distance() &&
           in_arc(way, now.self.body.facing, now.rules.sight.cone);
}

Intent step_back_from(Vec2 foe, const Situation& now) {
    return {.goal = now.here() - now.way_to(foe) * now.striking_distance(), .watch = foe};
}

float blows_to_break(const Cage& cage, const Rules& rules) {
    float health = 0;
    for (const ItemRules& item : rules.items) {
        if (const auto* raised = item.effect<RaiseCage>())
            health = std::max(health, raised->health);
    }
    return std::ceil(cage.soundness * health / std::max(rules.melee.damage, 1.0F));
}

} // namespace

bool hunts_openly(const Stranger& prey, const Situation& now) {
    constexpr float patience = 0.25F; // the part of her time for which she waits for a turned back
    return now.is_hostile(prey) || now.is_desperate() || now.curse_spent() > patience;
}

bool is_in_a_hurry(const Situation& now) {
    constexpr float swings_kept = 3; // for the chase and the fight that are still to come
    return now.is_desperate() && now.has_stamina_for(swings_kept);
}

Intent close_in_on(const Stranger& prey, const Situation& now) {
    const Vec2 place = now.place_of(prey);
    const bool sure = now.can_strike(prey) && now.is_near(place, now.rules.melee.reach);
    const Cage* cage = now.cage_around(place);
    if (cage != nullptr && cage != now.cage_around(now.here()) && !sure) {
        return batter(*cage, -now.way_to(cage->at), now);
    }
    if (prey.poised && is_guarding_against_her(prey, now) &&
        now.is_near(place, 2 * now.striking_distance())) {
        return outflank(prey, now);
    }
    const bool exposed = now.is_watched_by(prey) && now.is_near(place, now.striking_distance());
    if (exposed && prey.poised && !now.can_swing()) return step_back_from(place, now);
    Intent intent{.gait = hunting_gait(prey, now), .strike = sure};
    if (now.is_near(place, now.rules.sight.reach)) intent.watch = place;
    // Walking on into someone whom she can already reach would only show her own back.
    const bool toe_to_toe = prey.figure && sure && now.is_lingering(prey);
    if (!toe_to_toe) intent.goal = line_of_attack(prey, now);
    return intent;
}

// With her wits about her she backs away, and turns to run only when there is room to.
Intent get_away_from(const Stranger& foe, Vec2 refuge, const Situation& now) {
    const Vec2 place = now.place_of(foe);
    const bool chased = now.is_threat(foe) || now.is_running(foe);
    // A cool head runs only from what she can't outwalk.
    const bool pressed =
        !foe.poised || now.is_running(foe) || now.is_near(place, 2 * now.striking_distance());
    const bool runs = chased && pressed && now.is_near(place, now.rules.walk.noise);
    Intent intent{.goal = refuge,
                  .gait = runs && can_spare_a_run(foe, now) ? Gait::run : Gait::walk,
                  .pursuer = place};
    if ((foe.poised || !chased) && now.is_near(place, now.rules.walk.noise)) intent.watch = place;
    return intent;
}

// She starts only on bars that she can hope to break, and otherwise gets her breath back.
Intent batter(const Cage& cage, Vec2 way, const Situation& now) {
    const Rules& rules = now.rules;
    const Vec2 bar = cage.at + way * cage.bars_radius();
    const bool inside = within(now.here(), cage.at, cage.bars_radius());
    const float arm_length = rules.melee.reach / 2;
    const Vec2 stance = bar + way * (inside ? -arm_length : arm_length);
    const float in_potion = now.potion_slot() ? now.self.most_stamina(rules) : 0;
    const float needed = blows_to_break(cage, rules) * rules.swing_cost() - in_potion;
    const bool can_hope = now.self.body.stamina >= std::min(needed, rules.body.stamina);
    const bool lined_up = now.is_near(bar, rules.melee.reach - Cage::thickness) &&
                          in_arc(bar - now.here(), now.self.body.facing, rules.melee.arc);
    Intent intent{.strike = can_hope && lined_up};
    if (!now.is_near(stance, arm_length / 2)) intent.goal = stance;
    if (can_hope || !inside) intent.watch = bar + (inside ? way : -way);
    return intent;
}

// A swing lands sooner than most can react to it, so she times hers by the other's approach.
bool must_parry(const Situation& now) {
    // With twice the Soul Energy and no time to lose, she would rather take the blow.
    if (now.rules.soul.enabled && now.is_cursed()) return false;
    return std::ranges::any_of(now.strangers.all(), [&](const Stranger& other) {
        return now.is_watched_by(other) && now.is_threat(other) &&
               (now.can_strike(other) || should_guard_against(other, now));
    });
}

} // namespace gloam::curse::bot
