#pragma once

#include "games/curse/auditor.hpp"
#include "games/curse/bot/bot.hpp"
#include "games/curse/rules/play.hpp"
#include "games/curse/tutorial/tutorial.hpp"
#include "games/curse/view/film.hpp"
#include "games/curse/view/map_check.hpp"
#include "games/curse/view/wire.hpp"
#include "match/game.hpp"

namespace gloam::curse {

struct Curse {
    using Setup = curse::Setup;
    using State = curse::State;
    using Input = curse::Input;
    using View = curse::View;
    using Event = curse::Event;
    using Bot = curse::Bot;
    using Auditor = curse::Auditor;
    using Wire = curse::Wire;
    using Film = curse::Film;

    static constexpr std::string_view name = "curse";
    static constexpr Ticks longest_match = std::chrono::hours(1);

    static constexpr auto prepare = curse::prepare;
    static constexpr auto start = curse::start;
    static constexpr auto step = curse::step;
    static constexpr auto observe = curse::observe;
    static constexpr auto oversee = curse::oversee;
    static std::optional<Outcome> outcome(const State& state) { return state.outcome; }

    static constexpr auto tutorial = open_tutorial;
    static constexpr auto choices = setup_choices;
    static constexpr auto measures = Auditor::measures;
    static std::string rules_text() { return rules_as_toml(load_rules()); }

    static constexpr std::string_view starter_map = "curse/maps/starter/starter.tmx";
    static constexpr auto check_map = curse::check_map;
    static constexpr auto carry_over = curse::carry_over;

    // An event as `simulate --events` prints it, if it is one that is printed.
    static std::optional<Tree> report(const Setup& setup, const Event& event);
};

static_assert(Game<Curse> && Recordable<Curse> && HasMaps<Curse>);

} // namespace gloam::curse
