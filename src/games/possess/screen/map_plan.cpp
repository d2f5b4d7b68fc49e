#include "games/possess/screen/map_plan.hpp"

#include "games/possess/screen/room_backdrop.hpp"
#include "games/possess/screen/room_doors.hpp"
#include "games/possess/screen/room_props.hpp"
#include "stage/map_picture/plotter.hpp"

namespace gloam::possess {
namespace {

void stamp_furniture(Image& image, const Room& room, const LightMap& light, int pixels_a_tile) {
    Album album(pixels_a_tile);
    const auto tile = static_cast<float>(pixels_a_tile);
    for (const std::string_view part : {"way", "frame"}) {
        stamp(image, album[door_art(room.level, part)], way_on_of(room) * tile);
    }
    std::vector<Prop> props = room.props;
    std::ranges::stable_sort(props, {}, [](const Prop& prop) { return prop.at.y; });
    for (const Prop& prop : props) {
        const std::string body = prop_art(room, prop.kind);
        if (!room.prop_kinds[prop.kind].flat) {
            stamp(image, album[body], prop.at * tile, opaque(toned(light.at(prop.at))),
                  prop.mirrored);
        }
        if (has_art(body + "_glow")) {
            stamp(image, album[body + "_glow"], prop.at * tile, opaque(white), prop.mirrored);
        }
    }
}

} // namespace

Image paint_map_plan(const TiledMap& map, const std::string& /*rule_set*/, int pixels) {
    constexpr float lighter = 1.4F; // than in play, since it is so small
    constexpr int side = RoomBackdrop::piece_tiles;
    const Room room = make_room(map, {});
    const float scale =
        static_cast<float>(pixels) / static_cast<float>(std::max(room.size.x, room.size.y));
    // It is painted too large and shrunk, which smooths it.
    const int pixels_a_tile = std::max(2, static_cast<int>(std::ceil(2 * scale)));
    const RoomRelief relief(room);
    RoomBackdrop backdrop(room, relief, pixels_a_tile);
    Image whole(room.size * pixels_a_tile);
    for (Cell tile{}; tile.y < room.size.y; tile.y += side) {
        for (tile.x = 0; tile.x < room.size.x; tile.x += side) {
            stamp(whole, {backdrop.paint(tile)}, tile * pixels_a_tile);
        }
    }
    LightMap light;
    light.begin({{}, room.size}, room.ambient * lighter);
    RoomLight(room, relief).add_to(light, [](float) { return 0.0F; });
    whole.each([&](Cell pixel) {
        const Rgb lit = toned(light.at(centre_of(pixel) / static_cast<float>(pixels_a_tile)));
        whole[pixel] = to_pixel(to_colour(whole[pixel]) * opaque(lit));
    });
    stamp_furniture(whole, room, light, pixels_a_tile);
    return shrunk(whole, {}, whole.size(), glm::max(cell_of(Vec2(room.size) * scale + 0.5F), 1));
}

} // namespace gloam::possess
