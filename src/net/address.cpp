#include "net/address.hpp"

#include "core/error.hpp"
#include "net/messages.hpp"

#include <arpa/inet.h>
#include <netdb.h>

#include <algorithm>
#include <array>
#include <thread>

namespace gloam {

Address parse_address(std::string_view typed) {
    const auto parts = split(trimmed(typed), ':');
    if (parts.size() > 2 || parts[0].starts_with('[')) {
        throw Error("{} looks like an IPv6 address, and Gloam speaks only IPv4; use the host's "
                    "IPv4 address",
                    in_quotes(typed));
    }
    const auto is_plain = [](char c) { return c > ' ' && c <= '~' && c != '/'; };
    if (parts[0].empty() || parts[0].size() > 253 || !std::ranges::all_of(parts[0], is_plain)) {
        throw Error("{} is no address; give HOST or HOST:PORT", in_quotes(typed));
    }
    const int port = parts.size() == 2 ? parse_number<int>(parts[1]).value_or(0) : usual_port;
    if (port < 1 || port > UINT16_MAX)
        throw Error("the port in {} must be from 1 to 65535", in_quotes(typed));
    return {std::string(parts[0]), port};
}

std::string digits_of(std::uint32_t address) {
    std::array<char, INET_ADDRSTRLEN> digits{};
    return inet_ntop(AF_INET, &address, digits.data(), digits.size());
}

std::future<std::string> look_up(const std::string& host) {
    std::packaged_task<std::string()> task([host] {
        addrinfo wanted{};
        wanted.ai_family = AF_INET;
        addrinfo* first = nullptr;
        if (getaddrinfo(host.c_str(), nullptr, &wanted, &first) != 0) return std::string();
        const std::unique_ptr<addrinfo, decltype(&freeaddrinfo)> all(first, freeaddrinfo);
        return digits_of(reinterpret_cast<const sockaddr_in*>(first->ai_addr)->sin_addr.s_addr);
    });
    auto result = task.get_future();
    if (in_addr digits{}; inet_pton(AF_INET, host.c_str(), &digits) == 1) {
        task();
    } else {
        std::thread(std::move(task)).detach();
    }
    return result;
}

} // namespace gloam
