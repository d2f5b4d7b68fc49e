#include "games/curse/rules/play.hpp"
#include "games/curse/rules/tick.hpp"

namespace gloam::curse {
namespace {

// The last witch alive wins. If the last ones fell together, they draw.
void judge_match(State& state) {
    if (std::ranges::count_if(state.witches, &Witch::is_alive) > 1) return;
    const auto survivor = std::ranges::find_if(state.witches, &Witch::is_alive);
    if (survivor != state.witches.end()) {
        state.outcome = Outcome{Result::won, {survivor->seat}};
        return;
    }
    state.outcome = Outcome{Result::draw};
    for (const Death& death : state.story->deaths) {
        if (death.when == state.time) state.outcome->winners.push_back(death.player);
    }
}

} // namespace

std::vector<Event> step(const Setup& setup, State& state, std::span<const Input> inputs) {
    if (state.outcome) return {};
    Tick tick{setup, state};
    if (state.time == no_ticks) {
        tick.tell(state.witches[state.story->turns.back().player], Deed::Kind::cursed);
    }
    remember_stances(state);
    ++state.time;

    let_players_leave(tick, inputs);
    move_witches(tick, inputs);
    work_doors(tick, inputs);
    swing_crystals(tick, inputs);
    use_items(tick, inputs);
    fly_missiles(tick);
    run_hazards(tick);
    add_late_potions(tick);
    pick_up_items(tick);
    hide_witches(tick);
    bleed_and_recover(tick);
    run_curse_clock(tick);
    bury_the_dead(tick);
    judge_match(state);
    pass_curse(tick);
    roam_as_ghosts(tick, inputs);
    haunt_witches(tick);
    perceive(setup, state);
    return std::move(tick.events);
}

} // namespace gloam::curse
