#include "games/campus/rules/tick.hpp"

namespace gloam::campus {
namespace {

void go_free(Tick& tick, InCourt& court) {
    if (!court.course) {
        sneak_on(tick);
        return;
    }
    court.course->lead = tick.rules.runner.lead.y;
    begin_run(tick, std::move(*court.course));
}

} // namespace

void arrest(Tick& tick, InCourt court) {
    ++tick.progress.deeds.arrests;
    tick.events.emplace_back(Arrested());
    tick.begin(std::move(court));
}

void play(Tick& tick, InCourt& court, const Input& input) {
    if (!input.choice) return;
    if (court.has_paid) {
        go_free(tick, court);
    } else if (input.choice == InCourt::refuse) {
        tick.state.is_doomed = tick.rules.court.strict;
        tick.sign(Sign::What::jailed);
        tick.begin(InJail());
    } else if (input.choice == InCourt::pay &&
               tick.bag.counts[Item::coin] >= tick.rules.court.fine) {
        tick.bag.spend(Item::coin, tick.rules.court.fine);
        court.has_paid = true;
        tick.state.waited = no_ticks;
        tick.sign(Sign::What::paid_fine);
    }
}

// All that she did in the building is undone, but for her honesty and her best times.
void play(Tick& tick, const InJail& /*jail*/, const Input& input) {
    if (!input.choice) return;
    if (tick.rules.court.strict) {
        tick.state.result = Result::lost;
        return;
    }
    const Threshold threshold = tick.progress.threshold.value_or(Threshold());
    const BuildingId building = tick.campaign.building_of(threshold.level);
    tick.progress.cleared = threshold.cleared;
    tick.progress.escapes[building] = 0;
    tick.bag = threshold.bag;
    if (input.choice == InJail::to_campus && !tick.setup.is_try_out()) {
        go_out_of(tick, building);
    } else {
        begin_level(tick, threshold.level, false);
    }
}

} // namespace gloam::campus
