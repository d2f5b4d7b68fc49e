#pragma once

#include "core/random.hpp"
#include "games/campus/view/view.hpp"

namespace gloam::campus {

// The questions of one difficulty that have yet to be asked, the next last.
struct Deck {
    std::vector<std::size_t> left{};
    std::optional<std::size_t> last{};

    static void fields(auto& self, auto& field) {
        field("left", self.left);
        field("last", self.last);
    }
};

struct State {
    std::uint64_t seed = 0;
    Random random{};
    Ticks time{};
    Ticks waited{};
    Progress progress{};
    Visit visit{};
    Mode mode{};
    Each<Difficulty, Deck> decks{};

    // Neither is saved. A campaign that was won or given up goes on from its save, and one that is
    // doomed has none.
    std::optional<Result> result{};
    bool is_doomed = false;

    static void fields(auto& self, auto& field) {
        field("seed", self.seed);
        field("random", self.random);
        field("time", self.time, Range{0, 1e9});
        field("waited", self.waited, Range{0, 1e9});
        field("progress", self.progress);
        field("visit", self.visit);
        field("mode", self.mode);
        field("decks", self.decks);
    }
};

} // namespace gloam::campus
