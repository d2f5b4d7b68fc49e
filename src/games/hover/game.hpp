#pragma once

#include "games/hover/auditor.hpp"
#include "games/hover/bot/bot.hpp"
#include "games/hover/rules/play.hpp"
#include "games/hover/view/arena_check.hpp"
#include "games/hover/view/film.hpp"
#include "games/hover/view/wire.hpp"
#include "match/game.hpp"

namespace gloam::hover {

struct Hover {
    using Setup = hover::Setup;
    using State = hover::State;
    using Input = hover::Input;
    using View = hover::View;
    using Event = hover::Event;
    using Bot = hover::Bot;
    using Auditor = hover::Auditor;
    using Wire = hover::Wire;
    using Film = hover::Film;

    static constexpr std::string_view name = "hover";
    static constexpr Ticks longest_match = std::chrono::minutes(10);

    static constexpr auto prepare = hover::prepare;
    static constexpr auto start = hover::start;
    static constexpr auto step = hover::step;
    static constexpr auto observe = hover::observe;
    static constexpr auto oversee = hover::oversee;
    static std::optional<Outcome> outcome(const State& state) { return state.outcome; }

    static constexpr auto choices = setup_choices;
    static constexpr auto measures = Auditor::measures;
    static std::string rules_text() { return rules_as_toml(load_rules()); }

    static constexpr std::string_view starter_map = "hover/maps/starter/starter.tmx";
    static constexpr auto check_map = check_arena;
    static constexpr auto carry_over = hover::carry_over;

    // An event as `simulate --events` prints it, if it is one that is printed.
    static std::optional<Tree> report(const Setup& setup, const Event& event);
};

static_assert(Game<Hover> && Recordable<Hover> && HasMaps<Hover>);

} // namespace gloam::hover
