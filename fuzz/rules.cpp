// Reads a rules file, and has bots play by it: whatever is within the stated ranges must be safe to
// play, and must reach a friend's machine unchanged.

#include "core/error.hpp"
#include "games/curse/game.hpp"
#include "match/match.hpp"

#include <unistd.h>

#include <cstdlib>
#include <fstream>

namespace gloam::curse {
namespace {

// So small that they meet, and find things to throw, at once.
constexpr std::string_view yard = R"(<map width="12" height="9" tilewidth="1" tileheight="1">
    <objectgroup><object id="1" type="spawn" x="2" y="2"/>
    <object id="2" type="oak_bush" x="6" y="5"/>
    </objectgroup></map>)";

void play_by(const Rules& rules, std::uint64_t seed) {
    constexpr Ticks length = std::chrono::seconds(6);
    static const Setup usual = prepare({.bots = 3});
    static const TiledMap map = parse_tiled_map(std::string(yard), "the yard");
    const Setup setup{rules, usual.classes, make_land(map, rules), usual.seats};
    Match<Curse> match(setup, {.seed = seed});
    while (!match.outcome() && match.length() < length) match.advance();
}

void try_rules(const std::string& bytes) {
    static const Path file =
        std::filesystem::temp_directory_path() / fmt::format("gloam-fuzz-{}.toml", getpid());
    std::ofstream(file, std::ios::binary) << bytes;
    const Rules rules = load_rules(file);
    const std::string sent = rules_as_toml(rules);
    try {
        if (rules_as_toml(rules_from(sent, "the match's rules")) != sent) std::abort();
        play_by(rules, bytes.size());
    } catch (const Error& error) {
        fmt::print(stderr, "Rules that were accepted then failed: {}\n", error.what());
        std::abort();
    }
}

} // namespace
} // namespace gloam::curse

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        gloam::curse::try_rules(std::string(data, data + size));
    } catch (const gloam::Error&) {
        return 0; // refusing bad input is right
    }
    return 0;
}
