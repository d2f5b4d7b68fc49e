#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace gloam {

using Clock = std::chrono::steady_clock;

// One connection. No number is used twice.
enum class Link : std::uint32_t { none };

// The kernel holds only a few hundred datagrams for a socket, so more links than this must be
// polled several times between snapshots.
inline constexpr std::size_t crowd_of_links = 100;

// A packet that is sent `once` may be lost, but never arrives after a later one.
enum class Delivery { surely, once };

struct Arrival {
    enum class Kind { connected, packet, disconnected };

    Kind kind = Kind::packet;
    Link link{};
    std::string bytes{};
};

// Packets between machines. Only `poll` ever waits.
class Transport {
public:
    // A link over which nothing comes for this long is dead.
    static constexpr std::chrono::seconds patience{15};

    virtual ~Transport() = default;

    virtual std::optional<Arrival> poll(std::chrono::milliseconds longest_wait) = 0;
    virtual void send(Link link, std::string_view bytes, Delivery delivery) = 0;
    virtual void flush() = 0;

    // Closes it once all that was sent surely has arrived. Nothing more comes from it.
    virtual void close(Link link) = 0;
    [[nodiscard]] virtual bool is_idle() const = 0; // every link is fully closed

    [[nodiscard]] virtual int port() const = 0;

    // What it answers to a search of the local network.
    virtual void advertise(std::string answer) = 0;
};

// Waits, though no longer than `limit`, for links that are closing to say their last words.
inline void linger(Transport& transport, Clock::duration limit) {
    const auto deadline = Clock::now() + limit;
    while (!transport.is_idle() && Clock::now() < deadline)
        transport.poll(std::chrono::milliseconds(5));
}

// ENet over UDP. `address` is IPv4, in digits.
std::unique_ptr<Transport> listen_on(const std::string& address, int port, std::size_t most_links);
std::unique_ptr<Transport> connect_to(const std::string& address, int port);

} // namespace gloam
