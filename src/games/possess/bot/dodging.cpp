// It imagines walking each way for a moment, and takes the safest that is nearest to its wish.

#include "games/possess/bot/situation.hpp"

namespace gloam::possess::bot {
namespace {

constexpr int ways = 12;
constexpr float horizon = 0.6F; // seconds
constexpr int glances = 6;      // within that
constexpr float margin = 0.2F;  // tiles
constexpr float detour_cost = 0.15F;

// A straight walk that takes the whole horizon.
struct Walk {
    Vec2 from{};
    Vec2 to{};

    [[nodiscard]] Vec2 at(float time) const { return glm::mix(from, to, saturate(time / horizon)); }
};

// Being deep in a danger is worse than being at its edge, which shows the way out.
float danger_at_depth(float depth) { return depth > 0 ? 1 + depth / 2 : 0; }

float worst_of_glances(const auto& danger_at) {
    float worst = 0;
    for (int glance = 1; glance <= glances; ++glance) {
        worst = std::max(worst, danger_at(horizon * static_cast<float>(glance) / glances));
    }
    return worst;
}

bool is_noticed(const Situation& now, const Telegraph& telegraph) {
    if (telegraph.hers || telegraph.is_aim) return false;
    return telegraph.progress * telegraph.left >= (1 - telegraph.progress) * now.skill.reaction;
}

float danger_of(const Situation& now, const Walk& walk) {
    const float room = now.her().radius + margin;
    float danger = 0;
    for (const Telegraph& telegraph : now.view.telegraphs) {
        if (!is_noticed(now, telegraph)) continue;
        const Vec2 place = walk.at(std::max(telegraph.left.count(), horizon / glances));
        danger += danger_at_depth(room - telegraph.area.distance_to(place));
    }
    for (const MissileSeen& missile : now.view.missiles) {
        if (missile.hers) continue;
        const Vec2 start = missile.at - walk.from;
        const Vec2 end = missile.at + missile.velocity * horizon - walk.to;
        const float miss = glm::length(glm::mix(start, end, fraction_along(start, end, {})));
        danger += danger_at_depth(room + missile.radius - miss);
    }
    for (const HazardSeen& hazard : now.view.hazards) {
        if (hazard.hers || !hazard.sprung) continue;
        danger += worst_of_glances([&](float time) {
            Area area = hazard.area;
            area.reach += hazard.growth * time;
            area.facing += hazard.spin * time;
            return danger_at_depth(room - area.distance_to(walk.at(time))) * (1 - time / 2);
        });
    }
    return danger;
}

} // namespace

void dodge(const Situation& now, Input& input) {
    const View& view = now.view;
    if (view.telegraphs.empty() && view.missiles.empty() && view.hazards.empty()) return;
    const Figure& her = now.her();
    const float stride = now.rules.kinds[her.kind].speed * horizon;
    const float pace = her.doing || input.basic ? now.rules.moves[view.basic.move].pace : 1;
    if (danger_of(now, {her.at, her.at + input.walk * stride * pace}) == 0) return;

    const Vec2 wish = input.walk;
    const float dodging_pace = her.doing ? now.rules.moves[her.doing->move].pace : 1;
    float least = danger_of(now, {her.at, her.at}) + detour_cost * glm::length(wish);
    input.walk = {};
    for (int i = 0; i < ways; ++i) {
        const Vec2 way = heading(full_turn * static_cast<float>(i) / ways);
        const Vec2 end = stepped(now.room, her.at, way * stride * dodging_pace, her.radius);
        const float cost = danger_of(now, {her.at, end}) + detour_cost * glm::distance(way, wish);
        if (cost >= least) continue;
        least = cost;
        input.walk = way;
    }
    if (input.walk == Vec2()) return;
    input.basic = input.basic && now.rules.moves[view.basic.move].volley && least < 1;
    input.special = her.kind == Kind::witch && least >= 1;
}

} // namespace gloam::possess::bot
