#pragma once

#include <cstdint>
#include <future>
#include <string>

namespace gloam {

struct Address {
    std::string host;
    int port = 0;
};

// From HOST or HOST:PORT, as a player types it. Anything else is an Error.
Address parse_address(std::string_view typed);

// An IPv4 address, given in the network's byte order.
std::string digits_of(std::uint32_t address);

// The host's IPv4 address in digits, or nothing if it has none. A name is looked up on a thread of
// its own, which nobody has to wait for.
std::future<std::string> look_up(const std::string& host);

} // namespace gloam
