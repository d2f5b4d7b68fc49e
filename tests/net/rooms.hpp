#pragma once

#include "catalog/games.hpp"
#include "net/paper_transport.hpp"
#include "net/secrets.hpp"
#include "net/switchboard.hpp"
#include "support/matchers.hpp"
#include "support/temporary_folder.hpp"

namespace gloam {

// A server on paper, whose time passes only when the test says.
class Rooms : public testing::Test {
protected:
    Link join(const std::string& name, Hello hello = {}, const std::string& password = "") {
        if (!server) server.emplace(options, games, paper);
        const auto link = static_cast<Link>(++links);
        server->take({Arrival::Kind::connected, link});
        const auto challenge = last<Challenge>(link);
        const Proof proof = prove(password, challenge.salt, challenge.nonce);
        hello.player = name;
        if (!password.empty())
            std::tie(hello.key, hello.proof) = std::tie(proof.key, proof.signature);
        send(link, hello);
        return link;
    }
    void send(Link link, const Message& message) { send_bytes(link, packet_of(message)); }
    void send_bytes(Link link, const std::string& bytes) {
        server->take({Arrival::Kind::packet, link, bytes});
    }
    void run(Seconds time) {
        for (Ticks passed{}; passed < ticks(time); ++passed) server->tick();
    }
    void begin_match(std::initializer_list<Link> players) {
        for (const Link link : players) send(link, Ready{});
        run(Seconds{3.1F});
    }

    template <class Kind> std::vector<Kind> all(Link link) {
        std::vector<Kind> found;
        for (const std::string& packet : paper.sent[link]) {
            if (packet[0] != static_cast<char>(Packet::message)) continue;
            const Message message = read_message(packet.substr(1));
            if (const auto* one = std::get_if<Kind>(&message)) found.push_back(*one);
        }
        return found;
    }
    template <class Kind> Kind last(Link link) {
        return all<Kind>(link).at(all<Kind>(link).size() - 1);
    }
    std::size_t count(Link link, Packet kind) {
        return std::ranges::count(paper.sent[link], static_cast<char>(kind),
                                  [](const std::string& packet) { return packet[0]; });
    }
    static auto has_read(const std::string& text) {
        return testing::Contains(testing::Field(&Chat::text, text));
    }

    TemporaryFolder folder;
    ServerOptions options{
        .match = {.rules = folder.write("calm.toml", "[curse]\nfirst_time = 300\nlast_time = 300"),
                  .bots = 0},
        .seed = 1};
    std::vector<OnlineGame> games{online_games().begin(), online_games().end()};
    PaperTransport paper;
    std::optional<Switchboard> server;
    int links = 0;
};

} // namespace gloam
