#pragma once

#include "games/squad/auditor.hpp"
#include "games/squad/bot/borg.hpp"
#include "games/squad/saving.hpp"
#include "games/squad/tutorial/drill.hpp"
#include "match/game.hpp"

namespace gloam::squad {

struct Squad {
    using Setup = squad::Setup;
    using State = squad::State;
    using Input = Command;
    using View = squad::View;
    using Event = squad::Event;
    using Bot = Borg;
    using Auditor = squad::Auditor;
    using Saving = squad::Saving;

    static constexpr std::string_view name = "squad";
    static constexpr Ticks longest_match = 60'000 * one_turn;

    static constexpr auto prepare = squad::prepare;
    static constexpr auto start = squad::start;
    static constexpr auto step = squad::step;
    static constexpr auto observe = squad::observe;
    static constexpr auto outcome = outcome_of;
    static constexpr auto choices = setup_choices;
    static constexpr auto measures = Auditor::measures;
    static constexpr auto tutorial = open_drill;

    static Ticks time(const State& state) { return state.turn * one_turn; }
    static std::string rules_text() { return rules_as_toml(load_rules()); }

    // An event as `simulate --events` prints it, if it is one that is printed.
    static std::optional<Tree> report(const Setup& setup, const Event& event);
};

static_assert(Game<Squad> && TurnBased<Squad>);

} // namespace gloam::squad
