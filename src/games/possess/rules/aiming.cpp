// Generous aim: she points roughly, and the rules find whom she means.

#include "games/possess/rules/tick.hpp"

namespace gloam::possess {
namespace {

constexpr float no_aim = 0.05F;     // tiles: an aim shorter than this is none
constexpr float pointer_reach = 6;  // tiles ahead that she is taken to aim when she doesn't
constexpr float tiles_a_radian = 4; // how being off her line counts against being off her pointer
constexpr float under_pointer = 1.2F;
constexpr float beyond_range = 1.5F; // tiles past a move's range in which it still finds a target
constexpr float kept_mark = 0.4F;    // tiles in favour of the marked, so that it doesn't flicker

struct Pointing {
    Vec2 aim{};
    bool is_vague = false; // she isn't aiming, so anyone near will do
};

Pointing pointing_of(const Body& her, const Input& input) {
    if (glm::length(input.aim) > no_aim) return {input.aim, false};
    return {unit_or(input.walk, heading(her.facing)) * pointer_reach, true};
}

// The enemy that best fits her aim, of those that `suit`.
const Body* meant(const Tick& tick, Pointing pointing, float reach, Degrees arc,
                  const auto& suits) {
    const Body& her = tick.her();
    const Body* best = nullptr;
    float least = std::numeric_limits<float>::max();
    for (const Body& enemy : tick.fight.enemies) {
        if (!within(enemy.at, her.at, reach + tick.radius(enemy)) || !suits(enemy)) continue;
        const Vec2 offset = enemy.at - her.at;
        const float distance = glm::length(offset);
        const float turn =
            std::abs(std::atan2(cross(pointing.aim, offset), glm::dot(pointing.aim, offset)));
        const float off_pointer = glm::distance(offset, pointing.aim);
        const float its_width = tick.radius(enemy) / std::max(distance, tick.radius(enemy));
        const bool is_near_aim =
            turn - its_width <= arc.half_radians() || off_pointer < under_pointer;
        if (!pointing.is_vague && !is_near_aim) continue;
        float score = pointing.is_vague ? distance + turn : turn * tiles_a_radian + off_pointer / 2;
        if (enemy.tag == tick.state.soul.marked) score -= kept_mark;
        if (score >= least || !in_sight(tick.room(), her.at, enemy.at)) continue;
        least = score;
        best = &enemy;
    }
    return best;
}

} // namespace

void mark_host(Tick& tick, const Input& input) {
    Soul& soul = tick.state.soul;
    if (soul.cast) return;
    const PossessionRules& possession = tick.rules.possession;
    const Body* host =
        meant(tick, pointing_of(tick.her(), input), possession.reach * tick.perks[Perk::reach],
              possession.aim, [&](const Body& enemy) { return can_be_taken(tick.rules, enemy); });
    soul.marked = host != nullptr ? std::optional(host->tag) : std::nullopt;
}

Vec2 aim_for(const Tick& tick, const Input& input, Move move) {
    const Body& her = tick.her();
    const MoveRules& rules = tick.rules.moves[move];
    const Pointing pointing = pointing_of(her, input);

    // A blink is a way out, so it seeks nobody. One that does no harm follows her feet.
    if (rules.journey && rules.journey->gait == Gait::blink) {
        const bool follows_feet = !rules.volley && !rules.blow && glm::length(input.walk) > no_aim;
        return her.at +
               (follows_feet ? glm::normalize(input.walk) * rules.journey->distance : pointing.aim);
    }
    const Body* target =
        meant(tick, pointing, rules.range + beyond_range, tick.rules.combat.aim_help,
              [&](const Body& enemy) { return !is_away(tick.rules, enemy); });
    if (target == nullptr) return her.at + pointing.aim;
    const float flight = rules.volley ? glm::distance(her.at, target->at) / rules.volley->speed : 0;
    return target->at + target->velocity * flight;
}

} // namespace gloam::possess
