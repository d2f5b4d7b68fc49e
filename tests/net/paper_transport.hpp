#pragma once

#include "net/transport.hpp"

#include <map>
#include <set>
#include <vector>

namespace gloam {

// A Transport that only keeps what it is asked to send.
class PaperTransport : public Transport {
public:
    std::optional<Arrival> poll(std::chrono::milliseconds /*longest_wait*/) override { return {}; }
    void send(Link link, std::string_view bytes, Delivery /*delivery*/) override {
        sent[link].emplace_back(bytes);
    }
    void flush() override {}
    void close(Link link) override { closed.insert(link); }
    [[nodiscard]] bool is_idle() const override { return true; }
    [[nodiscard]] int port() const override { return 0; }
    void advertise(std::string /*answer*/) override {}

    std::map<Link, std::vector<std::string>> sent;
    std::set<Link> closed;
};

} // namespace gloam
