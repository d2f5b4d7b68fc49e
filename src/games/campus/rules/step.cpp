#include "games/campus/rules/play.hpp"
#include "games/campus/rules/tick.hpp"

namespace gloam::campus {

State start(const Setup& setup, std::uint64_t seed) {
    State state{.seed = seed, .random = Random(seed)};
    const Campaign& campaign = setup.campaign;
    state.progress.student = every<Student>().at(seed % every<Student>().size());
    state.progress.bests.resize(campaign.levels.size());
    state.progress.escapes.resize(campaign.buildings.size());
    Tick tick{setup, state};
    visit_floor(tick, setup.is_try_out() ? campaign.levels[LevelId(0)].map : campaign.overworld);
    return state;
}

Events step(const Setup& setup, State& state, std::span<const Input> inputs) {
    if (state.result) return {};
    const Input input = inputs.empty() ? Input() : inputs[0];
    Tick tick{setup, state};
    ++state.time;
    ++state.waited;
    if (input.give_up) {
        state.result = Result::lost;
    } else {
        std::visit([&](auto& mode) { play(tick, mode, input); }, state.mode);
    }
    return std::move(tick.events);
}

View observe(const Setup& /*setup*/, const State& state, std::span<const Event> events,
             Seat /*seat*/) {
    return {.time = state.time,
            .waited = state.waited,
            .progress = state.progress,
            .visit = state.visit,
            .mode = state.mode,
            .events = {events.begin(), events.end()},
            .outcome = outcome_of(state)};
}

std::optional<Outcome> outcome_of(const State& state) {
    if (!state.result) return std::nullopt;
    Outcome outcome{*state.result};
    if (state.result == Result::won) outcome.winners.emplace_back(0);
    return outcome;
}

void carry_over(const Setup& setup, State& fresh, const State& before) {
    if (std::holds_alternative<Enrolling>(before.mode)) return;
    Tick tick{setup, fresh};
    enrol(tick, before.progress.student);
    const Vec2 place = before.visit.her.at;
    if (tick.floor().obstacles.has_room(place, body_radius, {})) fresh.visit.her.at = place;
    sneak_on(tick);
}

} // namespace gloam::campus
