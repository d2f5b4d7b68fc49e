// When to change bodies, and for which.

#include "games/possess/bot/situation.hpp"

namespace gloam::possess::bot {
namespace {

constexpr float health_a_tile = 9; // what it will give up for a host that is nearer
constexpr float nearly_charged = 0.85F;
constexpr Seconds last_moment{1.5F};
constexpr float one_blow = 14; // health: a host with less won't survive the next hit
constexpr float close_by = 4;

bool wants_host(const Situation& now) {
    if (!now.skill.possesses || now.view.where.doors_open) return false;
    const auto& host = now.view.clock.host;
    return !host || (now.attention.on_clock && host->part() <= now.skill.leaves_at);
}

} // namespace

const Figure* host_to_take(const Situation& now) {
    if (!wants_host(now) || now.view.possession.charge < nearly_charged) return nullptr;
    const Figure* best = nullptr;
    float greatest = std::numeric_limits<float>::lowest();
    for (const Figure& enemy : now.enemies()) {
        if (!enemy.takeable || enemy.decay == Decay::failing) continue;
        const float walk = std::max(now.distance_to(enemy) - now.view.possession.reach, 0.0F);
        const float worth = enemy.pool.part() * 100 + enemy.pool.health / 4 - walk * health_a_tile;
        if (worth <= greatest) continue;
        greatest = worth;
        best = &enemy;
    }
    return best;
}

// It settles for another that is marked, if that one will do.
Input go_for_host(const Situation& now, const Figure& host) {
    const Figure* marked = now.view.marked();
    const bool will_do = marked != nullptr && (marked == &host || marked->decay == Decay::fresh);
    const bool is_in_reach =
        now.distance_to(host) < now.view.possession.reach - 1 && now.sees(host);
    return {.walk = is_in_reach ? Vec2() : now.way_to(host.at),
            .aim = host.at - now.her().at,
            .possess = will_do && now.view.possession.charge >= 1};
}

bool must_get_out(const Situation& now) {
    const Clock& clock = now.view.clock;
    if (!clock.host || !now.attention.on_clock) return false;
    const auto is_close = [&](const Figure& enemy) { return now.distance_to(enemy) < close_by; };
    return clock.left < last_moment ||
           (now.her().decay == Decay::failing && clock.host->health + clock.shield < one_blow &&
            std::ranges::any_of(now.enemies(), is_close));
}

} // namespace gloam::possess::bot
