#pragma once

#include "core/random.hpp"

#include <chrono>
#include <map>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace gloam {

// What a path does to each datagram, either way. Jitter reorders them.
struct PathFaults {
    std::chrono::milliseconds delay{};
    std::chrono::milliseconds jitter{};
    float loss = 0;
    std::size_t largest = 65536;
};

// Stands between clients and a server, all on loopback, and counts what passes.
class Relay {
public:
    struct Traffic {
        std::size_t bytes_to_clients = 0;
        std::size_t too_large = 0;
        std::string from_clients{}; // the first few kilobytes
    };

    explicit Relay(int server_port, PathFaults faults = {});
    ~Relay();
    Relay(const Relay&) = delete;
    Relay& operator=(const Relay&) = delete;

    [[nodiscard]] std::string address() const { return "127.0.0.1:" + std::to_string(port_); }
    [[nodiscard]] Traffic traffic() const;

private:
    struct Datagram {
        int socket = 0;
        int to_port = 0;
        std::string bytes;
    };

    void pass_on();
    void receive(int socket);

    int server_port_;
    PathFaults faults_;
    Random random_{1};
    int front_;
    int port_;
    std::map<int, int> sockets_; // toward the server, by each client's port
    std::multimap<std::chrono::steady_clock::time_point, Datagram> delayed_;
    mutable std::mutex mutex_;
    Traffic traffic_;
    std::jthread thread_;
};

} // namespace gloam
