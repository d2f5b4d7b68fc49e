// Who is in a room, and what they say to it.

#include "net/room.hpp"

#include "core/error.hpp"
#include "core/names.hpp"
#include "core/overloaded.hpp"
#include "net/secrets.hpp"

#include <algorithm>

namespace gloam {

Room::Room(std::string name, std::string key, std::span<const HouseRules> games,
           const ServerOptions& server, Transport& transport)
    : name_(std::move(name)), key_(std::move(key)), games_(games), rules_(&games.front()),
      server_(&server), transport_(&transport), picks_(rules_->usual_picks()) {}

Listing Room::listing() const {
    Listing listing{std::string(rules_->game().game->name), name_, "", static_cast<int>(people()),
                    !key_.empty()};
    for (const Member& member : members_) {
        if (member.shown.id == host_) listing.host = member.shown.player;
    }
    return listing;
}

std::size_t Room::streams_on(Link link) const {
    const auto member = std::ranges::find(members_, link, &Member::link);
    return member == members_.end() || member->viewers.empty() ? 1 : member->viewers.size();
}

std::size_t Room::people() const {
    std::size_t count = 0;
    for (const Member& member : members_) count += member.shown.people();
    return count;
}

// After a change to a smaller game there may be more than it would let in.
std::size_t Room::space() const {
    const std::size_t most = rules_->game().most_seats + most_waiting;
    return most - std::min(most, people());
}

std::vector<std::string> Room::names() const {
    std::vector<std::string> all;
    all.reserve(people());
    for (const Member& member : members_) {
        all.push_back(member.shown.player);
        for (const Companion& companion : member.shown.companions) all.push_back(companion.player);
    }
    return all;
}

void Room::admit(Link link, const Hello& hello) {
    auto member = std::ranges::find_if(
        members_, [&](const Member& one) { return is_same_secret(one.token, hello.token); });
    const bool is_back = member != members_.end();
    if (is_back && member->link != Link::none)
        dismissed_.emplace_back(member->link, "your seat was taken back from elsewhere");
    if (!is_back) {
        if (space() == 0) throw Error("the room is full");
        const Lobby::Member shown{++last_id_, distinct_name(hello.player, names()),
                                  personal_among(hello.picks)};
        member = members_.insert(members_.end(), {shown, unguessable_text()});
    }
    member->link = link;
    member->shown.away = false;
    member->away_for = no_ticks;
    if (host_ == 0) host_ = member->shown.id;
    if (!is_playing()) member->viewers.clear();
    send(*member, Welcome{member->shown.id, member->token});
    count_down_to_match();
    send_lobby();
    announce(member->shown.player + (is_back ? " is back" : " has joined"));
    if (is_playing()) show_match_to(*member);
}

void Room::take(Link link, const Message& message) {
    Member* const member = member_on(link);
    if (member == nullptr) return;
    on(
        message,
        [&](const Ready& ready) {
            if (member->shown.playing) return;
            member->shown.ready = ready.ready;
            lobby_changed_ = true;
        },
        [&](const Pick& chosen) { pick(*member, chosen); },
        [&](const Company& company) { keep_company(*member, company.companions); },
        [&](const Kick& unwanted) { kick(*member, unwanted.id); },
        [&](const Chat& chat) { say(*member, cleaned(chat.text, longest_chat)); },
        [&](const WantReplay&) {
            if (!std::exchange(member->is_owed_replay, false)) return;
            transport_->send(link, packet_of(Packet::replay, match_->replay()), Delivery::surely);
        },
        [](const auto&) { throw Error("it sent a message that only a server may"); });
}

// Each of her seats passes over what has another's epoch.
void Room::read_inputs() {
    for (const auto& [link, body] : posted_) {
        const Member* const member = member_on(link);
        if (member == nullptr) continue;
        try {
            for (const std::size_t viewer : member->viewers) match_->take_inputs(viewer, body);
        } catch (const std::exception& error) {
            server_->log(
                fmt::format("a client was dropped: {}", cleaned(error.what(), longest_chat)));
            dismissed_.emplace_back(link, unacceptable);
            lose(link, true);
        }
    }
    posted_.clear();
}

void Room::lose(Link link, bool for_good) {
    Member* const member = member_on(link);
    if (member == nullptr) return;
    member->link = Link::none;
    if (for_good || !member->shown.playing) {
        remove(*member, "has left");
        return;
    }
    member->shown.away = true;
    for (const std::size_t viewer : member->viewers) match_->detach(viewer, false);
    lobby_changed_ = true;
    announce(member->shown.player + " has lost the connection");
}

Room::Member* Room::member_on(Link link) {
    const auto found = std::ranges::find(members_, link, &Member::link);
    return found == members_.end() ? nullptr : &*found;
}

void Room::remove(const Member& member, std::string_view how) {
    const Lobby::Member gone = member.shown;
    for (const std::size_t viewer : member.viewers) match_->detach(viewer, true);
    std::erase_if(members_, [&](const Member& one) { return one.shown.id == gone.id; });
    if (host_ == gone.id) {
        const auto heir = std::ranges::min_element(members_, {}, [](const Member& one) {
            return std::pair(one.shown.away, one.shown.id);
        });
        host_ = heir == members_.end() ? 0 : heir->shown.id;
    }
    lobby_changed_ = true;
    announce(fmt::format("{} {}", gone.player, how));
}

void Room::kick(const Member& asker, int id) {
    const auto unwanted =
        std::ranges::find(members_, id, [](const Member& one) { return one.shown.id; });
    if (asker.shown.id != host_ || id == host_ || unwanted == members_.end()) return;
    dismissed_.emplace_back(unwanted->link, "the host has removed you from the room");
    remove(*unwanted, "was removed by the host");
}

// Whoever sees everything is heard only by her like. Someone who merely waits is not among them,
// since she could be a living player's second connection.
void Room::say(const Member& speaker, const std::string& text) {
    const auto sees_all = [&](const Member& one) {
        return is_playing() && !one.viewers.empty() && match_->sees_all(one.viewers.front());
    };
    if (text.empty()) return;
    const Chat line{text, speaker.shown.player, sees_all(speaker)};
    for (const Member& listener : members_) {
        if (!line.among_the_dead || sees_all(listener)) send(listener, line);
    }
}

void Room::announce(const std::string& text) {
    server_->log(fmt::format("room {}: {}", in_quotes(name_), text));
    for (const Member& member : members_) send(member, Chat{text});
}

void Room::send_lobby() {
    Lobby lobby{std::string(rules_->game().game->name),
                name_,
                phase_,
                host_,
                {},
                rules_->choices(),
                picks_};
    for (const Member& member : members_) lobby.members.push_back(member.shown);
    const std::string packet = packet_of(lobby);
    for (const Member& member : members_) transport_->send(member.link, packet, Delivery::surely);
    lobby_changed_ = false;
}

void Room::send(const Member& member, const Message& message) {
    transport_->send(member.link, packet_of(message), Delivery::surely);
}

} // namespace gloam
