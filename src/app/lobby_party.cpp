#include "app/lobby_party.hpp"

namespace gloam {

LobbyParty::LobbyParty(Stage& stage, Client& client)
    : client_(&client), own_(client.self().picks), told_picks_(own_),
      board_(PartyBoard::of(stage, client.game(), own_)) {}

bool LobbyParty::show(App& app) {
    // Her seats in a match that is on may be on their way back to her.
    if (!board_ || client_->self().playing) return false;
    const bool is_taken = board_->show(app, own_);
    if (is_taken && client_->self().ready) client_->send(Ready{false});
    tell_picks(app.profile);
    tell_company(app.stage.party);
    return is_taken;
}

void LobbyParty::pick(Profile& profile, const std::string& key, const std::string& value) {
    own_[key] = value;
    tell_picks(profile);
}

void LobbyParty::open_board() {
    if (board_) board_->open();
}

void LobbyParty::tell_picks(Profile& profile) {
    for (const auto& [key, value] : own_) {
        if (std::exchange(told_picks_[key], value) == value) continue;
        profile.keep_picks(client_->game().name, {{key, value}});
        client_->send(Pick{key, value});
    }
}

// The room names them after her.
void LobbyParty::tell_company(const Party& party) {
    std::vector<Companion> company;
    company.reserve(party.size());
    for (std::size_t person = 1; person < party.size(); ++person)
        company.push_back({.picks = party.players()[person].picks});
    if (std::exchange(told_company_, company) != company) client_->send(Company{company});
}

} // namespace gloam
