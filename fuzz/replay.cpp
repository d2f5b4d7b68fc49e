// Opens and plays a replay. An input that begins as a replay does is taken as a whole file. Any
// other is wrapped as one block under a good header, so that mutations get past the checksums.

#include "games/curse/game.hpp"
#include "match/erase.hpp"

namespace gloam {
namespace {

using curse::Curse;

void watch_all_ways(ReplaySession<Curse>& session) {
    constexpr int ticks_watched = 12;
    const curse::Input following{.attack = true};
    session.set_speed(3);
    for (const auto eyes : {std::optional<Seat>(), std::optional(Seat(1))}) {
        session.look_through(eyes);
        for (const Ticks from : {no_ticks, session.length() / 2, session.length() - one_tick}) {
            session.seek(from);
            for (int i = 0; i < ticks_watched; ++i) session.advance(std::span(&following, 1));
        }
    }
}

void watch_input(std::string_view input) {
    static const curse::Setup duel = Curse::prepare({.bots = 2});
    static const std::string opening = replay_opening(replay_header<Curse>(Tree::table(), 0));
    const bool is_whole = input.starts_with(replay_magic);
    ReplayFile file = parse_replay(is_whole ? std::string(input)
                                            : opening + packed_block(input) + replay_ending());
    curse::Setup setup =
        is_whole ? curse::setup_from(Reading(file.header.charter, "its match")) : duel;
    ReplaySession<Curse> session(std::move(setup), std::move(file));
    watch_all_ways(session);
}

} // namespace
} // namespace gloam

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        gloam::watch_input(std::string(data, data + size));
    } catch (const gloam::Error&) {
        return 0; // refusing bad input is right
    }
    return 0;
}
