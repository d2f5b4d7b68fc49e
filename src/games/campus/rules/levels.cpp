// Beginning and finishing a level, and what follows it.

#include "games/campus/rules/tick.hpp"

namespace gloam::campus {
namespace {

// Coins are scarce, so a floor that she has finished has none.
void remove_coins(Tick& tick) {
    const std::vector<Pickup>& pickups = tick.floor().pickups;
    for (std::size_t i = 0; i < pickups.size(); ++i) {
        const bool is_coin = pickups[i].what == Pickup::What::item && pickups[i].item == Item::coin;
        if (is_coin) tick.visit.taken.set(i);
    }
}

// A key fits the doors of its own floor only.
void drop_keys(Bag& bag) {
    bag.counts[Item::key] = 0;
    bag.keys.reset();
    bag.equipped.reset();
}

bool is_last_in_building(const Campaign& campaign, LevelId level) {
    return campaign.levels_in(campaign.building_of(level)).back() == level;
}

} // namespace

void visit_floor(Tick& tick, const std::string& map) {
    if (tick.floor().is_overworld()) tick.progress.overheard |= tick.visit.told;
    const FloorId id = tick.setup.floors.find(map).value_or(FloorId());
    tick.visit = arrival_at(tick.setup.floors[id], id);
    if (tick.floor().is_overworld()) tick.visit.told = tick.progress.overheard;
    tick.events.emplace_back(Arrived());
}

void begin_level(Tick& tick, LevelId level, bool tells_story) {
    const Level& plan = tick.campaign.levels[level];
    const bool is_new = level == tick.progress.cleared;
    drop_keys(tick.bag);
    tick.progress.attempt = {.level = level, .bag = tick.bag};
    if (!plan.course) {
        visit_floor(tick, plan.map);
        if (!is_new) remove_coins(tick);
    }
    if (!tells_story || !is_new || !tell(tick, plan.before)) play_level(tick);
}

void play_level(Tick& tick) {
    const Level& plan = tick.campaign.levels[tick.progress.attempt.value_or(Attempt()).level];
    if (!plan.course) {
        tick.begin(Walking());
        return;
    }
    begin_run(tick, {.errand = Errand::level,
                     .course = *plan.course,
                     .chaser = plan.chaser,
                     .lead = tick.rules.runner.lead.y});
}

void finish_level(Tick& tick) {
    Progress& progress = tick.progress;
    const Attempt attempt = std::exchange(progress.attempt, std::nullopt).value_or(Attempt());
    std::optional<Score>& best = progress.bests[attempt.level];
    const Debriefing debriefing{.level = attempt.level,
                                .score = attempt.score,
                                .best_before = best,
                                .is_first = attempt.level == progress.cleared};
    const Score before = best.value_or(attempt.score);
    best = {std::min(before.time, attempt.score.time),
            std::min(before.sightings, attempt.score.sightings)};
    drop_keys(tick.bag);
    tick.events.emplace_back(Finished{debriefing});
    if (debriefing.is_first) {
        ++progress.cleared;
        if (is_last_in_building(tick.campaign, attempt.level)) {
            tick.events.emplace_back(BuildingFinished{tick.campaign.building_of(attempt.level)});
        }
    }
    tick.begin(debriefing);
}

// She goes straight on through a building, and out at its end.
void move_on_from(Tick& tick, LevelId level) {
    if (!is_last_in_building(tick.campaign, level)) {
        begin_level(tick, LevelId(level + 1), true);
        return;
    }
    if (!tick.setup.is_try_out()) go_out_of(tick, tick.campaign.building_of(level));
    if (tick.progress.cleared == tick.campaign.levels.size()) tick.state.result = Result::won;
}

// The story must go on before a level can be played again.
void play(Tick& tick, const Debriefing& debriefing, const Input& input) {
    if (!input.choice) return;
    const bool goes_again = input.choice == Debriefing::again && !debriefing.is_first;
    if (!debriefing.level) {
        tick.begin(Walking());
        if (goes_again) go_in(tick, {});
        return;
    }
    const LevelId level = *debriefing.level;
    if (goes_again) {
        begin_level(tick, level, false);
    } else if (debriefing.is_first || tick.setup.is_try_out()) {
        if (!tell(tick, tick.campaign.levels[level].after)) move_on_from(tick, level);
    } else {
        const BuildingId building = tick.campaign.building_of(level);
        go_out_of(tick, building);
        tick.begin(Choosing{building});
    }
}

} // namespace gloam::campus
