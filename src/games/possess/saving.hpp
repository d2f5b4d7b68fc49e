#pragma once

#include "games/possess/rules/play.hpp"
#include "match/saveable.hpp"

namespace gloam::possess {

// A run is saved at each door and when she quits, so that quitting neither loses nor undoes
// anything. The concept Saveable explains each part.
struct Saving {
    static constexpr int format = 1;
    static void migrate(SaveFile& /*save*/) {}

    static Tree charter_of(const Setup& setup);
    static Setup setup_from(const Reading& charter);

    static Lexicon lexicon(const Setup& setup);
    static constexpr auto check = check_state;

    static SaveCue cue(const State& state, std::span<const Event> events);
    static std::vector<Record> records(const Setup& setup, const State& state,
                                       std::span<const Event> events);
    static bool may_save(const State& state) { return !state.chronicle.ending; }
    static std::string summary(const Setup& setup, const State& state);
};

} // namespace gloam::possess
