#include "games/hover/bot/abilities.hpp"

namespace gloam::hover::bot {
namespace {

// Half the width of a screen: it takes no shot that a person would have no chance to line up.
constexpr float rocket_range = 14;

// Seconds before a blow at which it is time to answer it.
constexpr float last_moment = 0.2F;

constexpr std::array all_ways{Way::ahead, Way::right, Way::back, Way::left};

Vec2 direction_of(Way way, const Situation& now) {
    return heading(now.self.motion.facing + static_cast<float>(way) * pi / 2);
}

float dash_length(const Situation& now) {
    return now.rules.dash.speed * now.rules.dash.lasts.count();
}

// The dash nearest to a direction, if it is within `most` radians of it and has `room` tiles clear.
std::optional<Way> dash_toward(Vec2 wanted, float most, float room, const Situation& now) {
    const Way way = std::ranges::max(
        all_ways, {}, [&](Way one) { return glm::dot(direction_of(one, now), wanted); });
    const Vec2 direction = direction_of(way, now);
    if (glm::dot(direction, unit_or(wanted, {})) < std::cos(most)) return std::nullopt;
    if (!now.can_drive_to(now.here() + direction * room)) return std::nullopt;
    return way;
}

// From here to where something at that speed would meet a craft. Each guess mends the last.
Vec2 offset_to_meet(const Craft& target, float speed, const Situation& now) {
    constexpr int guesses = 3;
    const Vec2 direct = target.motion.at - now.here();
    Vec2 offset = direct;
    for (int i = 0; i < guesses; ++i) {
        offset = direct + target.motion.velocity * now.skill.lead * glm::length(offset) / speed;
    }
    return offset;
}

// The same for a rocket, if the craft is in range, and will have no shield or spikes by then.
std::optional<Vec2> shot_at(const Craft& target, const Situation& now) {
    if (!within(target.motion.at, now.here(), rocket_range)) return std::nullopt;
    const Vec2 offset = offset_to_meet(target, now.rules.rocket.speed, now);
    const float flight = glm::length(offset) / now.rules.rocket.speed;
    if (now.lasts(target.immunity, flight) || now.lasts(target.spikes, flight)) return std::nullopt;
    return offset;
}

} // namespace

std::optional<float> aim_at(const Craft& target, const Situation& now) {
    const auto shot = shot_at(target, now);
    if (!shot || !now.can_see(now.here() + *shot)) return std::nullopt;
    return angle_of(*shot);
}

bool has_shot(float angle, const Situation& now) {
    const Vec2 line = heading(angle);
    return std::ranges::any_of(now.rivals, [&](const Craft& rival) {
        const auto shot = shot_at(rival, now);
        return shot && glm::dot(*shot, line) > 0 &&
               std::abs(cross(*shot, line)) < now.rules.craft.radius / 2 &&
               now.can_see(now.here() + *shot);
    });
}

bool has_jab(const Situation& now) {
    const float reach = 2 * now.rules.craft.radius + now.rules.spikes.length;
    const float wait = now.rules.spikes.slide.count() + last_moment;
    return std::ranges::any_of(now.rivals, [&](const Craft& rival) {
        return !now.lasts(rival.immunity, wait) &&
               will_meet(rival.motion, now.self.motion, reach, wait) &&
               now.can_see(rival.motion.at);
    });
}

bool has_someone_to_burn(const Situation& now) {
    constexpr float foresight = 0.5F;   // seconds
    constexpr float near_enough = 1.5F; // tiles
    const Motion flame{.at = now.here()};
    return std::ranges::any_of(now.rivals, [&](const Craft& rival) {
        const bool approaches = glm::dot(flame.at - rival.motion.at, rival.motion.velocity) > 0;
        return approaches && !now.lasts(rival.immunity, foresight) &&
               will_meet(rival.motion, flame, near_enough, foresight) &&
               now.can_see(rival.motion.at);
    });
}

const Motion* incoming_rocket(const Situation& now) {
    if (now.lasts(now.self.immunity, last_moment)) return nullptr;
    const float reach = 1.2F * (now.rules.craft.radius + now.rules.rocket.radius);
    const auto found = std::ranges::find_if(now.rockets, [&](const Motion& rocket) {
        return will_meet(rocket, now.self.motion, reach, last_moment) && now.can_see(rocket.at);
    });
    return found == now.rockets.end() ? nullptr : &*found;
}

// It tries first the side of the rocket's line that it is already on.
std::optional<Way> dash_from(const Motion& rocket, const Situation& now) {
    Vec2 aside = right_of(rocket.velocity);
    if (glm::dot(aside, now.here() - rocket.at) < 0) aside = -aside;
    const float room = dash_length(now) / 2;
    const auto way = dash_toward(aside, pi / 4, room, now);
    return way ? way : dash_toward(-aside, pi / 4, room, now);
}

std::optional<Way> dash_across_flames(const Situation& now) {
    const float wait = last_moment / 2;
    const float reach = now.rules.craft.radius + now.rules.flame.radius;
    const auto burns = [&](Vec2 flame) {
        return will_meet(now.self.motion, {.at = flame}, reach, wait);
    };
    if (now.lasts(now.self.immunity, wait) || std::ranges::none_of(now.flames, burns)) {
        return std::nullopt;
    }
    return dash_toward(now.velocity(), pi / 4, dash_length(now) / 2, now);
}

std::optional<Way> dash_at(const Craft& quarry, const Situation& now) {
    constexpr float lined_up = 0.2F; // radians
    const Vec2 offset = offset_to_meet(quarry, now.rules.dash.speed, now);
    const float distance = glm::length(offset);
    const float length = dash_length(now);
    if (!within(quarry.motion.at, now.here(), rocket_range)) {
        if (!now.flames.empty()) return std::nullopt; // it may be needed to cross them
        return dash_toward(quarry.motion.at - now.here(), lined_up, 2 * length, now);
    }
    const bool can_jab = now.has_spikes() || now.lasts(now.self.spikes, 2 * last_moment);
    if (!can_jab || quarry.spikes.is_on(now.time)) return std::nullopt;
    if (distance < length / 2 || distance > length) return std::nullopt;
    return dash_toward(offset, lined_up, distance, now);
}

} // namespace gloam::hover::bot
