#include "games/possess/rules/body.hpp"

namespace gloam::possess {

std::optional<Gait> gait_of(const Rules& rules, const Body& body) {
    if (!body.is_in(Beat::strike) || body.act->grip) return std::nullopt;
    const auto& journey = rules.moves[body.act->move].journey;
    return journey ? std::optional(journey->gait) : std::nullopt;
}

bool is_away(const Rules& rules, const Body& body) { return gait_of(rules, body) >= Gait::leap; }

bool can_be_hit(const Rules& rules, const Body& body) {
    const bool is_coiled = body.act && body.act->grip;
    return body.health > 0 && body.timers.safe <= no_ticks && !is_coiled &&
           gait_of(rules, body) < Gait::dash;
}

bool can_be_taken(const Rules& rules, const Body& body) {
    return is_host(body.kind) && !body.spent && body.health > 0 && !is_away(rules, body);
}

bool is_shielding(const Rules& rules, const Body& body) {
    if (body.act) return rules.moves[body.act->move].shielded && !body.is_in(Beat::recovery);
    return body.temper == Temper::turtling && !body.is_helpless();
}

bool is_fresh_host(const Rules& rules, const Body& body) {
    return is_host(body.kind) && !body.spent && rules.decay_at(body.part()) != Decay::failing;
}

Wear wear_of(const Rules& rules, const Body& body) {
    const Decay decay = rules.decay_at(body.part());
    if (decay == Decay::fresh) return {};
    return decay == Decay::worn ? rules.kinds[body.kind].worn : rules.kinds[body.kind].failing;
}

Who who_is(const Rules& rules, const Body& body) {
    return {body.tag, body.kind, rules.decay_at(body.part()), body.is_her, body.at, body.facing};
}

Area area_of(const Blow& blow, Vec2 at, float facing) {
    return {blow.form, at, facing, blow.reach, blow.width, blow.arc};
}

} // namespace gloam::possess
