#pragma once

// What the files of the rules share. step.cpp gives the order in which a tick calls them.

#include "games/possess/rules/play.hpp"
#include "games/possess/view/ways.hpp"

namespace gloam::possess {

inline const Room& room_of(const Setup& setup, const State& state) {
    return setup.rooms[state.here().room];
}

struct Tick {
    Tick(const Setup& its_setup, State& its_state)
        : setup(its_setup), rules(setup.rules), state(its_state), fight(state.fight),
          perks(perks_of(state.build, rules.upgrades)) {}

    const Setup& setup;
    const Rules& rules;
    State& state;
    Fight& fight;
    Perks perks;
    Events events;

    [[nodiscard]] const Room& room() const { return room_of(setup, state); }
    [[nodiscard]] const LevelRules& level() const {
        return rules.levels[static_cast<std::size_t>(room().level)];
    }
    [[nodiscard]] Body& her() const { return state.her(); }
    [[nodiscard]] float radius(const Body& body) const { return rules.kinds[body.kind].radius; }
    [[nodiscard]] Tag new_tag() const { return ++state.last_tag; }

    [[nodiscard]] Body* find(Tag tag) const {
        if (her().tag == tag) return &her();
        const auto found = std::ranges::find(fight.enemies, tag, &Body::tag);
        return found == fight.enemies.end() ? nullptr : &*found;
    }

    // Those whom her blows can hurt, or those whom her enemies' can.
    [[nodiscard]] std::span<Body> victims(bool of_hers) const {
        return of_hers ? std::span(fight.enemies) : std::span(&her(), 1);
    }

    void each_body(auto&& visit) const {
        visit(her());
        for (Body& enemy : fight.enemies) visit(enemy);
    }

    void sign(Sign::What what, const Body& body) {
        events.emplace_back(Sign{what, who_is(rules, body)});
    }
    void sign(Sign::What what, Vec2 at, Kind kind = Kind::witch) {
        events.emplace_back(Sign{what, {.kind = kind, .at = at}});
    }
};

// health.cpp
float decay_rate(const Rules& rules, const State& state, const Perks& perks);
float cost_of(const Rules& rules, const Body& body, Move move, const Perks& perks);
void decay(Tick& tick);
void drain(Tick& tick, float health);
void mend(Tick& tick, Body& body, float health);
void fit_health(Tick& tick, Body& body);
void settle_her_fate(Tick& tick);
void end_run(Tick& tick, Ending ending);
void take_sample(Tick& tick);

// possession.cpp
void recharge(Tick& tick, Seconds time);
void possess_or_leave(Tick& tick);
void leave_host(Tick& tick, Left::Way way, float damage = 0);

// aiming.cpp
void mark_host(Tick& tick, const Input& input);
Vec2 aim_for(const Tick& tick, const Input& input, Move move);

// controls.cpp
void keep_presses(Tick& tick, const Input& input);
void obey(Tick& tick, const Input& input);

// acting.cpp
bool is_ready(const Rules& rules, const Body& body, Move move);
void begin_move(Tick& tick, Body& body, Move move, Vec2 goal);
void aim_move(Tick& tick, Body& body, Vec2 goal);
void break_off(Tick& tick, Body& body);
void make_moves(Tick& tick);

// strikes.cpp
Source source_of(const Tick& tick, const Body& body);
void land_blow(Tick& tick, Body& body);
void squeeze(Tick& tick, Body& body);
void unleash(Tick& tick, Body& body);
void lay_hazard(Tick& tick, const Spell& spell, const Source& source, Vec2 at, float facing);

// harm.cpp
void wound(Tick& tick, Body& victim, const Harm& harm, const Source& source, Vec2 way);
void stun(Tick& tick, Body& victim, Seconds time);
void hold_still(const Tick& tick, Body& body, float damage);
void fall(Tick& tick, const Body& body, bool collapsed);
void bury_the_dead(Tick& tick);

// missiles.cpp
void fly_missiles(Tick& tick);
void spring_hazards(Tick& tick);

// walking.cpp
float haste_of(const Tick& tick, const Body& body);
void run_timers(Tick& tick);
void move_bodies(Tick& tick);

// enemies.cpp, tempers.cpp, stalking.cpp and bosses.cpp
void rouse_enemies(Tick& tick);
void lose_temper(Tick& tick, Body& enemy);
std::optional<Move> move_out_of_turn(Tick& tick, Body& enemy);
Seconds rest_after_move(Tick& tick, const Body& enemy);
void stalk(Tick& tick, Body& enemy);
bool can_reach_her(const Tick& tick, const Body& enemy, Move move);
void attack(Tick& tick, Body& enemy, Move move);
void lead_boss(Tick& tick, Body& boss);

// waves.cpp
Body make_body(Tick& tick, Kind kind, Vec2 at);
std::vector<Wave> draw_waves(const Tick& tick);
int fresh_hosts(const Tick& tick);
void call_hosts(Tick& tick, int count, Vec2 near);
void bring_enemies(Tick& tick);

// rooms.cpp
void enter_room(Tick& tick);
void open_doors(Tick& tick);
void go_through_door(Tick& tick);

// offers.cpp
void drop_offer(Tick& tick, Vec2 at);
void pick_up_offer(Tick& tick);
void choose_upgrades(Tick& tick, const Input& input);

// teaching.cpp
void note_what_she_learns(Tick& tick);
Prompt prompt_of(const Setup& setup, const State& state);

// telegraphs.cpp
std::vector<Telegraph> telegraphs_of(const Setup& setup, const State& state);

} // namespace gloam::possess
