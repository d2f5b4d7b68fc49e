#pragma once

#include "games/curse/view/event.hpp"

namespace gloam::curse {

// One witch's time as the Cursed One.
struct Turn {
    enum class Ending { none, killed, ran_out, died };

    Seat player;
    Ticks from{};
    Ticks until{};
    Ending ending = Ending::none;

    bool operator==(const Turn&) const = default;

    static void fields(auto& self, auto& field) {
        field("player", self.player);
        field("from", self.from, steps::time);
        field("until", self.until, steps::time);
        field("ending", self.ending);
    }
};

constexpr auto names_of(Turn::Ending /*unused*/) {
    return std::to_array<std::string_view>({"none", "killed", "ran_out", "died"});
}

// Who was cursed when, and who killed whom. The living are told it only when the match is over.
struct Story {
    std::vector<Turn> turns;
    std::vector<Death> deaths;

    bool operator==(const Story&) const = default;

    static void fields(auto& self, auto& field) {
        field("turns", self.turns);
        field("deaths", self.deaths);
    }
};

struct Standing {
    Seat player;
    int place = 1; // those who fell on the same tick share one
    int kills = 0;
    std::optional<Death> death{};
};

// Everyone, by time survived.
std::vector<Standing> standings(const Story& story, std::size_t seats);

} // namespace gloam::curse
