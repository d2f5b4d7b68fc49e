#include "net/neighbours.hpp"

#include "core/decode.hpp"
#include "core/encode.hpp"
#include "core/error.hpp"
#include "core/names.hpp"
#include "net/address.hpp"
#include "net/messages.hpp"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

namespace gloam {
namespace {

// Visits each network that this machine is on, beside its loopback.
void each_network(const auto& visit) {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return;
    const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> all(first, freeifaddrs);
    for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
        const bool is_usable = (each->ifa_flags & (IFF_UP | IFF_LOOPBACK)) == IFF_UP;
        if (is_usable && each->ifa_addr != nullptr && each->ifa_addr->sa_family == AF_INET)
            visit(*each);
    }
}

const sockaddr_in& as_ipv4(const sockaddr* address) {
    return *reinterpret_cast<const sockaddr_in*>(address);
}

std::vector<Listing> rooms_in(std::string_view answer, const std::string& address) {
    std::vector<Listing> rooms;
    const Tree tree = parse_json(answer);
    decode(Reading(tree, address), rooms);
    for (Listing& room : rooms) {
        for (std::string* text : {&room.game, &room.room, &room.host})
            *text = cleaned(*text, longest_name);
        room.address = address;
    }
    return rooms;
}

} // namespace

std::vector<std::string> own_addresses() {
    std::vector<std::string> addresses;
    each_network([&](const ifaddrs& network) {
        addresses.push_back(digits_of(as_ipv4(network.ifa_addr).sin_addr.s_addr));
    });
    return addresses;
}

std::string answer_listing(std::vector<Listing> rooms) {
    while (to_json(encode(rooms)).size() > search_size) rooms.resize(rooms.size() * 3 / 4);
    return to_json(encode(rooms));
}

LocalSearch::LocalSearch()
    : socket_(socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)) {
    const int yes = 1;
    setsockopt(socket_, SOL_SOCKET, SO_BROADCAST, &yes, sizeof yes);
}

LocalSearch::~LocalSearch() { close(socket_); }

std::vector<Listing> LocalSearch::poll() {
    constexpr std::chrono::seconds between_searches{1};
    const auto now = Clock::now();
    if (now - asked_ >= between_searches) {
        asked_ = now;
        ask();
    }
    listen();
    std::erase_if(answers_, [&](const auto& entry) {
        return now - entry.second.when > 3 * between_searches;
    });
    std::vector<Listing> all;
    for (const auto& [address, answer] : answers_)
        all.insert(all.end(), answer.rooms.begin(), answer.rooms.end());
    return all;
}

void LocalSearch::ask() const {
    std::string search(search_opening);
    search.resize(search_size, ' ');
    each_network([&](const ifaddrs& network) {
        if ((network.ifa_flags & IFF_BROADCAST) == 0 || network.ifa_netmask == nullptr) return;
        sockaddr_in everyone = as_ipv4(network.ifa_addr);
        everyone.sin_addr.s_addr |= ~as_ipv4(network.ifa_netmask).sin_addr.s_addr;
        everyone.sin_port = htons(usual_port);
        sendto(socket_, search.data(), search.size(), 0,
               reinterpret_cast<const sockaddr*>(&everyone), sizeof everyone);
    });
}

void LocalSearch::listen() {
    constexpr std::size_t most_servers = 64;
    std::string answer(search_size, '\0');
    for (std::size_t i = 0; i < most_servers; ++i) {
        sockaddr_in from{};
        socklen_t from_size = sizeof from;
        const auto size = recvfrom(socket_, answer.data(), answer.size(), 0,
                                   reinterpret_cast<sockaddr*>(&from), &from_size);
        if (size < 0) return;
        const std::string address =
            fmt::format("{}:{}", digits_of(from.sin_addr.s_addr), ntohs(from.sin_port));
        if (answers_.size() == most_servers && !answers_.contains(address)) continue;
        try {
            answers_[address] = {Clock::now(),
                                 rooms_in(std::string_view(answer).substr(0, size), address)};
        } catch (const Error&) {
            // Something else lives on that port.
            answers_.erase(address);
        }
    }
}

} // namespace gloam
