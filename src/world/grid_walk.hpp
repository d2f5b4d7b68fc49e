#pragma once

#include "core/grid.hpp"
#include "world/board.hpp"

#include <queue>

namespace gloam {

// A number for each tile within reach of one, so that a short walk costs little on a large board.
class WalkLedger {
public:
    WalkLedger(const Board& board, Cell middle, int reach)
        : length_(board.size.y), first_(std::max(middle.x - reach, 0),
                                        board.wraps && 2 * reach < length_ ? middle.y - reach : 0),
          entries_({std::min(middle.x + reach + 1, board.size.x) - first_.x,
                    board.wraps ? std::min(2 * reach + 1, length_) : length_}),
          wraps_(board.wraps) {}

    [[nodiscard]] bool covers(Cell at) const { return entries_.contains(entry_of(at)); }
    std::uint16_t& operator[](Cell at) { return entries_[entry_of(at)]; }

private:
    [[nodiscard]] Cell entry_of(Cell at) const {
        return Board{{0, length_}, wraps_}.wrapped(at - first_);
    }

    int length_;
    Cell first_;
    Grid<std::uint16_t> entries_;
    bool wraps_;
};

// The cheapest walk over tiles that differ in cost, in eight directions, on a board that may wrap.
// Where all cost the same and nothing wraps, Paths is much faster.
//
// `turns_for(tile)` is what entering one takes, or 0 if it can't be entered. `steps_left(tile)`
// guides the search, and `is_goal(tile)` ends it. The walk comes with its last tile first and
// without `from`, so that it is taken from the back. It is empty if none takes about `most_turns`
// or less.
std::vector<Cell> cheapest_walk(const Board& board, Cell from, const auto& turns_for,
                                const auto& steps_left, const auto& is_goal,
                                int most_turns = 1500) {
    // A diagonal costs a quarter more, only so that walks look straight.
    constexpr int whole_turn = 4;
    constexpr int ways = 8;
    struct Open {
        int rank = 0;
        int cost = 0;
        Cell at{};
        bool operator<(const Open& other) const {
            return std::tie(other.rank, cost, other.at.y, other.at.x) <
                   std::tie(rank, other.cost, at.y, at.x);
        }
    };

    // Each holds its cost and the way that it was entered, or 0 if it hasn't been.
    WalkLedger best(board, from, most_turns + 1);
    const int limit = std::min(most_turns * whole_turn * 5 / 4, UINT16_MAX / ways - 1) + 1;
    std::priority_queue<Open> open;
    best[from] = ways;
    open.push({0, 1, from});
    while (!open.empty()) {
        const Open here = open.top();
        open.pop();
        if (here.cost > best[here.at] / ways) continue;
        if (here.at != from && is_goal(here.at)) {
            std::vector<Cell> walk;
            for (Cell at = here.at; at != from;
                 at = board.wrapped(at - Board::compass[best[at] % ways])) {
                walk.push_back(at);
            }
            return walk;
        }
        for (int way = 0; way < ways; ++way) {
            const Cell next = board.wrapped(here.at + Board::compass[way]);
            if (!best.covers(next)) continue;
            const int known = best[next] == 0 ? limit + 1 : best[next] / ways;
            const int turns = known > here.cost + whole_turn ? turns_for(next) : 0;
            const int cost = here.cost + turns * whole_turn + way / 4;
            if (turns == 0 || cost >= known) continue;
            best[next] = static_cast<std::uint16_t>(cost * ways + way);
            open.push({cost + steps_left(next) * whole_turn, cost, next});
        }
    }
    return {};
}

// To that tile, or to within `near` steps of it.
std::vector<Cell> cheapest_walk_to(const Board& board, Cell from, Cell to, const auto& turns_for,
                                   int near = 0, int most_turns = 1500) {
    return cheapest_walk(
        board, from, turns_for, [&](Cell at) { return board.steps(at, to); },
        [&](Cell at) { return board.steps(at, to) <= near; }, most_turns);
}

} // namespace gloam
