#pragma once

#include "core/lexicon.hpp"
#include "core/reading.hpp"
#include "match/game.hpp"
#include "match/records.hpp"
#include "match/save_file.hpp"

namespace gloam {

// What a tick means for the save. A spent one is removed, so that a lost run stays lost.
enum class SaveCue { none, save, spent };

// A solo game, which is saved. Its State lists its fields, and its Saving has the rest.
template <class G>
concept Saveable = requires(const typename G::Setup& setup, const typename G::State& state,
                            std::span<const typename G::Event> events, const Reading& charter,
                            SaveFile& save) {
    // The newest format, and one step toward it: from `save.format` to the next.
    { G::Saving::format } -> std::convertible_to<int>;
    G::Saving::migrate(save);

    // The rules and maps in play, and the Setup that they make.
    { G::Saving::charter_of(setup) } -> std::same_as<Tree>;
    { G::Saving::setup_from(charter) } -> std::same_as<typename G::Setup>;

    // `check` throws an Error for whatever else, beyond Ranges and Ids, `step` couldn't play on
    // from.
    { G::Saving::lexicon(setup) } -> std::same_as<Lexicon>;
    G::Saving::check(setup, state);

    // These two are asked after each tick, and `may_save` when she begins or quits.
    { G::Saving::cue(state, events) } -> std::same_as<SaveCue>;
    { G::Saving::records(setup, state, events) } -> std::same_as<std::vector<Record>>;
    { G::Saving::may_save(state) } -> std::same_as<bool>;
    { G::Saving::summary(setup, state) } -> std::same_as<std::string>;
};

} // namespace gloam
