// Feeds packets to a server in mid-match, or to a client's match. The input's first byte chooses
// which, and by its top bit the game; the rest is packets, each after a byte that gives its length.

#include "catalog/games.hpp"
#include "games/curse/game.hpp"
#include "games/hover/game.hpp"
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
    explicit FuzzedServer(std::string_view game)
        : options_{.game = std::string(game), .match = {.bots = 1}, .seed = 0} {}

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
        switchboard_.take({Arrival::Kind::packet, link_, packet_of(Company{{{}}})});
        switchboard_.take({Arrival::Kind::packet, link_, packet_of(Ready{})});
        for (int i = 0; i <= Lobby::countdown_seconds * ticks_a_second; ++i) switchboard_.tick();
    }

    ServerOptions options_;
    PaperTransport paper_;
    Switchboard switchboard_{options_, online_games(), paper_};
    Link link_{};
    std::uint32_t links_ = 0;
};

curse::Setup small_setup(curse::Curse /*game*/) {
    const std::string yard =
        R"(<map width="3" height="2" tilewidth="8" tileheight="8"><objectgroup>)"
        R"(<object type="spawn" x="12" y="8"/></objectgroup></map>)";
    curse::Setup small = curse::prepare({.bots = 2});
    small.land = curse::make_land(parse_tiled_map(yard, "yard"), small.rules);
    return small;
}

hover::Setup small_setup(hover::Hover /*game*/) { return hover::prepare({.bots = 2}); }

// A client trusts a View that has passed its Bounds, so an autopilot may be set to play from it.
// Chance would seldom write a whole View, so some inputs build on a good first snapshot.
template <class G> void take_as_client(std::string_view input, bool is_primed) {
    static const typename G::Setup setup = small_setup(G());
    static const std::string first =
        SnapshotWriter<G>(0).write(G::observe(setup, G::start(setup, 0), {}, Seat(0)), 0);
    Joining<G> match(setup, 0, input.ends_with('a'));
    if (is_primed) match.take_snapshot(first);
    each_packet(input, [&](std::string_view packet) {
        match.take_snapshot(packet);
        for (int i = 0; i < 3; ++i) match.tick({});
    });
}

// The first three are the decoders alone, which the server's own cost would starve of runs.
template <class G> void take_packets(int which, std::string_view input) {
    if (which == 's') {
        static FuzzedServer server(G::name);
        server.take(input);
        return;
    }
    try {
        switch (which % 8) {
        case 0: static_cast<void>(InputPacket<typename G::Input>::read(input)); break;
        case 1: static_cast<void>(read_message(input)); break;
        case 2: static_cast<void>(Joining<G>::setup_in(compressed(input))); break;
        default: take_as_client<G>(input, which % 2 == 0);
        }
    } catch (const Error&) {
        return; // refusing bad input is right
    }
}

} // namespace
} // namespace gloam

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    constexpr int top_bit = 128;
    if (size == 0) return 0;
    const std::string_view input =
        std::string_view(reinterpret_cast<const char*>(data), size).substr(1);
    if (data[0] < top_bit) {
        gloam::take_packets<gloam::curse::Curse>(data[0], input);
    } else {
        gloam::take_packets<gloam::hover::Hover>(data[0] - top_bit, input);
    }
    return 0;
}
