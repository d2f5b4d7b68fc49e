// The course of a move: wind-up, strike and recovery. It is the same whoever makes it.

#include "games/possess/rules/tick.hpp"

namespace gloam::possess {
namespace {

constexpr float landing_search = 2.5F; // tiles from its aim in which a journey may end
constexpr float short_lunge = 2.5F;    // one of no more tiles than this stops at its first victim

// A standing blow is over with its telegraph, however long its swing takes to finish.
constexpr Ticks blow_lasts{3};

Ticks hastened(const Tick& tick, const Body& body, Seconds time) {
    return std::max(ticks(time / haste_of(tick, body)), one_tick);
}

void announce(Tick& tick, const Body& body, Moved::Moment moment, float cost = 0) {
    const Act& act = *body.act;
    Moved moved{who_is(tick.rules, body), act.move, moment, act.strike, std::nullopt, cost};
    if (const auto& blow = tick.rules.moves[act.move].blow) {
        moved.area = area_of(*blow, body.at, body.facing);
    }
    tick.events.emplace_back(moved);
}

void begin_beat(Act& act, Beat beat, Ticks length) {
    act.beat = beat;
    act.elapsed = no_ticks;
    act.length = length;
}

// A leap or a blink crosses chasms and low things, but only a burrow goes under walls.
Vec2 landing_place(const Tick& tick, const Body& body, const Journey& journey, Vec2 goal) {
    Vec2 end = body.at + limited(goal - body.at, journey.distance);
    if (journey.gait != Gait::burrow) {
        const float clear = tick.room().obstacles.clear_part(body.at, end, no_gates);
        if (clear < 1) end = glm::mix(body.at, end, clear) - heading(body.facing) * slim_body;
    }
    return footing_near(tick.room(), end, tick.radius(body), landing_search).value_or(body.at);
}

void begin_strike(Tick& tick, Body& body) {
    Act& act = *body.act;
    const MoveRules& move = tick.rules.moves[act.move];
    begin_beat(act, Beat::strike, std::max(ticks(move.strike), one_tick));
    act.from = body.at;
    act.struck.clear();
    announce(tick, body, Moved::Moment::struck);
    if (move.journey && move.journey->strikes_on_arrival()) return;
    unleash(tick, body);
    if (move.journey) act.goal = body.at + heading(body.facing) * move.journey->distance;
}

void travel(Tick& tick, Body& body, const Journey& journey) {
    const Act& act = *body.act;
    if (journey.strikes_on_arrival()) {
        body.at = glm::mix(act.from, act.goal, act.progress());
        return;
    }
    const bool is_stopped = journey.distance <= short_lunge && !act.struck.empty();
    if (is_stopped || body.timers.snared > no_ticks) return;
    const Vec2 stride =
        heading(body.facing) * journey.distance / static_cast<float>(act.length.count());
    body.at = stepped(tick.room(), body.at, stride, tick.radius(body));
}

void go_on_striking(Tick& tick, Body& body) {
    Act& act = *body.act;
    const MoveRules& move = tick.rules.moves[act.move];
    if (act.grip) {
        squeeze(tick, body);
    } else {
        if (move.journey) travel(tick, body, *move.journey);
        const bool is_live = move.journey ? !is_away(tick.rules, body) : act.elapsed <= blow_lasts;
        if (is_live) land_blow(tick, body);
    }
    if (act.elapsed < act.length) return;
    if (is_away(tick.rules, body)) {
        announce(tick, body, Moved::Moment::landed);
        land_blow(tick, body);
        unleash(tick, body);
    }
    act.grip.reset();
    const bool goes_on = !body.is_her && act.strike + 1 < move.strikes;
    begin_beat(act, Beat::recovery, hastened(tick, body, goes_on ? move.between : move.recovery));
}

// An enemy sees a combo through. Hers goes on only if she asks again before she has recovered.
void recover(Tick& tick, Body& body) {
    Act& act = *body.act;
    const MoveRules& move = tick.rules.moves[act.move];
    Ticks& press = tick.state.presses.basic;
    if (act.strike + 1 < move.strikes && act.elapsed >= hastened(tick, body, move.between) &&
        (!body.is_her || press > no_ticks)) {
        if (body.is_her) press = no_ticks;
        ++act.strike;
        begin_strike(tick, body);
    } else if (act.elapsed >= act.length) {
        body.act.reset();
    }
}

} // namespace

bool is_ready(const Rules& rules, const Body& body, Move move) {
    const bool is_special = move == rules.kinds[body.kind].special;
    return (is_special ? body.timers.special : body.timers.basic) <= no_ticks;
}

// An enemy takes aim first, which is her warning. She has aimed already.
void begin_move(Tick& tick, Body& body, Move move, Vec2 goal) {
    const MoveRules& rules = tick.rules.moves[move];
    const Ticks tell = body.is_her ? no_ticks : ticks(tick.rules.enemies.tell);
    body.act = Act{.move = move, .length = tell + hastened(tick, body, rules.wind_up)};
    aim_move(tick, body, goal);

    const bool is_special = move == tick.rules.kinds[body.kind].special;
    (is_special ? body.timers.special : body.timers.basic) = ticks(rules.cooldown);
    const float cost = cost_of(tick.rules, body, move, tick.perks);
    if (cost > 0) drain(tick, cost);
    announce(tick, body, Moved::Moment::wound_up, cost);
}

void aim_move(Tick& tick, Body& body, Vec2 goal) {
    const MoveRules& move = tick.rules.moves[body.act->move];
    body.facing = angle_of(unit_or(goal - body.at, heading(body.facing)));
    body.act->goal = move.journey && move.journey->strikes_on_arrival()
                         ? landing_place(tick, body, *move.journey, goal)
                         : body.at + limited(goal - body.at, move.range);
}

void break_off(Tick& tick, Body& body) {
    if (body.is_in(Beat::wind_up)) announce(tick, body, Moved::Moment::spoiled);
    body.act.reset();
    body.mind.plan.reset();
}

void make_moves(Tick& tick) {
    tick.each_body([&](Body& body) {
        if (!body.act || body.health <= 0 || body.timers.frozen > no_ticks) return;
        Act& act = *body.act;
        ++act.elapsed;
        switch (act.beat) {
        case Beat::wind_up:
            if (act.elapsed >= act.length) begin_strike(tick, body);
            break;
        case Beat::strike: go_on_striking(tick, body); break;
        case Beat::recovery: recover(tick, body); break;
        }
    });
}

} // namespace gloam::possess
