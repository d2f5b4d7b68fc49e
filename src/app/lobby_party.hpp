#pragma once

#include "app/party_board.hpp"
#include "net/client.hpp"

namespace gloam {

// Those at this screen, in a room's lobby. It tells the room who they are and what each has picked.
// It is made anew when the room changes its game.
class LobbyParty {
public:
    // The Client must outlive it.
    LobbyParty(Stage& stage, Client& client);

    // Call first in each frame. It says whether the board has taken the frame.
    bool show(App& app);

    // One of her own choices, from the lobby's menu.
    void pick(Profile& profile, const std::string& key, const std::string& value);

    void open_board();
    [[nodiscard]] bool is_choosing() const { return board_ && board_->is_open(); }
    [[nodiscard]] std::string title() const { return board_ ? board_->title() : std::string(); }

    // None for a game that is played one to a screen.
    [[nodiscard]] const PartyDesk* desk() const { return board_ ? &board_->desk() : nullptr; }

private:
    void tell_picks(Profile& profile);
    void tell_company(const Party& party);

    Client* client_;
    Picks own_;
    Picks told_picks_;
    std::optional<std::vector<Companion>> told_company_;
    std::optional<PartyBoard> board_;
};

} // namespace gloam
