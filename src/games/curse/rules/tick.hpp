#pragma once

// The parts of `step`, and what they share.

#include "games/curse/rules/state.hpp"

namespace gloam::curse {

struct Tick {
    const Setup& setup;
    State& state;
    const Rules& rules = setup.rules;
    const Land& land = setup.land;
    std::vector<Event> events{};

    [[nodiscard]] Footing footing() const { return {setup, state.terrain}; }
    [[nodiscard]] Look look_of(Seat seat) const { return setup.seats[seat].look; }
    [[nodiscard]] bool is_clear(Vec2 from, Vec2 to) const {
        return land.obstacles.is_clear(from, to, state.terrain.open);
    }

    void tell(const Witch& witch, Deed::Kind deed, ItemKind item = {}) {
        events.emplace_back(Deed{deed, witch.seat, item});
    }
    void show(Spectacle::Kind kind, const Witch& witch) {
        events.emplace_back(Spectacle{kind, witch.body.at, look_of(witch.seat)});
    }
    void sound(Noise::Kind kind, Vec2 at, float range, std::optional<Seat> by = {}) {
        events.emplace_back(Noise{kind, at, range, rules.noise.wave, {}, by});
    }

    // A step or a landing, which carries and lasts as the surface under it has it.
    [[nodiscard]] Noise ground_noise(Noise::Kind kind, Vec2 at, float range,
                                     std::optional<Seat> by = {}) const {
        const Surface surface = footing().surface_at(at);
        const float volume = rules.surfaces[surface].volume;
        return {kind, at, range * volume, rules.noise.wave * volume, surface, by};
    }
    void sound_on_ground(Noise::Kind kind, Vec2 at, float range, std::optional<Seat> by = {}) {
        events.emplace_back(ground_noise(kind, at, range, by));
    }
};

using Inputs = std::span<const Input>;

// walking.cpp
void move_witches(Tick& tick, Inputs inputs);
bool ends_a_stride(float& stride, const Body& body, const Rules& rules); // a foot falls this tick
void make_room(Tick& tick); // moves aside whoever a door or a cage has just closed on

// places.cpp
void work_doors(Tick& tick, Inputs inputs);
void topple_stacks_near(Tick& tick, Vec2 from, Vec2 to, float reach);
void hide_witches(Tick& tick);
void blow_cover(Tick& tick, Witch& witch);

// melee.cpp
void swing_crystals(Tick& tick, Inputs inputs);

// rewind.cpp
void remember_stances(State& state);
Ticks lag_of(const Input& input, Ticks now);
Body as_seen(const Witch& target, const Witch& attacker, const State& state);

// items.cpp
void use_items(Tick& tick, Inputs inputs);
void pick_up_items(Tick& tick);
void spill_items(Tick& tick, Witch& witch);

// scatter.cpp
void scatter_items(const Setup& setup, State& state);
void add_late_potions(Tick& tick);

// missiles.cpp
void launch(Tick& tick, Witch& thrower, ItemKind kind);
void fly_missiles(Tick& tick);

// hazards.cpp
void take_effect(Tick& tick, const Flight& flight, const Effect& effect);
void run_hazards(Tick& tick);

// health.cpp
bool pay_for_attack(Tick& tick, Witch& witch, float cost);
void hurt(Tick& tick, Witch& target, Hit hit);
void bleed_and_recover(Tick& tick);
void bury_the_dead(Tick& tick);

// curse.cpp
void curse_someone(const Rules& rules, State& state);
void run_curse_clock(Tick& tick);
void pass_curse(Tick& tick);

// ghosts.cpp
void let_players_leave(Tick& tick, Inputs inputs);
void roam_as_ghosts(Tick& tick, Inputs inputs);

// footprints.cpp
void leave_footprint(Tick& tick, Witch& witch);
void erase_footprints(State& state, Seat owner);

// haunting.cpp
void prepare_hauntings(const Rules& rules, State& state);
void haunt_witches(Tick& tick);

// perceive.cpp
void perceive(const Setup& setup, State& state);

} // namespace gloam::curse
