#pragma once

// What clients and servers say to each other reliably, as JSON. Snapshots and inputs are apart.

#include "core/fields.hpp"
#include "match/options.hpp"
#include "match/outcome.hpp"

namespace gloam {

// It changes with any message, any field list that is sent, and the shipped props and classes.
inline constexpr int protocol_version = 2;
inline constexpr int usual_port = 7813;
inline constexpr std::size_t longest_chat = 120; // letters

// The key of the host's choice among games, where the server gives her one.
inline constexpr std::string_view game_key = "game";

// A packet's first byte.
enum class Packet : char {
    message = 'M',
    inputs = 'I',
    snapshot = 'S',
    charter = 'C',
    replay = 'R'
};

// The server speaks first. Every version must be able to read this one's `version`.
struct Challenge {
    static constexpr std::string_view name = "challenge";
    int version = protocol_version;
    std::string salt{};
    std::string nonce{};

    static void fields(auto& self, auto& field) {
        field("version", self.version);
        field("salt", self.salt);
        field("nonce", self.nonce);
    }
};

struct Hello {
    static constexpr std::string_view name = "hello";
    std::string player{};
    std::string room{};
    std::string token{}; // of a seat to take back
    std::string key{};   // these two show that she knows the password
    std::string proof{};
    Picks picks{};

    static void fields(auto& self, auto& field) {
        field("player", self.player);
        field("room", self.room);
        field("token", self.token);
        field("key", self.key);
        field("proof", self.proof);
        field("picks", self.picks);
    }
};

struct Welcome {
    static constexpr std::string_view name = "welcome";
    int id = 0;
    std::string token{};

    static void fields(auto& self, auto& field) {
        field("id", self.id);
        field("token", self.token);
    }
};

// The last word from either side.
struct Farewell {
    static constexpr std::string_view name = "farewell";
    std::string reason{};

    static void fields(auto& self, auto& field) { field("reason", self.reason); }
};

enum class RoomPhase { waiting, counting, playing };

constexpr auto names_of(RoomPhase /*unused*/) {
    return std::to_array<std::string_view>({"waiting", "counting", "playing"});
}

// Someone who plays at a member's screen, over that member's connection.
struct Companion {
    std::string player{};
    Picks picks{};

    bool operator==(const Companion&) const = default;

    static void fields(auto& self, auto& field) {
        field("player", self.player);
        field("picks", self.picks);
    }
};

struct Lobby {
    static constexpr std::string_view name = "lobby";
    static constexpr int countdown_seconds = 3;

    // One connection. Her companions are ready, play, wait and leave with her.
    struct Member {
        int id = 0;
        std::string player{};
        Picks picks{};
        bool ready = false;
        bool playing = false; // she has a seat in the match that is on
        bool away = false;    // her connection is lost, and a bot keeps her seat
        std::vector<Companion> companions{};

        [[nodiscard]] std::size_t people() const { return 1 + companions.size(); }

        static void fields(auto& self, auto& field) {
            field("id", self.id);
            field("player", self.player);
            field("picks", self.picks);
            field("ready", self.ready);
            field("playing", self.playing);
            field("away", self.away);
            field("companions", self.companions);
        }
    };

    std::string game{};
    std::string room{};
    RoomPhase phase = RoomPhase::waiting;
    int host = 0;
    std::vector<Member> members{};
    std::vector<Choice> choices{}; // the host's
    Picks picks{};

    static void fields(auto& self, auto& field) {
        field("game", self.game);
        field("room", self.room);
        field("phase", self.phase);
        field("host", self.host);
        field("members", self.members);
        field("choices", self.choices);
        field("picks", self.picks);
    }
};

struct Ready {
    static constexpr std::string_view name = "ready";
    bool ready = true;

    static void fields(auto& self, auto& field) { field("ready", self.ready); }
};

// One of her own choices, or from the host, one of the room's.
struct Pick {
    static constexpr std::string_view name = "pick";
    std::string key{};
    std::string value{};

    static void fields(auto& self, auto& field) {
        field("key", self.key);
        field("value", self.value);
    }
};

// All who are now at her screen beside her.
struct Company {
    static constexpr std::string_view name = "company";
    std::vector<Companion> companions{};

    static void fields(auto& self, auto& field) { field("companions", self.companions); }
};

struct Kick {
    static constexpr std::string_view name = "kick";
    int id = 0;

    static void fields(auto& self, auto& field) { field("id", self.id); }
};

// A client sends only the text. With no speaker, it is the server's own notice.
struct Chat {
    static constexpr std::string_view name = "chat";
    std::string text{};
    std::string speaker{};
    bool among_the_dead = false;

    static void fields(auto& self, auto& field) {
        field("text", self.text);
        field("speaker", self.speaker);
        field("among_the_dead", self.among_the_dead);
    }
};

struct Ended {
    static constexpr std::string_view name = "ended";
    std::string seed{}; // a secret until now
    int ticks = 0;
    Outcome outcome{};

    static void fields(auto& self, auto& field) {
        field("seed", self.seed);
        field("ticks", self.ticks, Range{0, 1e9});
        field("outcome", self.outcome);
    }
};

// Asks for the replay of the match that has just ended.
struct WantReplay {
    static constexpr std::string_view name = "want_replay";

    static void fields(auto& /*self*/, auto& /*field*/) {}
};

using Message = std::variant<Challenge, Hello, Welcome, Farewell, Lobby, Ready, Pick, Company, Kick,
                             Chat, Ended, WantReplay>;

std::string packet_of(Packet kind, std::string_view body);
std::string packet_of(const Message& message);

// From a packet's body. Anything malformed is an Error.
Message read_message(std::string_view body);

} // namespace gloam
