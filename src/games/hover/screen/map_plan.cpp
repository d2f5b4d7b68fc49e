// A whole arena as one small picture, painted as it is in play.

#include "games/hover/screen/backdrop_painter.hpp"
#include "games/hover/screen/showcase.hpp"
#include "stage/map_picture/plotter.hpp"

namespace gloam::hover {
namespace {

void stamp_standing_props(Image& image, const Arena& arena, int pixels_a_tile) {
    constexpr Rgba dusk = opaque(rgb(0xc0c0ec));
    Album album(pixels_a_tile);
    std::vector<Prop> props = arena.props;
    std::ranges::stable_sort(props, {}, [](const Prop& prop) { return prop.at.y; });
    for (const Prop& prop : props) {
        if (arena.prop_kinds[prop.kind].flat) continue;
        const std::string body = art_of(arena, prop.kind);
        const Vec2 place =
            (prop.at - Vec2(0, lift_of(arena, prop))) * static_cast<float>(pixels_a_tile);
        stamp(image, album[body], place, dusk, prop.mirrored);
        if (has_art(body + "_glow"))
            stamp(image, album[body + "_glow"], place, opaque(white), prop.mirrored);
    }
}

} // namespace

Image paint_map_plan(const TiledMap& map, const std::string& rule_set, int pixels) {
    constexpr float lighter = 1.3F; // than in play, since it is so small
    constexpr int side = BackdropPainter::piece_tiles;
    const Rules rules = load_rules(rule_set);
    const Arena arena = make_arena(map, rules);
    const float scale =
        static_cast<float>(pixels) / static_cast<float>(std::max(arena.size.x, arena.size.y));
    // It is painted too large and shrunk, which smooths it.
    const int pixels_a_tile = std::max(2, static_cast<int>(std::ceil(2 * scale)));
    ArenaLight light(arena);
    BackdropPainter backdrop(arena, rules, light, arena.sky.ambient * lighter, pixels_a_tile);
    Image whole(arena.size * pixels_a_tile);
    for (Cell tile{}; tile.y < arena.size.y; tile.y += side) {
        for (tile.x = 0; tile.x < arena.size.x; tile.x += side) {
            stamp(whole, {backdrop.paint(tile)}, tile * pixels_a_tile);
        }
    }
    stamp_standing_props(whole, arena, pixels_a_tile);
    return shrunk(whole, {}, whole.size(), glm::max(cell_of(Vec2(arena.size) * scale + 0.5F), 1));
}

} // namespace gloam::hover
