// A room's round: waiting, counting down, playing, and waiting again.

#include "core/error.hpp"
#include "net/room.hpp"
#include "net/secrets.hpp"

#include <algorithm>
#include <numeric>

namespace gloam {

void Room::tick() {
    constexpr int ticks_a_lobby = 6;
    ++age_;
    read_inputs();
    count_down_to_match();
    try {
        if (phase_ == RoomPhase::counting && count_down(countdown_)) begin_match();
        if (is_playing()) play_match();
        if (match_ && age_ % rules_->game().between_snapshots == no_ticks) send_snapshots();
    } catch (const std::exception& fault) {
        close(fault.what());
    }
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

// Those at one screen play or wait together.
std::vector<Person> Room::give_out_seats() {
    std::vector<Person> seated;
    for (Member& member : members_) {
        Lobby::Member& shown = member.shown;
        shown.ready = member.is_owed_replay = false;
        shown.playing = seated.size() + shown.people() <= rules_->game().most_seats;
        member.viewers.resize(shown.playing ? shown.people() : 0);
        if (!shown.playing) continue;
        std::iota(member.viewers.begin(), member.viewers.end(), seated.size());
        seated.push_back({shown.player, shown.picks});
        for (const auto& [player, picks] : shown.companions) seated.push_back({player, picks});
    }
    return seated;
}

// A map or a rules file may have gone bad since the server started. The host can pick another.
bool Room::set_up_match() {
    match_.reset();
    try {
        MatchOptions options = rules_->match_for(picks_, give_out_seats());
        options.seed = unguessable_seed();
        match_ = rules_->game().host(options, server_->seed ? *server_->seed + matches_
                                                            : unguessable_seed());
        server_->log(fmt::format("room {}: a match begins, for {} with {} bots", in_quotes(name_),
                                 options.people.size(), match_->seats() - options.people.size()));
        return true;
    } catch (const Error& error) {
        server_->log(error.what());
        for (Member& member : members_) {
            member.viewers.clear();
            member.shown.playing = false;
        }
        phase_ = RoomPhase::waiting;
        lobby_changed_ = true;
        announce("The match could not be set up; the server's log says why");
        return false;
    }
}

void Room::begin_match() {
    if (!set_up_match()) return;
    ++matches_;
    phase_ = RoomPhase::playing;
    send_lobby();
    for (Member& member : members_) {
        if (!member.shown.playing) {
            send(member, Chat{fmt::format("There are only {} seats, so you wait for a later match",
                                          rules_->game().most_seats)});
        }
        show_match_to(member);
    }
}

// The lobby that she was sent last tells her how many streams there are.
void Room::show_match_to(Member& member) {
    if (member.viewers.empty() && !HouseRules::allows_onlookers(picks_)) return;
    if (member.viewers.empty()) member.viewers = {match_->seats() + member.shown.id};
    const auto first = static_cast<std::uint8_t>(member.epoch + 1);
    unsigned epoch = first;
    for (const std::size_t viewer : member.viewers) match_->attach(viewer, epoch++);
    member.epoch = static_cast<std::uint8_t>(epoch - 1);
    const std::string body = static_cast<char>(first) + match_->charter();
    transport_->send(member.link, packet_of(Packet::charter, body), Delivery::surely);
}

void Room::play_match() {
    for (auto i = std::ssize(members_) - 1; i >= 0; --i) {
        Member& member = members_[i];
        if (member.shown.away && ++member.away_for > seat_held) {
            remove(member, "did not come back");
        } else if (member.viewers.empty()) {
            show_match_to(member);
        }
    }
    match_->tick();
    if (const auto report = match_->report()) end_match(*report);
}

void Room::end_match(const MatchReport& report) {
    server_->log(
        fmt::format("room {}: {}", in_quotes(name_), json_line(rules_->game().game->name, report)));
    stop_playing();
    for (Member& member : members_) {
        member.is_owed_replay = true;
        send(member, Ended{std::to_string(report.seed), report.length.count(), report.outcome});
    }
    send_lobby();
}

void Room::close(std::string_view fault) {
    server_->log(
        fmt::format("room {} is closed, as its match broke down: {}", in_quotes(name_), fault));
    for (const Member& member : std::exchange(members_, {})) {
        dismissed_.emplace_back(member.link,
                                "the match broke down on the server, and its room is closed");
    }
    match_.reset();
    phase_ = RoomPhase::waiting;
}

// Whoever had to wait has first claim to a seat in the next one.
void Room::stop_playing() {
    phase_ = RoomPhase::waiting;
    for (auto i = std::ssize(members_) - 1; i >= 0; --i) {
        if (members_[i].shown.away) remove(members_[i], "did not come back");
    }
    if (people() > rules_->game().most_seats) {
        std::ranges::stable_partition(members_,
                                      [](const Member& one) { return !one.shown.playing; });
    }
    for (Member& member : members_) member.shown.playing = false;
}

void Room::send_snapshots() {
    for (const Member& member : members_) {
        if (member.link == Link::none) continue;
        for (const std::size_t viewer : member.viewers) {
            const std::string body = match_->snapshot(viewer);
            if (!body.empty())
                transport_->send(member.link, packet_of(Packet::snapshot, body), Delivery::once);
        }
    }
}

} // namespace gloam
