#pragma once

#include "core/lexicon.hpp"
#include "games/campus/rules/play.hpp"
#include "match/save_file.hpp"
#include "match/saveable.hpp"

namespace gloam::campus {

// A campaign is saved at each floor, at each turn of the law, and when she quits. The concept
// Saveable explains each part.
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
    static bool may_save(const State& state) { return !state.is_doomed; }
    static std::string summary(const Setup& setup, const State& state);
};

} // namespace gloam::campus
