// A room's round: waiting, counting down, playing, and waiting again.

#include "core/error.hpp"
#include "net/room.hpp"
#include "net/secrets.hpp"

#include <algorithm>

namespace gloam {

void Room::tick() {
    constexpr int ticks_a_snapshot = 2;
    constexpr int ticks_a_lobby = 6;
    ++age_;
    count_down_to_match();
    if (phase_ == RoomPhase::counting && count_down(countdown_)) begin_match();
    if (is_playing()) play_match();
    if (match_ && age_.count() % ticks_a_snapshot == 0) send_snapshots();
    if (lobby_changed_ && age_.count() % ticks_a_lobby == 0) send_lobby();
}

// A newcomer isn't ready, and so stops the count.
void Room::count_down_to_match() {
    if (is_playing()) return;
    const bool all_ready =
        !members_.empty() &&
        std::ranges::all_of(members_, [](const Member& one) { return one.shown.ready; });
    const RoomPhase phase = all_ready ? RoomPhase::counting : RoomPhase::waiting;
    if (std::exchange(phase_, phase) == phase) return;
    countdown_ = std::chrono::seconds(Lobby::countdown_seconds);
    lobby_changed_ = true;
}

void Room::begin_match() {
    std::vector<Person> people;
    for (Member& member : members_) {
        member.shown.ready = member.is_owed_replay = false;
        member.viewer.reset();
        if (people.size() < rules_->game().most_seats)
            people.push_back({member.shown.player, member.shown.picks});
    }
    MatchOptions options = rules_->match_for(picks_, people);
    options.seed = unguessable_seed();
    phase_ = RoomPhase::waiting;
    lobby_changed_ = true;
    match_.reset();
    try {
        match_ = rules_->game().host(options, server_->seed ? *server_->seed + matches_
                                                            : unguessable_seed());
    } catch (const Error& error) {
        server_->log(error.what());
        announce("The match could not be set up; the server's log says why");
        return;
    }
    ++matches_;
    phase_ = RoomPhase::playing;
    for (std::size_t seat = 0; seat < people.size(); ++seat) {
        members_[seat].viewer = seat;
        members_[seat].shown.playing = true;
    }
    send_lobby();
    for (Member& member : members_) show_match_to(member);
    server_->log(fmt::format("room {}: a match begins, for {} with {} bots", in_quotes(name_),
                             people.size(), match_->seats() - people.size()));
}

void Room::show_match_to(Member& member) {
    if (!member.viewer && !HouseRules::allows_onlookers(picks_)) return;
    if (!member.viewer) member.viewer = match_->seats() + member.shown.id;
    match_->attach(*member.viewer, ++member.epoch);
    const std::string body = static_cast<char>(member.epoch) + match_->charter();
    transport_->send(member.link, packet_of(Packet::charter, body), Delivery::surely);
}

void Room::play_match() {
    for (auto i = std::ssize(members_) - 1; i >= 0; --i) {
        Member& member = members_[i];
        if (member.shown.away && ++member.away_for > seat_held) {
            remove(member, "did not come back");
        } else if (!member.viewer) {
            show_match_to(member);
        }
    }
    match_->tick();
    if (const auto report = match_->report()) end_match(*report);
}

// Whoever had to wait has first claim to a seat in the next one.
void Room::end_match(const MatchReport& report) {
    phase_ = RoomPhase::waiting;
    server_->log(
        fmt::format("room {}: {}", in_quotes(name_), json_line(rules_->game().game->name, report)));
    for (auto i = std::ssize(members_) - 1; i >= 0; --i) {
        if (members_[i].shown.away) remove(members_[i], "did not come back");
    }
    if (members_.size() > rules_->game().most_seats) {
        std::ranges::stable_partition(members_,
                                      [](const Member& one) { return !one.shown.playing; });
    }
    for (Member& member : members_) {
        member.shown.playing = false;
        member.is_owed_replay = true;
        send(member, Ended{std::to_string(report.seed), report.length.count(), report.outcome});
    }
    send_lobby();
}

void Room::send_snapshots() {
    for (const Member& member : members_) {
        if (!member.viewer || member.link == Link::none) continue;
        const std::string body = match_->snapshot(*member.viewer);
        if (!body.empty())
            transport_->send(member.link, packet_of(Packet::snapshot, body), Delivery::once);
    }
}

} // namespace gloam
