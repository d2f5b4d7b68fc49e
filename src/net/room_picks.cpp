// What a room's members choose: the game, its rules, their looks and their company.

#include "core/names.hpp"
#include "net/room.hpp"

#include <algorithm>

namespace gloam {

void Room::pick(Member& member, const Pick& pick) {
    lobby_changed_ = true;
    if (const Picks own = personal_among({{pick.key, pick.value}}); !own.empty()) {
        member.shown.picks[pick.key] = own.at(pick.key);
        return;
    }
    if (member.shown.id != host_ || !rules_->is_on_offer(pick)) return;
    if (pick.key == game_key) {
        change_game(pick.value);
    } else {
        picks_[pick.key] = pick.value;
    }
    if (phase_ == RoomPhase::counting) phase_ = RoomPhase::waiting;
}

// Those for every game on offer are kept, so that she has her own look when the game changes.
Picks Room::personal_among(const Picks& picks) const {
    constexpr std::size_t longest_value = 32;
    Picks personal;
    for (const HouseRules& game : games_) {
        for (const auto& [key, value] : picks) {
            if (game.is_personal(key)) personal[key] = cleaned(value, longest_value);
        }
    }
    return personal;
}

// Nobody has agreed to the new game, and no screen may keep more seats than that allows.
void Room::change_game(std::string_view name) {
    const HouseRules& next = *std::ranges::find(
        games_, name, [](const HouseRules& rules) { return rules.game().game->name; });
    if (is_playing() || &next == rules_) return;
    put_by_[rules_] = picks_;
    rules_ = &next;
    picks_ = put_by_.try_emplace(rules_, rules_->usual_picks()).first->second;
    for (Member& member : members_) {
        member.shown.ready = false;
        member.shown.companions.resize(
            std::min(member.shown.people(), rules_->game().most_at_a_screen) - 1);
    }
    announce("The game is now " + capitalised(name));
}

// One who gives no name takes the member's, with a number.
void Room::keep_company(Member& member, std::span<const Companion> wanted) {
    Lobby::Member& shown = member.shown;
    if (shown.playing) return;
    const std::size_t before = std::exchange(shown.companions, {}).size();
    const std::size_t allowed = std::min(wanted.size(), rules_->game().most_at_a_screen - 1);
    const std::size_t count = std::min(allowed, std::max(before, space()));
    shown.companions.reserve(count);
    for (const Companion& companion : wanted.first(count)) {
        const std::string typed = cleaned(companion.player, longest_name);
        shown.companions.push_back({distinct_name(typed.empty() ? shown.player : typed, names()),
                                    personal_among(companion.picks)});
    }
    if (count < allowed) send(member, Chat{"The room is too full for everyone at your screen"});
    if (count != before) shown.ready = false;
    lobby_changed_ = true;
}

} // namespace gloam
