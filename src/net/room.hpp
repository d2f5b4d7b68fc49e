#pragma once

#include "net/house_rules.hpp"
#include "net/neighbours.hpp"

namespace gloam {

// Some players, their lobby and their match. It knows nothing of other rooms.
class Room {
public:
    static constexpr std::size_t most_waiting = 8; // people, beside those who can have a seat
    static constexpr Ticks seat_held = std::chrono::seconds(60);

    static constexpr const char* unacceptable = "the server could not accept what this game sent";

    // `key` is the public half of its password's, or empty.
    Room(std::string name, std::string key, std::span<const HouseRules> games,
         const ServerOptions& server, Transport& transport);

    [[nodiscard]] const std::string& key() const { return key_; }
    [[nodiscard]] bool is_empty() const { return members_.empty(); }
    [[nodiscard]] Listing listing() const;

    // How many people's inputs come over that link: at least one.
    [[nodiscard]] std::size_t streams_on(Link link) const;

    // A full room is an Error.
    void admit(Link link, const Hello& hello);

    // What a member has no business sending is an Error. What comes too late is passed over.
    void take(Link link, const Message& message);
    // They are read at the next tick, while the match is in the cache. Bad ones send her away.
    void post_inputs(Link link, std::string_view body) { posted_.emplace_back(link, body); }

    // Her seats are held for her, unless she has gone for good.
    void lose(Link link, bool for_good);

    // A fault in the match sends everyone in this room away, and touches no other.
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
        std::vector<std::size_t> viewers{}; // her screen's seats, or her number as an onlooker
        Ticks away_for{};
        bool is_owed_replay = false;
        std::uint8_t epoch = 0; // counts the streams sent to her, to tell their packets apart
    };

    [[nodiscard]] bool is_playing() const { return phase_ == RoomPhase::playing; }
    [[nodiscard]] std::size_t people() const;
    [[nodiscard]] std::size_t space() const; // for more people
    [[nodiscard]] std::vector<std::string> names() const;
    Member* member_on(Link link);
    void read_inputs();
    void remove(const Member& member, std::string_view how);
    void pick(Member& member, const Pick& pick);
    [[nodiscard]] Picks personal_among(const Picks& picks) const;
    void change_game(std::string_view name);
    void keep_company(Member& member, std::span<const Companion> wanted);
    void kick(const Member& asker, int id);
    void say(const Member& speaker, const std::string& text);
    void announce(const std::string& text);

    void count_down_to_match();
    std::vector<Person> give_out_seats();
    bool set_up_match();
    void begin_match();
    void show_match_to(Member& member);
    void play_match();
    void end_match(const MatchReport& report);
    void close(std::string_view fault);
    void stop_playing();
    void send_snapshots();
    void send_lobby();
    void send(const Member& member, const Message& message);

    std::string name_;
    std::string key_;
    std::span<const HouseRules> games_;
    const HouseRules* rules_; // of the game that it plays now
    const ServerOptions* server_;
    Transport* transport_;

    std::vector<Member> members_; // those at the front get the seats
    int last_id_ = 0;
    int host_ = 0;
    Picks picks_;
    std::map<const HouseRules*, Picks> put_by_; // the picks for the games that it played before
    RoomPhase phase_ = RoomPhase::waiting;
    Ticks countdown_{};
    Ticks age_{};
    bool lobby_changed_ = false;
    std::vector<std::pair<Link, std::string>> posted_;
    std::vector<std::pair<Link, std::string>> dismissed_;

    std::unique_ptr<HostedMatch> match_; // kept after its end, for late snapshots and the replay
    std::uint64_t matches_ = 0;
};

} // namespace gloam
