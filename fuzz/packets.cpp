// Feeds packets to a server in mid-match, or to a client's match. The input's first byte chooses
// which, and the rest is packets, each after a byte that gives its length.

#include "catalog/games.hpp"
#include "games/curse/game.hpp"
#include "net/joining.hpp"
#include "net/paper_transport.hpp"
#include "net/switchboard.hpp"

namespace gloam {
namespace {

void each_packet(std::string_view input, const auto& take) {
    while (!input.empty()) {
        const std::string_view packet = input.substr(1, static_cast<unsigned char>(input[0]));
        take(packet);
        input.remove_prefix(1 + packet.size());
    }
}

// Starting a match costs too much to do for each input, so one server lasts, and a player rejoins
// her seat in it whenever she has been dropped.
class FuzzedServer {
public:
    void take(std::string_view input) {
        if (link_ == Link::none || paper_.closed.contains(link_)) rejoin();
        each_packet(input, [&](std::string_view packet) {
            switchboard_.take({Arrival::Kind::packet, link_, std::string(packet)});
            switchboard_.tick();
        });
        paper_.sent.clear();
    }

private:
    void rejoin() {
        paper_.closed.clear();
        link_ = static_cast<Link>(++links_);
        switchboard_.take({Arrival::Kind::connected, link_});
        switchboard_.take({Arrival::Kind::packet, link_, packet_of(Hello{})});
        // Now and then she plays, and otherwise she tries the lobby.
        if (links_ % 200 != 1) return;
        switchboard_.take({Arrival::Kind::packet, link_, packet_of(Ready{})});
        for (int i = 0; i <= Lobby::countdown_seconds * ticks_a_second; ++i) switchboard_.tick();
    }

    ServerOptions options_{.match = {.bots = 1}, .seed = 0};
    PaperTransport paper_;
    Switchboard switchboard_{options_, online_games(), paper_};
    Link link_{};
    std::uint32_t links_ = 0;
};

// A client trusts a View that has passed its Bounds, so an autopilot may be set to play from it.
void take_as_client(std::string_view input) {
    static const curse::Setup setup = [] {
        const std::string yard =
            R"(<map width="3" height="2" tilewidth="8" tileheight="8"><objectgroup>)"
            R"(<object type="spawn" x="12" y="8"/></objectgroup></map>)";
        curse::Setup small = curse::prepare({.bots = 2});
        small.land = curse::make_land(parse_tiled_map(yard, "yard"), small.rules);
        return small;
    }();
    Joining<curse::Curse> match(setup, 0, input.ends_with('a'));
    each_packet(input, [&](std::string_view packet) {
        match.take_snapshot(packet);
        for (int i = 0; i < 3; ++i) match.tick({});
    });
}

// The decoders alone, which the server's own cost would otherwise starve of runs.
void take_alone(int which, std::string_view input) {
    if (which == 0) static_cast<void>(InputPacket<curse::Input>::read(input));
    if (which == 1) static_cast<void>(read_message(input));
    if (which == 2) static_cast<void>(Joining<curse::Curse>::setup_in(compressed(input)));
}

} // namespace
} // namespace gloam

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size == 0) return 0;
    const std::string_view input =
        std::string_view(reinterpret_cast<const char*>(data), size).substr(1);
    if (data[0] == 's') {
        static gloam::FuzzedServer server;
        server.take(input);
        return 0;
    }
    try {
        if (data[0] % 8 < 3) {
            gloam::take_alone(data[0] % 8, input);
        } else {
            gloam::take_as_client(input);
        }
    } catch (const gloam::Error&) {
        return 0;
    }
    return 0;
}
