#include "games/campus/saving.hpp"

#include "core/decode.hpp"
#include "core/encode.hpp"
#include "core/json.hpp"
#include "core/overloaded.hpp"
#include "games/campus/view/floor_reader.hpp"
#include "match/saved_maps.hpp"

namespace gloam::campus {
namespace {

struct SavedCharter {
    Rules rules;
    Dialogue dialogue{};
    Campaign campaign{};
    std::vector<SavedMap> floors{};

    static void fields(auto& self, auto& field) {
        field("rules", self.rules);
        field("dialogue", self.dialogue);
        field("campaign", self.campaign);
        field("floors", self.floors);
    }
};

// A strict campaign is only harder.
std::string board_named(std::string_view name, Rules rules) {
    const Rules usual = load_rules();
    rules.court.strict = usual.court.strict;
    const bool is_usual = to_json(encode(rules)) == to_json(encode(usual));
    return fmt::format("{}{}", name, is_usual ? "" : ", by other rules");
}

bool is_worth_a_save(const Event& event) {
    return on(
        event, [](const Arrived&) { return true; }, [](const Finished&) { return true; },
        [](const Arrested&) { return true; },
        [](const Sign& sign) {
            return sign.what == Sign::What::paid_fine || sign.what == Sign::What::jailed;
        },
        [](const auto&) { return false; });
}

} // namespace

Tree Saving::charter_of(const Setup& setup) {
    SavedCharter charter{setup.rules, setup.dialogue, setup.campaign};
    charter.floors.reserve(setup.floors.size());
    for (const Floor& floor : setup.floors) charter.floors.push_back({floor.name, floor.map_text});
    return without_nulls(encode(charter));
}

Setup Saving::setup_from(const Reading& charter) {
    SavedCharter saved{load_rules()};
    decode(charter, saved);
    check_rules(saved.rules, "its rules");
    if (std::ranges::any_of(saved.dialogue.values, &std::vector<Question>::empty)) {
        throw Error("it lacks questions");
    }

    std::vector<Floor> floors;
    open_saved_maps(std::move(saved.floors), "floor", [&](const TiledMap& map, std::string name) {
        floors.push_back(make_floor(map, std::move(name)));
    });
    return make_setup(std::move(saved.rules), std::move(saved.dialogue), std::move(saved.campaign),
                      std::move(floors));
}

Lexicon Saving::lexicon(const Setup& setup) {
    const Campaign& campaign = setup.campaign;
    return Lexicon()
        .name(setup.floors)
        .name(campaign.levels)
        .name(campaign.buildings)
        .name(campaign.scenes);
}

SaveCue Saving::cue(const State& state, std::span<const Event> events) {
    if (state.is_doomed) return SaveCue::spent;
    return std::ranges::any_of(events, is_worth_a_save) ? SaveCue::save : SaveCue::none;
}

// Campaigns rank by their time, and the endless tunnel by distance. A level's own bests are part
// of its campaign.
std::vector<Record> Saving::records(const Setup& setup, const State& state,
                                    std::span<const Event> events) {
    const std::string& student = characters()[speaker_of(state.progress.student)].title;
    for (const Event& event : events) {
        const auto* finished = std::get_if<Finished>(&event);
        if (finished == nullptr) continue;
        const Debriefing& done = finished->debriefing;
        if (!done.level) {
            return {{.board = board_named("The endless tunnel", setup.rules),
                     .merit = {static_cast<double>(done.metres)},
                     .summary = fmt::format("{}, {} m", student, done.metres),
                     .time = done.score.time,
                     .seed = state.seed}};
        }
        if (!done.is_first || state.progress.cleared < setup.campaign.levels.size()) continue;
        return {
            {.board = board_named("Best campaigns", setup.rules),
             .merit = {-seconds(state.time)},
             .summary = fmt::format("{}, sightings: {}", student, state.progress.deeds.sightings),
             .time = state.time,
             .seed = state.seed}};
    }
    return {};
}

std::string Saving::summary(const Setup& setup, const State& state) {
    if (std::holds_alternative<Enrolling>(state.mode)) return "Enrolling";
    const Progress& progress = state.progress;
    const std::string& student = characters()[speaker_of(progress.student)].title;
    if (progress.attempt) {
        return fmt::format("{}, {}", student, setup.title_of(progress.attempt->level));
    }
    return fmt::format("{}, {} of {} levels", student, progress.cleared,
                       setup.campaign.levels.size());
}

} // namespace gloam::campus
