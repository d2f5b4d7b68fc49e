#include "platform/party.hpp"

#include <algorithm>

namespace gloam {

std::string player_name(std::size_t person) { return "Player " + std::to_string(person + 1); }

bool Party::holds(const Pad& pad) const {
    return std::ranges::any_of(players_, [&](const Player& one) { return one.pad == pad.id; });
}

bool Party::holds_layout(std::size_t layout) const {
    return std::ranges::any_of(players_, [&](const Player& one) { return one.layout == layout; });
}

void Party::join(const Pad& pad) {
    players_.emplace_back();
    hand_over(pad, players_.size() - 1);
}

void Party::leave(std::size_t person) {
    players_.erase(players_.begin() + static_cast<std::ptrdiff_t>(person));
}

std::vector<Person> Party::people(const Picks& common) const {
    std::vector<Person> all;
    all.reserve(players_.size());
    for (const Player& player : players_) {
        all.push_back({player_name(all.size()), player.picks});
        all.back().picks.insert(common.begin(), common.end());
    }
    return all;
}

void Party::follow(Devices& devices) {
    for (Player& player : players_) {
        if (!player.pad || devices.pad(player.pad) != nullptr) continue;
        player.pad.reset();
        player.newest_when_lost = newest_pad_;
    }
    // Nobody need wait for the pad of someone who may use any.
    if (size() == 1 && players_.front().lacks_pad()) players_.clear();
    for (const Pad& pad : devices.pads()) {
        newest_pad_ = std::max(newest_pad_, pad.id);
        const auto lacking = lacking_pads();
        if (lacking.empty() || holds(pad)) continue;
        if (const auto owner = owner_of(pad)) {
            hand_over(pad, *owner);
        } else if (pad.state.pressed_a_button()) {
            hand_over(pad, lacking.front());
            devices.spend_presses();
        }
    }
}

std::vector<std::size_t> Party::lacking_pads() const {
    std::vector<std::size_t> lacking;
    for (std::size_t person = 0; person < size(); ++person) {
        if (players_[person].lacks_pad()) lacking.push_back(person);
    }
    return lacking;
}

// Two pads of one model may have no serial numbers. A guess would swap them half the time.
std::optional<std::size_t> Party::owner_of(const Pad& pad) const {
    auto owners = lacking_pads();
    if (owners.size() > 1) {
        std::erase_if(owners, [&](std::size_t person) {
            return players_[person].pad_identity != pad.identity;
        });
    }
    if (owners.size() != 1 || pad.id <= players_[owners.front()].newest_when_lost)
        return std::nullopt;
    return owners.front();
}

void Party::hand_over(const Pad& pad, std::size_t person) {
    players_[person].pad = pad.id;
    players_[person].pad_identity = pad.identity;
}

} // namespace gloam
