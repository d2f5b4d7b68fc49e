#pragma once

#include "core/id.hpp"

#include <array>
#include <string_view>
#include <vector>

namespace gloam {

enum class Result { won, lost, draw, unfinished };

constexpr auto names_of(Result /*unused*/) {
    return std::to_array<std::string_view>({"won", "lost", "draw", "unfinished"});
}

struct Outcome {
    Result result = Result::unfinished;
    std::vector<Seat> winners{}; // one for a win, and all who tie for a draw
    std::vector<int> scores{};   // by seat, in a game that is played for points

    bool operator==(const Outcome&) const = default;

    static void fields(auto& self, auto& field) {
        field("result", self.result);
        field("winners", self.winners);
        field("scores", self.scores);
    }
};

} // namespace gloam
