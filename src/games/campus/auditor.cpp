#include "games/campus/auditor.hpp"

#include "core/overloaded.hpp"

namespace gloam::campus {

std::vector<Measure> Auditor::measures(const Setup& setup) {
    using enum Measure::Kind;
    std::vector<Measure> measures{{"Minutes that a win takes", median, "minutes"},
                                  {"  on foot or running", median, "minutes in play"}};
    for (const Student student : every<Student>()) {
        const std::string name(name_of(student));
        measures.push_back({"Won as " + capitalised(name), share, "won as " + name, "as " + name});
    }
    measures.insert(measures.end(), {{"Sightings", each_match, "sightings"},
                                     {"Donuts put down", each_match, "donuts"},
                                     {"Arrests", each_match, "arrests"},
                                     {"Jailings", each_match, "jailings"},
                                     {"Arguments", each_match, "arguments"}});
    for (const Difficulty difficulty : every<Difficulty>()) {
        const std::string name(name_of(difficulty));
        measures.push_back({"  " + name + " ones won", share, name + " won", name + " argued"});
    }
    for (const LevelId level : setup.campaign.levels.ids()) {
        measures.push_back({"Seconds for " + setup.title_of(level), median,
                            "level " + setup.campaign.levels.name(level)});
    }
    return measures;
}

void Auditor::watch(const State& state, std::span<const Input> /*inputs*/,
                    std::span<const Event> events) {
    if (std::holds_alternative<Walking>(state.mode) ||
        std::holds_alternative<Running>(state.mode)) {
        ++in_play_;
    }
    for (const Event& event : events) note(event);
    if (!events.empty() || state.result) sum_up(state);
}

void Auditor::note(const Event& event) {
    on(
        event,
        [&](const ArgumentEnded& ended) {
            const std::string name(name_of(ended.difficulty));
            ++tally_[name + " argued"];
            if (ended.how == ArgumentEnded::How::let_go) ++tally_[name + " won"];
        },
        [&](const Finished& finished) {
            const Debriefing& done = finished.debriefing;
            if (!done.level) return;
            tally_["level " + setup_->campaign.levels.name(*done.level)] = seconds(done.score.time);
        },
        [&](const Sign& sign) {
            if (sign.what == Sign::What::jailed) ++tally_["jailings"];
        },
        [](const auto&) {});
}

void Auditor::sum_up(const State& state) {
    const Deeds& deeds = state.progress.deeds;
    const std::string student(name_of(state.progress.student));
    tally_["as " + student] = 1;
    tally_["sightings"] = deeds.sightings;
    tally_["donuts"] = deeds.donuts;
    tally_["arrests"] = deeds.arrests;
    tally_["arguments"] = deeds.arguments;
    if (state.result != Result::won) return;
    tally_["won as " + student] = 1;
    tally_["minutes"] = seconds(state.time) / 60;
    tally_["minutes in play"] = seconds(in_play_) / 60;
}

} // namespace gloam::campus
