#include "games/campus/screen/place/map_plan.hpp"

#include "games/campus/screen/place/things.hpp"
#include "games/campus/screen/place/walls.hpp"
#include "games/campus/view/floor_reader.hpp"
#include "stage/ground_painter.hpp"
#include "stage/map_picture/plotter.hpp"

namespace gloam::campus {

Image paint_map_plan(const TiledMap& map, const std::string& /*rules*/, int pixels) {
    constexpr int side = 4; // of a piece, in tiles
    Floor floor = make_floor(map, {});
    const float scale =
        static_cast<float>(pixels) / static_cast<float>(std::max(floor.size.x, floor.size.y));
    // It is painted too large and shrunk, which smooths it.
    const int pixels_a_tile = std::max(2, static_cast<int>(std::ceil(2 * scale)));
    const auto unit = static_cast<float>(pixels_a_tile);

    const GroundPlan plan = ground_of(floor);
    GroundPainter ground(plan, pixels_a_tile);
    Album album(pixels_a_tile);
    Image whole(floor.size * pixels_a_tile);
    floor.walls.each([&](Cell tile) {
        if (tile % side == Cell()) stamp(whole, {ground.paint(tile, side)}, Vec2(tile) * unit);
    });
    paint_walls(floor, whole, {}, pixels_a_tile, album);

    std::ranges::stable_sort(floor.props, {}, [](const Prop& prop) { return prop.foot.max.y; });
    for (const Prop& prop : floor.props) {
        if (furnishings().props[prop.kind].height <= Height::hung) continue;
        stamp(whole, album[art_of(floor, prop)], prop.foot.centre() * unit, opaque(white),
              prop.mirrored);
    }
    for (const Pickup& pickup : floor.pickups)
        stamp(whole, album[art_of(pickup)], pickup.at * unit);
    if (floor.exit) stamp(whole, album["campus/art/doors/exit"], *floor.exit * unit);
    return shrunk(whole, {}, whole.size(), glm::max(cell_of(Vec2(floor.size) * scale + 0.5F), 1));
}

} // namespace gloam::campus
