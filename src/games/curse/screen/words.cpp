#include "games/curse/screen/words.hpp"

#include <fmt/core.h>

namespace gloam::curse {

std::string name_for(const Setup& setup, Seat player, Seat reader) {
    return player == reader ? "you" : setup.seats[player].name;
}

std::string fate_of(const Setup& setup, const Death& death, Seat reader) {
    const Harm cause = death.cause.value();
    const std::string killer = death.by ? name_for(setup, *death.by, reader) : "";
    const bool by_herself = death.by == death.player;
    switch (cause.kind) {
    case Harm::Kind::melee: return "Struck down by " + killer;
    case Harm::Kind::backstab:
        return (setup.rules.soul.enabled ? "Caught unawares by " : "Backstabbed by ") + killer;
    case Harm::Kind::bleed: return by_herself ? "Bled to death" : "Left to bleed by " + killer;
    case Harm::Kind::timer: return "Consumed by the curse";
    case Harm::Kind::left: return "Left the match";
    case Harm::Kind::item: break;
    }
    const std::string& item = setup.rules.items[cause.item].title;
    return by_herself ? fmt::format("Own {}", item) : fmt::format("{} from {}", item, killer);
}

std::string verdict(const Setup& setup, const Outcome& outcome, Seat reader) {
    if (outcome.result != Result::won) return "A draw";
    const Seat winner = outcome.winners.front();
    return winner == reader ? "You win" : setup.seats[winner].name + " wins";
}

std::string countdown_text(Ticks left) {
    return clock_text((left.count() + ticks_a_second - 1) / ticks_a_second);
}

} // namespace gloam::curse
