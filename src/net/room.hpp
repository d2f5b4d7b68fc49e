#pragma once

#include "net/house_rules.hpp"
#include "net/neighbours.hpp"

namespace gloam {

// Some players, their lobby and their match. It knows nothing of other rooms.
class Room {
public:
    static constexpr std::size_t most_waiting = 8; // beside those who can have a seat
    static constexpr Ticks seat_held = std::chrono::seconds(60);

    // `key` is the public half of its password's, or empty.
    Room(std::string name, std::string key, const HouseRules& rules, const ServerOptions& server,
         Transport& transport);

    [[nodiscard]] const std::string& key() const { return key_; }
    [[nodiscard]] bool is_empty() const { return members_.empty(); }
    [[nodiscard]] Listing listing() const;

    // A full room is an Error.
    void admit(Link link, const Hello& hello);

    // What a member has no business sending is an Error. What comes too late is passed over.
    void take(Link link, const Message& message);
    void take_inputs(Link link, std::string_view body);

    // Her seat is held for her, unless she has gone for good.
    void lose(Link link, bool for_good);

    void tick();

    // The links that it has sent away since the last call, each with the reason.
    std::vector<std::pair<Link, std::string>> take_dismissed() {
        return std::exchange(dismissed_, {});
    }

private:
    struct Member {
        Lobby::Member shown;
        std::string token;
        Link link{};
        std::optional<std::size_t> viewer{}; // her seat, or her number as an onlooker
        Ticks away_for{};
        bool is_owed_replay = false;
        std::uint8_t epoch = 0; // counts the matches shown to her, to tell their packets apart
    };

    [[nodiscard]] bool is_playing() const { return phase_ == RoomPhase::playing; }
    Member* member_on(Link link);
    void remove(const Member& member, std::string_view how);
    void pick(Member& member, const Pick& pick);
    void kick(const Member& asker, int id);
    void say(const Member& speaker, const std::string& text);
    void announce(const std::string& text);

    void count_down_to_match();
    void begin_match();
    void show_match_to(Member& member);
    void play_match();
    void end_match(const MatchReport& report);
    void send_snapshots();
    void send_lobby();
    void send(const Member& member, const Message& message);

    std::string name_;
    std::string key_;
    const HouseRules* rules_;
    const ServerOptions* server_;
    Transport* transport_;

    std::vector<Member> members_; // those at the front get the seats
    int last_id_ = 0;
    int host_ = 0;
    Picks picks_;
    RoomPhase phase_ = RoomPhase::waiting;
    Ticks countdown_{};
    Ticks age_{};
    bool lobby_changed_ = false;
    std::vector<std::pair<Link, std::string>> dismissed_;

    std::unique_ptr<HostedMatch> match_; // kept after its end, for late snapshots and the replay
    std::uint64_t matches_ = 0;
};

} // namespace gloam
