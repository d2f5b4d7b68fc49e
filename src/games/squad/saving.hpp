#pragma once

#include "core/lexicon.hpp"
#include "games/squad/rules/play.hpp"
#include "match/save_file.hpp"
#include "match/saveable.hpp"

namespace gloam::squad {

// A campaign is saved at each deck and goal, every few hundred turns, and on any turn on which she
// quits. The concept Saveable explains each part.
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
    static bool may_save(const State& state) { return !state.ending; }
    static std::string summary(const Setup& setup, const State& state);
};

} // namespace gloam::squad
