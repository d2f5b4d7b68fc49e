#pragma once

#include "net/messages.hpp"
#include "net/online_game.hpp"
#include "net/transport.hpp"

#include <functional>
#include <thread>
#include <utility>

namespace gloam {

struct ServerOptions {
    static constexpr int most_rooms = 100;

    std::string bind = "0.0.0.0";
    int port = usual_port; // 0 picks one
    std::string game{};    // what rooms start with; none is the first that can be played online
    bool one_game = false; // no host may change to another
    MatchOptions match{};  // what each room starts with; its seed isn't used
    std::optional<std::uint64_t>
        seed{}; // of a room's first match, for tests: it foretells the match
    std::string password{};
    int rooms = 8;
    bool onlookers = false; // whether late comers may watch, until a host says otherwise
    std::function<void(std::string_view)> log = [](std::string_view) {};
};

// A seat that is held for a return counts as a player.
enum class Occupancy : std::uint8_t { unused, occupied, deserted };

// Many rooms behind one port.
class Server {
public:
    // A port that is taken, or a bad map or rules file, is an Error.
    Server(ServerOptions options, std::span<const OnlineGame> games);
    ~Server();
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;

    [[nodiscard]] int port() const;

    // Serves until told to stop, and then tells the players.
    void run(const std::function<bool()>& should_stop);

    // These two are for `should_stop`, which is called between ticks, and a few times a second at
    // least.
    [[nodiscard]] Occupancy occupancy() const;
    void admit_nobody();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

// A server inside the game, on a thread of its own, for as long as this lasts.
class BackgroundServer {
public:
    BackgroundServer(ServerOptions options, std::span<const OnlineGame> games)
        : server_(std::move(options), games), port_(server_.port()),
          thread_([this](const std::stop_token& stop) {
              server_.run([&] { return stop.stop_requested(); });
          }) {}

    [[nodiscard]] int port() const { return port_; }

private:
    Server server_;
    int port_;
    std::jthread thread_;
};

} // namespace gloam
