#pragma once

#include "match/any_game.hpp"
#include "net/messages.hpp"
#include "ui/widgets.hpp"

namespace gloam {

// The members of a room, those at their screens, and what each has picked for herself.
class Roster {
public:
    explicit Roster(const AnyGame& game) : game_(&game) {}

    // The personal choices that go with these picks. The game reads files for them, so they are
    // kept.
    const std::vector<Choice>& own_choices(const Picks& picks);

    // A few members have a tall row each, and more are set closer, in two columns.
    void draw(Stage& stage, const Lobby& lobby, int self, const Rect& area);

private:
    std::string look_of(const Picks& picks);

    const AnyGame* game_;
    std::map<Picks, std::vector<Choice>> choices_;
};

} // namespace gloam
