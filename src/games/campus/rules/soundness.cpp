// What a saved State must satisfy, beyond the ranges of its fields.

#include "core/error.hpp"
#include "core/overloaded.hpp"
#include "games/campus/rules/play.hpp"

namespace gloam::campus {
namespace {

void require(bool holds, std::string_view what) {
    if (!holds) throw Error("its {} could not have come about", what);
}

void check_bag(const Bag& bag) {
    require(std::cmp_equal(bag.keys.count(), bag.counts[Item::key]), "keys");
    require(!bag.equipped || bag.has(*bag.equipped), "equipped item");
}

void check_progress(const Campaign& campaign, const Progress& progress) {
    require(progress.cleared <= campaign.levels.size(), "progress");
    require(progress.bests.size() == campaign.levels.size(), "best times");
    require(progress.escapes.size() == campaign.buildings.size(), "escapes");
    check_bag(progress.bag);
    if (progress.attempt) {
        require(progress.is_open(progress.attempt->level) && progress.threshold, "level");
        check_bag(progress.attempt->bag);
    }
    if (progress.threshold) {
        const Threshold& threshold = *progress.threshold;
        require(threshold.level <= threshold.cleared && threshold.cleared <= progress.cleared,
                "way into the building");
        check_bag(threshold.bag);
    }
}

void check_visit(const Floor& floor, const Visit& visit) {
    constexpr std::size_t longest_route = 4096;
    const auto is_on_map = [&](Vec2 place) { return Rect{{}, floor.size}.contains(place); };
    require(is_on_map(visit.her.at), "student's place");
    require(!visit.her.hidden_in || *visit.her.hidden_in < floor.props.size(), "hiding place");
    require(visit.lights.size() == floor.rooms.size(), "lights");
    require(visit.donuts.size() <= 2 * most_things && std::ranges::all_of(visit.donuts, is_on_map),
            "donuts");
    require(visit.officers.size() == floor.patrols.size(), "officers");
    for (std::size_t i = 0; i < visit.officers.size(); ++i) {
        const Officer& officer = visit.officers[i];
        require(officer.post.next < floor.patrols[i].points.size() && is_on_map(officer.at) &&
                    is_on_map(officer.post.at) && is_on_map(officer.goal) &&
                    officer.route.size() <= longest_route &&
                    std::ranges::all_of(officer.route, is_on_map),
                "officers");
    }
}

void check_argument(const Setup& setup, const State& state, const Arguing& argument) {
    const std::vector<Question>& questions = setup.dialogue[argument.difficulty];
    require(state.progress.attempt && argument.officer < state.visit.officers.size() &&
                argument.question < questions.size() &&
                argument.composure <= setup.rules.argument.composure &&
                std::ranges::max(argument.answers) < questions[argument.question].answers.size(),
            "argument");
}

void check_run(const Progress& progress, const Running& run) {
    constexpr std::size_t most_hurdles = 100;
    check_course(run.course, "its run", "course");
    require(run.laid_to + 100 * stature::horizon > run.her.x &&
                run.hurdles.size() <= most_hurdles && run.pickups.size() <= most_hurdles &&
                progress.attempt.has_value() == (run.errand != Errand::endless) &&
                run.is_endless() == (run.errand == Errand::endless),
            "run");
}

void check_mode(const Setup& setup, const State& state) {
    const Progress& progress = state.progress;
    on(
        state.mode,
        [&](const Telling& telling) {
            require(telling.line < setup.campaign.scenes[telling.scene].lines.size(), "scene");
        },
        [&](const Arguing& argument) { check_argument(setup, state, argument); },
        [&](const Running& run) { check_run(progress, run); },
        [&](const InCourt& court) {
            require(progress.attempt.has_value(), "trial");
            if (court.course) check_run(progress, *court.course);
        },
        [&](const InJail&) { require(progress.threshold.has_value(), "sentence"); },
        [&](const Debriefing& debriefing) {
            require(!debriefing.level ||
                        (*debriefing.level < progress.cleared && progress.threshold),
                    "debriefing");
        },
        [&](const Walking&) {
            require(setup.floors[state.visit.floor].is_overworld() != progress.attempt.has_value(),
                    "floor");
        },
        [](const auto&) {});
}

} // namespace

void check_state(const Setup& setup, const State& state) {
    check_progress(setup.campaign, state.progress);
    check_visit(setup.floors[state.visit.floor], state.visit);
    check_mode(setup, state);
    for (const Difficulty difficulty : every<Difficulty>()) {
        const auto is_known = [&](std::size_t i) { return i < setup.dialogue[difficulty].size(); };
        require(std::ranges::all_of(state.decks[difficulty].left, is_known), "questions");
    }
}

} // namespace gloam::campus
