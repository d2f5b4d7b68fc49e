#include "drivers/relay.hpp"

#include "core/error.hpp"

#include <netinet/in.h>
#include <poll.h>
#include <unistd.h>

#include <array>

namespace gloam {
namespace {

sockaddr_in on_loopback(int port) {
    return {AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(INADDR_LOOPBACK)}, {}};
}

int loopback_socket() {
    const int made = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    const sockaddr_in address = on_loopback(0);
    if (made < 0 || bind(made, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0)
        throw Error("cannot open a socket");
    return made;
}

int port_of(int socket) {
    sockaddr_in address{};
    socklen_t size = sizeof address;
    getsockname(socket, reinterpret_cast<sockaddr*>(&address), &size);
    return ntohs(address.sin_port);
}

} // namespace

Relay::Relay(int server_port, PathFaults faults)
    : server_port_(server_port), faults_(faults), front_(loopback_socket()), port_(port_of(front_)),
      thread_([this](const std::stop_token& stop) {
          while (!stop.stop_requested()) pass_on();
      }) {}

Relay::~Relay() {
    thread_ = {};
    close(front_);
    for (const auto& [port, socket] : sockets_) close(socket);
}

Relay::Traffic Relay::traffic() const {
    const std::scoped_lock lock(mutex_);
    return traffic_;
}

void Relay::pass_on() {
    std::vector<pollfd> waiting{{front_, POLLIN, 0}};
    for (const auto& [port, socket] : sockets_) waiting.push_back({socket, POLLIN, 0});
    poll(waiting.data(), waiting.size(), delayed_.empty() ? 50 : 2);
    for (const pollfd& one : waiting) {
        if (one.revents != 0) receive(one.fd);
    }
    while (!delayed_.empty() && delayed_.begin()->first <= std::chrono::steady_clock::now()) {
        const Datagram due = delayed_.extract(delayed_.begin()).mapped();
        const sockaddr_in to = on_loopback(due.to_port);
        sendto(due.socket, due.bytes.data(), due.bytes.size(), 0,
               reinterpret_cast<const sockaddr*>(&to), sizeof to);
    }
}

void Relay::receive(int socket) {
    constexpr std::size_t headers = 28; // of IP and UDP
    constexpr std::size_t most_kept = 16384;
    std::array<char, 4096> bytes{};
    sockaddr_in from{};
    socklen_t from_size = sizeof from;
    const auto size = recvfrom(socket, bytes.data(), bytes.size(), 0,
                               reinterpret_cast<sockaddr*>(&from), &from_size);
    if (size < 0) return;
    Datagram datagram{front_, server_port_, std::string(bytes.data(), size)};
    const std::scoped_lock lock(mutex_);
    if (socket == front_) {
        if (!sockets_.contains(ntohs(from.sin_port)))
            sockets_[ntohs(from.sin_port)] = loopback_socket();
        datagram.socket = sockets_[ntohs(from.sin_port)];
        if (traffic_.from_clients.size() < most_kept) traffic_.from_clients += datagram.bytes;
    } else {
        datagram.to_port = std::ranges::find(sockets_, socket, [](const auto& entry) {
                               return entry.second;
                           })->first;
        traffic_.bytes_to_clients += size;
    }
    if (size + headers > faults_.largest) {
        ++traffic_.too_large;
    } else if (!random_.chance(faults_.loss)) {
        const auto delay = faults_.delay + faults_.jitter * random_.spread(1);
        delayed_.emplace(std::chrono::steady_clock::now() +
                             std::chrono::duration_cast<std::chrono::microseconds>(delay),
                         datagram);
    }
}

} // namespace gloam
