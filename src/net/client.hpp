#pragma once

#include "net/address.hpp"
#include "net/messages.hpp"
#include "net/online_game.hpp"
#include "net/seat_token.hpp"
#include "net/transport.hpp"

#include <utility>

namespace gloam {

struct JoinRequest {
    std::string address{}; // HOST or HOST:PORT
    std::string name{};
    std::string room{};
    std::string password{};
    Picks picks{}; // her own, for any of the games
    bool autopilot = false;
    bool wants_replays = false;
    Path seats_folder = player_folder() / "seats"; // where she keeps the token of her seat
};

// One screen's connection to a room. No call waits for the network.
class Client {
public:
    enum class Phase { connecting, joined, closed };

    // An address that can't be one closes it at once, with the reason.
    Client(JoinRequest request, std::span<const OnlineGame> games);
    // She leaves on purpose, which frees her seat. This waits a moment for the word to get there.
    ~Client();
    Client(const Client&) = delete;
    Client& operator=(const Client&) = delete;

    // Call often: once a frame, after the match's screen has played.
    void poll();

    [[nodiscard]] Phase phase() const { return phase_; }
    // Why it closed, as a phrase for the player: "the room is full".
    [[nodiscard]] const std::string& farewell() const { return farewell_; }
    // How long a match that is on has sent nothing.
    [[nodiscard]] Seconds silence() const;

    // These need it to have joined. All their text is clean, and every choice has an option.
    [[nodiscard]] const Lobby& lobby() const { return lobby_; }
    [[nodiscard]] const AnyGame& game() const { return *game_->game; }
    [[nodiscard]] std::size_t most_seats() const { return game_->most_seats; }
    [[nodiscard]] const Lobby::Member& self() const;

    // That of the match that began or ended last. The room may since have gone on to another.
    [[nodiscard]] const AnyGame& game_of_match() const { return *played_->game; }

    // The lines that have come since the last call.
    std::vector<Chat> take_chat() { return std::exchange(chat_, {}); }

    // Ready, Pick, Company, Kick or Chat.
    void send(const Message& message);

    // Once for each match that she plays or may watch, as soon as it can be shown. She may be in
    // the middle of it, if she has taken her seat back.
    std::shared_ptr<JoinedMatch> take_match();

    // Once for each match that ends while she is in the room; and if she wants replays, its file
    // a little later.
    std::optional<MatchReport> take_report() { return std::exchange(report_, {}); }
    std::optional<std::string> take_replay() { return std::exchange(replay_, {}); }

private:
    void dial();
    void exchange_packets();
    void take_packet(std::string_view bytes);
    void begin_match(std::string_view body);
    void take_message(Message message);
    void answer(const Challenge& challenge);
    void enter(Lobby lobby);
    void close(std::string reason);

    JoinRequest request_;
    std::span<const OnlineGame> games_;
    Address address_;
    std::future<std::string> digits_;
    std::optional<SeatToken> token_;
    std::unique_ptr<Transport> transport_;
    Link link_{};
    Clock::time_point heard_;
    Phase phase_ = Phase::connecting;
    std::string farewell_;

    int id_ = 0;
    const OnlineGame* game_ = nullptr;
    const OnlineGame* played_ = nullptr;
    Lobby lobby_;
    std::vector<Chat> chat_;
    std::shared_ptr<JoinedMatch> match_;
    bool match_is_new_ = false;
    std::optional<MatchReport> report_;
    std::optional<std::string> replay_;
};

} // namespace gloam
