#include "games/curse/rules/tick.hpp"

namespace gloam::curse {
namespace {

// Health and stamina keep their fractions as their limits change.
void set_cursed(Witch& witch, bool cursed, const Rules& rules) {
    const float before = witch.strength(rules);
    witch.cursed = cursed;
    witch.health *= witch.strength(rules) / before;
    witch.body.stamina *= witch.strength(rules) / before;
    witch.curse_left = witch.curse_time = no_ticks;
}

// Fewer players are harder to find, so her time grows as they fall.
Ticks time_to_kill(const CurseRules& curse, const State& state) {
    const auto seats = std::ssize(state.witches);
    const auto fallen = seats - std::ranges::count_if(state.witches, &Witch::is_alive);
    const float thinned =
        seats > 2 ? static_cast<float>(fallen) / static_cast<float>(seats - 2) : 0;
    return ticks(curse.first_time + (curse.last_time - curse.first_time) * thinned);
}

std::vector<Seat> due_a_turn(const State& state) {
    const auto& turns = state.story->turns;
    std::vector<Seat> due;
    for (const Witch& witch : state.witches) {
        const bool just_had_it = !turns.empty() && turns.back().player == witch.seat;
        if (witch.is_alive() && !witch.had_turn && !just_had_it) due.push_back(witch.seat);
    }
    return due;
}

bool is_kill_by(const Death& death, Seat seat) { return death.by == seat && death.player != seat; }

void sense_heartbeat(Tick& tick, const Witch& hunter) {
    const CurseRules& curse = tick.rules.curse;
    const bool desperate =
        seconds(hunter.curse_left) <= seconds(hunter.curse_time) * curse.heartbeat_part;
    if (!desperate || hunter.curse_left % ticks(curse.heartbeat_every) != no_ticks) return;
    const Witch& prey = *std::ranges::min_element(tick.state.witches, {}, [&](const Witch& other) {
        const bool counts = other.is_alive() && other.seat != hunter.seat;
        return counts ? length_squared(other.body.at - hunter.body.at)
                      : std::numeric_limits<float>::infinity();
    });
    tick.sound(Noise::Kind::heartbeat, prey.body.at, 0, hunter.seat);
}

Turn::Ending ending_of(const Turn& turn, const State& state) {
    auto ending = Turn::Ending::none;
    for (const Death& death : state.story->deaths) {
        if (death.when != state.time) continue;
        if (is_kill_by(death, turn.player)) return Turn::Ending::killed;
        if (death.player != turn.player) continue;
        ending =
            death.cause->kind == Harm::Kind::timer ? Turn::Ending::ran_out : Turn::Ending::died;
    }
    return ending;
}

} // namespace

// Nobody is cursed again until every living player has had a turn, and nobody twice running.
void curse_someone(const Rules& rules, State& state) {
    if (due_a_turn(state).empty()) {
        for (Witch& witch : state.witches) witch.had_turn = false;
    }
    const std::vector<Seat> due = due_a_turn(state);
    Witch& witch = state.witches[state.random.pick(due)];
    set_cursed(witch, true, rules);
    witch.had_turn = true;
    witch.curse_left = witch.curse_time = time_to_kill(rules.curse, state);
    state.story.edit().turns.push_back({witch.seat, state.time});
}

// A kill on her very last tick still saves her.
void run_curse_clock(Tick& tick) {
    Witch& hunter = tick.state.witches[tick.state.story->turns.back().player];
    if (!count_down(hunter.curse_left)) {
        sense_heartbeat(tick, hunter);
        return;
    }
    const bool has_killed = std::ranges::any_of(tick.state.witches, [&](const Witch& other) {
        return other.doom && is_kill_by(*other.doom, hunter.seat);
    });
    if (!has_killed && !hunter.doom) hunter.doom = Death{hunter.seat, {}, Harm{Harm::Kind::timer}};
}

void pass_curse(Tick& tick) {
    State& state = tick.state;
    const Turn::Ending ending = ending_of(state.story->turns.back(), state);
    if (ending == Turn::Ending::none && !state.outcome) return;
    Turn& turn = state.story.edit().turns.back();
    turn.until = state.time;
    turn.ending = ending;
    Witch& former = state.witches[turn.player];
    if (former.is_alive()) {
        set_cursed(former, false, tick.rules);
        tick.tell(former, Deed::Kind::uncursed);
    }
    if (state.outcome) return;
    curse_someone(tick.rules, state);
    tick.tell(state.witches[state.story->turns.back().player], Deed::Kind::cursed);
}

} // namespace gloam::curse
