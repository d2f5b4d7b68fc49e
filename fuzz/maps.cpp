// Reads a map, and builds each game's ground on it. Whatever is read
// must come back the same from its own text, which is what the wire and replays carry. The seeds in
// fuzz/seeds/maps get past the syntax.

#include "core/error.hpp"
#include "games/campus/view/floor_check.hpp"
#include "games/curse/game.hpp"
#include "games/hover/view/arena_check.hpp"
#include "games/possess/view/room_check.hpp"
#include "world/tiled.hpp"

#include <cstdlib>

namespace gloam {
namespace {

// Larger ones only take longer.
constexpr int largest_land = 64;

bool comes_back_the_same(const TiledMap& map) {
    try {
        const TiledMap again = parse_tiled_map(map.text, "its text");
        return again.text == map.text && again.size == map.size && again.origin == map.origin &&
               again.labels == map.labels && again.layers == map.layers &&
               again.objects == map.objects && again.tiles == map.tiles;
    } catch (const Error&) {
        return false;
    }
}

void read_map_input(std::string input) {
    static const curse::Rules rules = curse::prepare({.bots = 2}).rules;
    const TiledMap map = parse_tiled_map(std::move(input), "the map");
    if (!comes_back_the_same(map)) std::abort();
    if (std::max(map.size.x, map.size.y) > largest_land) return;
    try {
        hover::check_arena(map, {});
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): Curse may yet take what Hover won't
    }
    try {
        possess::check_room(map, std::vector<std::string>{"ogre"});
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): likewise
    }
    try {
        campus::check_floor(map, campus::load_rules());
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): likewise
    }
    curse::make_land(map, rules);
}

} // namespace
} // namespace gloam

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        gloam::read_map_input(std::string(data, data + size));
    } catch (const gloam::Error&) {
        return 0; // refusing bad input is right
    }
    return 0;
}
