#pragma once

#include "net/transport.hpp"

#include <map>
#include <vector>

namespace gloam {

// This machine's IPv4 addresses that others could reach.
std::vector<std::string> own_addresses();

// A room as its server lists it. One with no name and no players stands for an empty server.
struct Listing {
    std::string game{};
    std::string room{};
    std::string host{};
    int players = 0;
    bool locked = false;
    std::string address{}; // HOST:PORT, as the searcher found it

    static void fields(auto& self, auto& field) {
        field("game", self.game);
        field("room", self.room);
        field("host", self.host);
        field("players", self.players);
        field("locked", self.locked);
    }
};

// A search is padded to the longest answer, so that a forged one can't multiply traffic.
inline constexpr std::size_t search_size = 1000;
inline constexpr std::string_view search_opening = "\xff\xff gloam?";
std::string answer_listing(std::vector<Listing> rooms);

// Broadcasts to the usual port of the local network once a second, for as long as it is polled.
class LocalSearch {
public:
    LocalSearch();
    ~LocalSearch();
    LocalSearch(const LocalSearch&) = delete;
    LocalSearch& operator=(const LocalSearch&) = delete;

    // The rooms that have answered lately. Their text is clean.
    std::vector<Listing> poll();

private:
    struct Answer {
        Clock::time_point when;
        std::vector<Listing> rooms;
    };

    void ask() const;
    void listen();

    int socket_;
    Clock::time_point asked_{};
    std::map<std::string, Answer> answers_; // by address
};

} // namespace gloam
