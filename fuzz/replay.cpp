// Opens and plays a replay. An input that begins as a replay does is taken as a whole file. Any
// other is wrapped as one block under a good header of each game, so that mutations get past the
// checksums.

#include "games/curse/game.hpp"
#include "games/hover/game.hpp"
#include "match/erase.hpp"

namespace gloam {
namespace {

template <class G> void watch_all_ways(ReplaySession<G>& session, const typename G::Input& held) {
    constexpr int ticks_watched = 12;
    session.set_speed(3);
    for (const auto eyes : {std::optional<Seat>(), std::optional(Seat(1))}) {
        session.look_through(eyes);
        for (const Ticks from : {no_ticks, session.length() / 2, session.length() - one_tick}) {
            session.seek(from);
            for (int i = 0; i < ticks_watched; ++i) session.advance(std::span(&held, 1));
        }
    }
}

template <class G> void watch_as(std::string_view input, const typename G::Input& held) {
    static const typename G::Setup duel = G::prepare({.bots = 2});
    static const std::string opening = replay_opening(replay_header<G>(Tree::table(), 0));
    const bool is_whole = input.starts_with(replay_magic);
    try {
        ReplayFile file = parse_replay(is_whole ? std::string(input)
                                                : opening + packed_block(input) + replay_ending());
        if (file.header.game != G::name) return;
        typename G::Setup setup =
            is_whole ? G::Wire::setup_from(Reading(file.header.charter, "its match")) : duel;
        ReplaySession<G> session(std::move(setup), std::move(file));
        watch_all_ways(session, held);
    } catch (const Error&) {
        return; // refusing bad input is right
    }
}

} // namespace
} // namespace gloam

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string input(data, data + size);
    gloam::watch_as<gloam::curse::Curse>(input, {.attack = true});
    gloam::watch_as<gloam::hover::Hover>(input, {});
    return 0;
}
