#pragma once

#include "app/app.hpp"
#include "ui/party_desk.hpp"

namespace gloam {

// Where people join the Stage's party for a game, over whichever page keeps it. `own` holds the
// picks of whoever is alone, and follows the first player's.
class PartyBoard {
public:
    // None for a game that is played one to a screen.
    static std::optional<PartyBoard> of(Stage& stage, const AnyGame& game, Picks& own);

    void open() { is_open_ = true; }
    [[nodiscard]] bool is_open() const { return is_open_; }

    // Call first in each frame. It opens when someone presses to join, and says whether it has
    // taken the frame and the whole screen.
    bool show(App& app, Picks& own);

    [[nodiscard]] const PartyDesk& desk() const { return desk_; }
    [[nodiscard]] std::string title() const;

private:
    PartyBoard(const AnyGame& game, PartyDesk desk) : game_(&game), desk_(std::move(desk)) {}

    void follow_first(Party& party, Picks& own) const;

    const AnyGame* game_;
    PartyDesk desk_;
    bool is_open_ = false;
};

} // namespace gloam
