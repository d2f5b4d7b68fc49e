#include "games/squad/saving.hpp"

#include "core/decode.hpp"
#include "core/encode.hpp"
#include "core/json.hpp"
#include "match/saved_maps.hpp"

namespace gloam::squad {

Tree Saving::charter_of(const Setup& setup) { return without_nulls(encode(setup.rules)); }

// It is read over the shipped rules, which supply whatever has been added since.
Setup Saving::setup_from(const Reading& charter) {
    Rules rules = load_rules();
    decode(charter, rules);
    return make_setup(std::move(rules), "its rules");
}

Lexicon Saving::lexicon(const Setup& setup) {
    constexpr std::size_t most_species = 100;
    const Rules& rules = setup.rules;
    return Lexicon()
        .name(rules.tiles)
        .name(rules.items)
        .name(rules.parts)
        .name(rules.animals)
        .name(rules.backstories)
        .number<SpeciesId>(most_species);
}

SaveCue Saving::cue(const State& state, std::span<const Event> events) {
    constexpr int between_saves = 250; // turns
    if (state.ending) return SaveCue::spent;
    const auto is_landmark = [](const Event& event) {
        return event.what == Event::What::deck || event.what == Event::What::milestone;
    };
    return state.turn % between_saves == between_saves - 1 ||
                   std::ranges::any_of(events, is_landmark)
               ? SaveCue::save
               : SaveCue::none;
}

// Wins rank by their speed, and other campaigns by how far they came. The squad's size is hers to
// pick.
std::vector<Record> Saving::records(const Setup& setup, const State& state,
                                    std::span<const Event> /*events*/) {
    if (!state.ending) return {};
    Rules usual = make_setup(load_rules()).rules;
    usual.heroes.count = setup.rules.heroes.count;
    const bool is_usual = to_json(encode(usual)) == to_json(encode(setup.rules));
    const bool has_won = state.ending == Ending::won;
    const Company& company = state.company;
    return {{.board = is_usual ? "Best campaigns" : "Best campaigns, by other rules",
             .merit = has_won ? std::vector<double>{1, -static_cast<double>(state.turn)}
                              : std::vector<double>{0, static_cast<double>(company.deepest),
                                                    static_cast<double>(company.feats.foes)},
             .summary = has_won ? "Took the ship" : summary(setup, state),
             .time = state.turn * one_turn,
             .seed = state.seed}};
}

std::string Saving::summary(const Setup& setup, const State& state) {
    return fmt::format("Deck {}, {}", state.company.deepest + 1,
                       setup.rules.plan(state.company.deepest).title);
}

} // namespace gloam::squad
