#pragma once

#include "games/campus/auditor.hpp"
#include "games/campus/bot/bot.hpp"
#include "games/campus/rules/play.hpp"
#include "games/campus/saving.hpp"
#include "match/game.hpp"
#include "match/map_findings.hpp"

namespace gloam::campus {

struct Campus {
    using Setup = campus::Setup;
    using State = campus::State;
    using Input = campus::Input;
    using View = campus::View;
    using Event = campus::Event;
    using Bot = campus::Bot;
    using Auditor = campus::Auditor;
    using Saving = campus::Saving;

    static constexpr std::string_view name = "campus";
    static constexpr Ticks longest_match = std::chrono::hours(2);

    static constexpr auto prepare = campus::prepare;
    static constexpr auto start = campus::start;
    static constexpr auto step = campus::step;
    static constexpr auto observe = campus::observe;
    static constexpr auto outcome = outcome_of;
    static constexpr auto choices = setup_choices;
    static constexpr auto measures = Auditor::measures;

    static std::string rules_text() { return rules_as_toml(load_rules()); }

    static constexpr std::string_view starter_map = "campus/maps/starter/starter.tmx";
    static MapFindings check_map(const TiledMap& map, const std::string& rules);
    static constexpr auto carry_over = campus::carry_over;

    // An event as `simulate --events` prints it, if it is one that is printed.
    static std::optional<Tree> report(const Setup& setup, const Event& event);
};

static_assert(Game<Campus> && HasMaps<Campus>);

} // namespace gloam::campus
