#pragma once

// The kinds of play, and the pages between them. The Visit stands behind them all, and moves only
// while she is Walking.

#include "games/campus/view/arguing.hpp"
#include "games/campus/view/running.hpp"

#include <variant>

namespace gloam::campus {

// The `choice` is a Student. Until then, the Progress has the one whose turn it is by the seed.
struct Enrolling {
    static constexpr std::string_view name = "enrolling";
};

// On the overworld, or sneaking.
struct Walking {
    static constexpr std::string_view name = "walking";
};

struct Telling {
    static constexpr std::string_view name = "telling";
    enum Choice : std::uint8_t { next_line, skip };

    SceneId scene;
    std::size_t line = 0;

    static void fields(auto& self, auto& field) {
        field("scene", self.scene);
        field("line", self.line);
    }
};

// At the directory in a building's door. The `choice` is an index among its levels, or `leave`.
struct Choosing {
    static constexpr std::string_view name = "choosing";
    static constexpr int leave = -1;

    BuildingId building;

    static void fields(auto& self, auto& field) { field("building", self.building); }
};

struct InCourt {
    static constexpr std::string_view name = "in_court";
    enum Choice : std::uint8_t { pay, refuse };

    Persona accuser = Persona::pruitt;
    std::optional<Running> course{}; // the level that she was caught in, if it was a course
    bool has_paid = false;           // then any choice goes on

    static void fields(auto& self, auto& field) {
        field("accuser", self.accuser);
        field("course", self.course);
        field("has_paid", self.has_paid);
    }
};

// In a strict campaign, either choice ends it.
struct InJail {
    static constexpr std::string_view name = "in_jail";
    enum Choice : std::uint8_t { try_again, to_campus };
};

// After a level, or the endless tunnel. She goes on to whatever is next, or plays it again.
struct Debriefing {
    static constexpr std::string_view name = "debriefing";
    enum Choice : std::uint8_t { go_on, again };

    std::optional<LevelId> level{};
    Score score{};
    std::optional<Score> best_before{};
    bool is_first = false; // it has just opened the next
    int metres = 0;
    int furthest_before = 0;

    static void fields(auto& self, auto& field) {
        field("level", self.level);
        field("score", self.score);
        field("best_before", self.best_before);
        field("is_first", self.is_first);
        field("metres", self.metres, Range{0, 1e9});
        field("furthest_before", self.furthest_before, Range{0, 1e9});
    }
};

using Mode = std::variant<Enrolling, Walking, Telling, Choosing, Arguing, Running, InCourt, InJail,
                          Debriefing>;

} // namespace gloam::campus
