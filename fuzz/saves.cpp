// Loads a save of each solo game, and plays on from it. An input that begins as a save does is
// taken as a whole file. Any other is JSON, so that mutations get past the checksum: a table with a
// `state` is what a save holds, and anything else is a State, for its smallest Setup.

#include "core/json.hpp"
#include "games/campus/game.hpp"
#include "games/possess/game.hpp"
#include "games/squad/game.hpp"
#include "match/erase.hpp"

namespace gloam {
namespace {

template <class G> void play_on(SoloSession<G>& session) {
    constexpr int ticks_played = 30;
    for (int i = 0; i < ticks_played; ++i) session.advance({});
    static_cast<void>(session.view(0));
}

template <class G> MatchOptions smallest() {
    if constexpr (HasMaps<G>) {
        return {.map = data_path(G::starter_map).string()};
    } else {
        return {.rules = "short"};
    }
}

template <class G> void load_input(const std::string& input) {
    static const MatchOptions autopilot{.people = {{"Ada", {}}}, .autopilot = true};
    static const typename G::Setup starter = G::prepare(smallest<G>());
    const bool is_whole = input.starts_with("Gloam save");
    const Tree tree = is_whole ? Tree() : parse_long_json(input, most_save_parts);
    if (!is_whole && tree.find("state") == nullptr) {
        SoloSession<G> session(autopilot, starter, checked_state<G>(starter, tree), {});
        play_on(session);
        return;
    }
    const int format = G::Saving::format;
    const std::string bytes = is_whole ? input : packed_save(G::name, format, input);
    const auto session = SoloSession<G>::resume(parse_save(bytes, G::name, format), autopilot);
    play_on(dynamic_cast<SoloSession<G>&>(*session));
}

template <class G> void try_input(const std::string& input) {
    try {
        load_input<G>(input);
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): refusing bad input is right
    }
}

} // namespace
} // namespace gloam

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string input(data, data + size);
    gloam::try_input<gloam::possess::Possess>(input);
    gloam::try_input<gloam::campus::Campus>(input);
    gloam::try_input<gloam::squad::Squad>(input);
    return 0;
}
