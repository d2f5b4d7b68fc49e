// Enrolling, and the doors of the buildings.

#include "games/campus/rules/tick.hpp"

namespace gloam::campus {
namespace {

void cross_threshold(Tick& tick, LevelId level) {
    tick.progress.threshold = {level, tick.progress.cleared, tick.bag};
    begin_level(tick, level, true);
}

} // namespace

void enrol(Tick& tick, Student student) {
    tick.progress.student = student;
    tick.bag.counts[Item::coin] = tick.rules.items.first_coins;
    if (tick.rules.students[student].picks_locks) tick.bag.counts[Item::lockpick] = 1;
    if (tick.setup.is_try_out()) {
        cross_threshold(tick, LevelId(0));
    } else if (!tell(tick, tick.campaign.opening)) {
        tick.begin(Walking());
    }
}

void play(Tick& tick, const Enrolling& /*enrolling*/, const Input& input) {
    const int choice = input.choice.value_or(-1);
    if (choice >= 0 && std::cmp_less(choice, every<Student>().size())) {
        enrol(tick, static_cast<Student>(choice));
    }
}

// Until she has finished one of its levels, a building has nothing to choose from.
void go_in(Tick& tick, const Entrance& entrance) {
    const auto building = tick.campaign.buildings.find(entrance.building);
    if (!building) {
        begin_run(tick, {.errand = Errand::endless,
                         .course = tick.rules.runner.endless,
                         .chaser = tick.state.random.pick(every<Persona>()),
                         .lead = tick.rules.runner.lead.y});
        return;
    }
    const LevelId first = tick.campaign.levels_in(*building).front();
    if (first == tick.progress.cleared) {
        cross_threshold(tick, first);
    } else {
        tick.begin(Choosing{*building});
    }
}

void play(Tick& tick, const Choosing& choosing, const Input& input) {
    if (!input.choice) return;
    const std::vector<LevelId> levels = tick.campaign.levels_in(choosing.building);
    const auto index = static_cast<std::size_t>(*input.choice);
    if (input.choice == Choosing::leave) {
        tick.begin(Walking());
    } else if (index < levels.size() && tick.progress.is_open(levels[index])) {
        cross_threshold(tick, levels[index]);
    }
}

void go_out_of(Tick& tick, BuildingId building) {
    tick.progress.attempt.reset();
    tick.progress.threshold.reset();
    visit_floor(tick, tick.campaign.overworld);
    for (const Entrance& entrance : tick.floor().entrances) {
        if (entrance.building == tick.campaign.buildings.name(building)) {
            tick.visit.her.at = entrance.at;
        }
    }
    tick.begin(Walking());
}

} // namespace gloam::campus
