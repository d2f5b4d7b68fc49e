#include "games/possess/screen/end_words.hpp"

#include <fmt/core.h>

namespace gloam::possess {
namespace {

std::string killer_text(const Rules& rules, Kind kind) {
    const std::string& title = rules.kinds[kind].title;
    if (is_boss(kind)) return title;
    return (kind == Kind::ogre ? "an " : "a ") + lower_case(title);
}

} // namespace

std::string_view headline_of(const Ending& ending) {
    switch (ending.cause) {
    case Cause::escaped: return "You are free";
    case Cause::withered: return "Your time ran out";
    case Cause::slain: return "Slain";
    case Cause::thrown_out:
    case Cause::host_died: return "You stayed too long";
    case Cause::gave_up: break;
    }
    return "You gave up";
}

std::string cause_text(const Setup& setup, const View& view, const Ending& ending) {
    const std::string place =
        fmt::format("{}, room {} of {}", setup.rules.levels[view.where.level].title,
                    view.where.number + 1, view.where.rooms);
    const std::string by = ending.by ? " by " + killer_text(setup.rules, *ending.by) : "";
    switch (ending.cause) {
    case Cause::escaped: return "The last door is behind you, and the night is yours.";
    case Cause::withered: return fmt::format("You withered away without a host. {}.", place);
    case Cause::slain: return fmt::format("You were struck down{}. {}.", by, place);
    case Cause::thrown_out: return fmt::format("Your host died, and threw you out. {}.", place);
    case Cause::host_died: return fmt::format("Your host died, and you with it. {}.", place);
    case Cause::gave_up: break;
    }
    return place + '.';
}

} // namespace gloam::possess
