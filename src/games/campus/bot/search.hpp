#pragma once

#include "games/campus/bot/forecast.hpp"
#include "games/campus/bot/terrain.hpp"

namespace gloam::campus::bot {

// She is on that tile, or in the hiding place beside it, after that many beats.
struct Stop {
    Cell tile{};
    bool is_hidden = false;
    int beat = 0;
    bool crouches = true; // on her way to it
};

// From where she starts, which is its first.
using Path = std::vector<Stop>;

// Everywhere that she could be without being noticed, beat by beat. Of the ways to a place and a
// time, it keeps the one with the least walking.
class Search {
public:
    Search(const Terrain& terrain, const Visit& now, Seconds horizon);

    // The soonest, from that beat on. With `lasts`, she can keep out of sight for a while after.
    std::optional<Path> to(Cell tile, bool lasts, int not_before = 0);
    // To the goal of those `walks`, or else as near to it as she can last, if that is nearer than
    // `than`.
    std::optional<Path> toward(const Grid<int>& walks, int than);

    const Visit& visit_at(int beat) { return forecast_.visit_at(beat); }

private:
    struct Mark {
        std::int16_t effort = -1; // none has reached it
        std::int8_t beats = 0;    // since the Stop before
        std::int8_t x = 0;        // the step from that
        std::int8_t y = 0;
        bool was_hidden = false;
        bool crouches = true;
        bool is_doomed = false;
    };

    Mark& mark(const Stop& stop);
    void grow_to(int beat);
    void each_move(const Stop& from, const auto& visit);
    bool is_safe(const Stop& from, const Stop& to);
    bool can_last(const Stop& start);
    Path path_to(Stop stop);

    const Terrain* terrain_;
    Forecast forecast_;
    int horizon_;
    int grown_ = 0;
    std::deque<Grid<std::array<Mark, 2>>> marks_; // by beat, tile and whether she is hidden
};

} // namespace gloam::campus::bot
