// Every attack is drawn on the ground before it lands.

#include "games/possess/rules/tick.hpp"

namespace gloam::possess {
namespace {

constexpr float shown_flight = 7; // tiles of a missile's way
constexpr float shown_ring = 1.6F;

// All the ground that a blow will cover as its maker goes `distance` ahead.
Area swept(const Blow& blow, const Body& body, float distance) {
    Area area = area_of(blow, body.at, body.facing);
    if (distance <= 0) return area;
    area.reach += distance;
    const bool keeps_form =
        blow.form == Form::line || (blow.form == Form::cone && distance < blow.reach);
    if (!keeps_form) {
        area.form = Form::line;
        area.width = 2 * blow.reach * std::sin(std::min(blow.arc.half_radians(), pi / 2));
    }
    return area;
}

Area flight_of(const Room& room, const Volley& volley, Vec2 from, float facing) {
    if (volley.spread.value >= 360) return {.at = from, .reach = shown_ring};
    const float length = std::min(volley.range, shown_flight);
    if (volley.count > 1) return {Form::cone, from, facing, length, 0, volley.spread};
    const float clear = room.obstacles.clear_part(from, from + heading(facing) * length, no_gates);
    return {Form::line, from, facing, length * clear, 2 * volley.radius};
}

std::optional<Telegraph> telegraph_of(const Rules& rules, const Room& room, const Body& body) {
    const Act& act = *body.act;
    const MoveRules& move = rules.moves[act.move];
    if (!move.blow && !move.volley) return std::nullopt;
    const bool has_more = !body.is_her && act.strike + 1 < move.strikes;
    if (act.beat == Beat::recovery && !has_more) return std::nullopt;

    Telegraph telegraph{{}, act.progress(), act.left(), body.is_her, !move.blow};
    Vec2 from = body.at;
    float distance = move.journey ? move.journey->distance : 0;
    if (move.journey && move.journey->strikes_on_arrival()) {
        const Seconds flight = move.strike;
        const Seconds wind_up = move.wind_up + (body.is_her ? Seconds() : rules.enemies.tell);
        if (act.beat != Beat::strike) telegraph.left += flight;
        telegraph.progress = saturate(1 - telegraph.left / (wind_up + flight));
        from = act.goal;
        distance = 0;
    } else if (act.beat == Beat::strike) {
        if (!gait_of(rules, body) || !move.blow || body.is_her) return std::nullopt;
        distance *= 1 - act.progress();
        telegraph.progress = 1;
        telegraph.left = {};
    }
    telegraph.area = move.blow ? swept(*move.blow, body, distance)
                               : flight_of(room, *move.volley, from, body.facing);
    telegraph.area.at = from;
    return telegraph;
}

} // namespace

std::vector<Telegraph> telegraphs_of(const Setup& setup, const State& state) {
    std::vector<Telegraph> telegraphs;
    const auto add = [&](const Body& body) {
        if (!body.act) return;
        if (const auto telegraph = telegraph_of(setup.rules, room_of(setup, state), body)) {
            telegraphs.push_back(*telegraph);
        }
    };
    add(state.her());
    std::ranges::for_each(state.fight.enemies, add);
    for (const Hazard& hazard : state.fight.hazards) {
        if (hazard.has_sprung()) continue;
        const Seconds delay = std::max<Seconds>(hazard.spell.delay, one_tick);
        const Seconds left = std::max(delay - Seconds(hazard.age), Seconds());
        telegraphs.push_back({hazard.area, 1 - left / delay, left, hazard.source.hers});
    }
    return telegraphs;
}

} // namespace gloam::possess
