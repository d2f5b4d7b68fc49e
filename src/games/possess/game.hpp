#pragma once

#include "games/possess/auditor.hpp"
#include "games/possess/bot/bot.hpp"
#include "games/possess/rules/play.hpp"
#include "games/possess/saving.hpp"
#include "games/possess/view/room_check.hpp"
#include "match/game.hpp"

namespace gloam::possess {

struct Possess {
    using Setup = possess::Setup;
    using State = possess::State;
    using Input = possess::Input;
    using View = possess::View;
    using Event = possess::Event;
    using Bot = possess::Bot;
    using Auditor = possess::Auditor;
    using Saving = possess::Saving;

    static constexpr std::string_view name = "possess";
    static constexpr Ticks longest_match = std::chrono::minutes(60);

    static constexpr auto prepare = possess::prepare;
    static constexpr auto start = possess::start;
    static constexpr auto step = possess::step;
    static constexpr auto observe = possess::observe;
    static constexpr auto outcome = outcome_of;

    static constexpr auto choices = setup_choices;
    static constexpr auto measures = Auditor::measures;
    static std::string rules_text() { return rules_as_toml(load_rules()); }

    static constexpr std::string_view starter_map = "possess/maps/starter/starter.tmx";
    static MapFindings check_map(const TiledMap& map, const std::string& rules);
    static constexpr auto carry_over = possess::carry_over;

    // An event as `simulate --events` prints it, if it is one that is printed.
    static std::optional<Tree> report(const Setup& setup, const Event& event);
};

static_assert(Game<Possess> && HasMaps<Possess>);

} // namespace gloam::possess
