// What a throwable leaves where it lands.

#include "core/overloaded.hpp"
#include "games/curse/rules/tick.hpp"

namespace gloam::curse {
namespace {

void burn(Tick& tick, Burning& burning) {
    const Blaze& blaze = burning.blaze;
    for (Witch& witch : tick.state.witches) {
        Ticks& spared = burning.spared[witch.seat];
        count_down(spared);
        const Vec2 place = witch.body.at;
        if (spared > no_ticks || !witch.is_present() || !within(place, blaze.at, blaze.radius))
            continue;
        if (!tick.is_clear(blaze.at, place)) continue;
        spared = ticks(Seconds{1});
        const float outward = glm::distance(place, blaze.at) / blaze.radius;
        hurt(tick, witch,
             {.direction = unit_or(place - blaze.at, {0, -1}),
              .with = {Harm::Kind::item, burning.item},
              .damage = burning.damage * glm::mix(1.0F, burning.at_rim, outward),
              .by = burning.thrower});
    }
}

void arrive(Tick& tick, Witch& witch) {
    if (!witch.body.teleporting) return;
    witch.body.teleporting = false;
    witch.body.at = tick.footing().standing_place(witch.body.at);
    witch.still = witch.idle = no_ticks;
    tick.show(Spectacle::Kind::appeared, witch);
    tick.sound(Noise::Kind::teleport_in, witch.body.at, tick.rules.noise.magic, witch.seat);
}

void dry_patches(State& state) {
    for (auto i = std::ssize(state.patch_times) - 1; i >= 0; --i) {
        if (!count_down(state.patch_times[i])) continue;
        state.patch_times.erase(state.patch_times.begin() + i);
        state.terrain.patches.erase(state.terrain.patches.begin() + i);
    }
}

void wear_cages(Tick& tick) {
    State& state = tick.state;
    for (auto i = std::ssize(state.cage_wear) - 1; i >= 0; --i) {
        if (!count_down(state.cage_wear[i].left) && state.cage_wear[i].health > 0) continue;
        const Cage cage = state.terrain.cages[i];
        tick.events.emplace_back(Spectacle{
            Spectacle::Kind::cage_broke, cage.at, {cage.witch_class, {}}, {}, cage.radius});
        tick.sound(Noise::Kind::cage_break, cage.at, tick.rules.noise.magic);
        state.cage_wear.erase(state.cage_wear.begin() + i);
        state.terrain.cages.erase(state.terrain.cages.begin() + i);
    }
}

} // namespace

void take_effect(Tick& tick, const Flight& flight, const Effect& effect) {
    State& state = tick.state;
    const Vec2 at = flight.missile.at;
    on(
        effect,
        [&](const AreaDamage& area) {
            state.burnings.push_back({{at, area.radius},
                                      flight.thrower,
                                      flight.missile.kind,
                                      area.damage,
                                      area.at_rim,
                                      ticks(area.lasts)});
            topple_stacks_near(tick, at, at, area.radius / 2);
            tick.sound(Noise::Kind::blast, at, tick.rules.noise.blast);
        },
        [&](const ChangeSurface& change) {
            const auto surface = tick.rules.surfaces.find(trimmed(change.surface));
            state.terrain.patches.push_back({at, change.radius, surface.value()});
            state.patch_times.push_back(ticks(change.lasts));
            tick.sound(Noise::Kind::splat, at, tick.rules.noise.magic);
        },
        [&](const RaiseCage& cage) {
            const ClassId style = tick.look_of(flight.thrower).witch_class;
            state.terrain.cages.push_back({at, cage.width / 2, style});
            state.cage_wear.push_back({ticks(cage.lasts), cage.health, cage.health});
            make_room(tick);
            tick.sound(Noise::Kind::cage, at, tick.rules.noise.magic);
        },
        [&](const Teleport&) { arrive(tick, state.witches[flight.thrower]); },
        [&](const MakeNoise& noise) {
            tick.sound_on_ground(Noise::Kind::landing, at, noise.range, flight.thrower);
        });
}

void run_hazards(Tick& tick) {
    for (Burning& burning : tick.state.burnings) {
        burn(tick, burning);
        --burning.left;
    }
    std::erase_if(tick.state.burnings, [](const Burning& one) { return one.left == no_ticks; });
    dry_patches(tick.state);
    wear_cages(tick);
}

} // namespace gloam::curse
