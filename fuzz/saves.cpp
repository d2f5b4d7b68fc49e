// Loads a save of Possess and plays on from it. An input that begins as a save does is taken as a
// whole file. Any other is JSON, so that mutations get past the checksum: a table with a `state` is
// what a save holds, and anything else is a State, for a run of the starter room.

#include "core/json.hpp"
#include "games/possess/game.hpp"
#include "match/erase.hpp"

namespace gloam {
namespace {

using possess::Possess;

void play_on(SoloSession<Possess>& session) {
    constexpr int ticks_played = 30;
    for (int i = 0; i < ticks_played; ++i) session.advance({});
    static_cast<void>(session.view(0));
}

void load_input(const std::string& input) {
    static const MatchOptions autopilot{.people = {{"Ada", {}}}, .autopilot = true};
    static const possess::Setup starter =
        Possess::prepare({.map = data_path(Possess::starter_map).string()});
    const bool is_whole = input.starts_with("Gloam save");
    const Tree tree = is_whole ? Tree() : parse_long_json(input, most_save_parts);
    if (!is_whole && tree.find("state") == nullptr) {
        SoloSession<Possess> session(autopilot, starter, checked_state<Possess>(starter, tree), {});
        play_on(session);
        return;
    }
    const int format = Possess::Saving::format;
    const std::string bytes = is_whole ? input : packed_save(Possess::name, format, input);
    const auto session =
        SoloSession<Possess>::resume(parse_save(bytes, Possess::name, format), autopilot);
    play_on(dynamic_cast<SoloSession<Possess>&>(*session));
}

} // namespace
} // namespace gloam

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        gloam::load_input(std::string(data, data + size));
    } catch (const gloam::Error&) {
        return 0; // refusing bad input is right
    }
    return 0;
}
