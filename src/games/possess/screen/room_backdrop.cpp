#include "games/possess/screen/room_backdrop.hpp"

#include "games/possess/screen/room_doors.hpp"
#include "games/possess/screen/room_props.hpp"
#include "stage/mottle.hpp"

namespace gloam::possess {
namespace {

std::vector<Decal> decals_of(const Room& room) {
    std::vector<Decal> decals;
    for (const Prop& prop : room.props) {
        if (!room.prop_kinds[prop.kind].flat) continue;
        decals.push_back({prop_art(room, prop.kind), prop.at, prop.mirrored});
    }
    return decals;
}

Rgb wrapped_texel(const Image& texture, Cell pixel) {
    const Cell size = texture.size();
    return to_colour(texture[(pixel % size + size) % size]);
}

} // namespace

RoomBackdrop::RoomBackdrop(const Room& room, const RoomRelief& relief, int pixels_a_tile)
    : room_(&room), relief_(&relief),
      plan_(plan_ground(relief.looks, relief.footing, decals_of(room))),
      ground_(plan_, pixels_a_tile), album_(pixels_a_tile),
      pixel_(1 / static_cast<float>(pixels_a_tile)), faces_(room.wall_styles.size()),
      tops_(room.wall_styles.size()), cliffs_(room.floors.size()) {
    room.ground.each([&](Cell tile) {
        const Id<WallStyle> style = relief.styles[tile];
        if (faces_[style] == nullptr) {
            const std::string art = "possess/art/walls/" + room.wall_styles.name(style);
            faces_[style] = &album_[art + "_face"].image;
            tops_[style] = &album_[art + "_top"].image;
        }
        const Id<Floor> chasm = relief.chasms[tile];
        if (cliffs_[chasm] == nullptr && room.floors[chasm].chasm) {
            cliffs_[chasm] = &album_[relief.looks[chasm].texture].image;
        }
    });
}

bool RoomBackdrop::shows_floor(Cell first_tile) const {
    bool shows = false;
    room_->walls.each_between(first_tile - 1, first_tile + piece_tiles,
                              [&](Cell tile) { shows = shows || room_->walls[tile] == 0; });
    return shows;
}

Image RoomBackdrop::paint(Cell first_tile) {
    Image image = shows_floor(first_tile) ? ground_.paint(first_tile, piece_tiles)
                                          : Image(Cell(piece_tiles * pixels_a_tile()));
    const Cell corner = first_tile * pixels_a_tile();
    image.each([&](Cell cell) {
        const Vec2 place = centre_of(corner + cell) * pixel_;
        const Spot spot{corner + cell, place, room_->ground.clamped(cell_of(place))};
        image[cell] = to_pixel(opaque(walled(to_colour(image[cell]), spot)));
    });
    if (const auto way_in = way_in_of(*room_)) {
        stamp(image, album_["possess/art/doors/stairs"], *way_in / pixel_ - Vec2(corner));
    }
    return image;
}

// How much of the outline covers a pixel that far from an edge.
float RoomBackdrop::inked(float distance) const {
    constexpr float half_width = 0.022F;
    return saturate((half_width - std::abs(distance)) / pixel_ + 0.5F);
}

// Its far side is a cliff, which goes down into mist.
Rgb RoomBackdrop::cut_by_chasm(Rgb floor, const Spot& spot) const {
    constexpr float seen_down = 2.2F;
    constexpr float kerb = 0.2F;
    const float depth = relief_->hole.at(spot.place);
    const Id<Floor> chasm = relief_->chasms[spot.tile];
    if (depth < -kerb || cliffs_[chasm] == nullptr) return floor;
    Rgb colour = glm::mix(floor, Rgb(0.78F), 0.4F * smooth(-kerb, 0.04F - kerb, depth));
    if (depth > 0) {
        const float down = relief_->hole.run(spot.place, -1, seen_down);
        const Rgb cliff =
            wrapped_texel(*cliffs_[chasm], {spot.pixel.x, floor_to_int(down / pixel_)});
        const float mist = rough_mottle(spot.place / Vec2(2.6F, 1.2F));
        const Rgb deep = ink * 0.4F + relief_->looks[chasm].shallows * squared(mist);
        colour = glm::mix(deep, cliff, squared(1 - down / seen_down));
    }
    return glm::mix(colour, ink, inked(depth));
}

Rgb RoomBackdrop::face_at(const Spot& spot) const {
    constexpr float step = 0.3F; // in its foot, which shows as a corner
    const DepthField& wall = relief_->wall;
    const float rise = wall.run(spot.place, 1, wall_height);
    const Image& texture = *faces_[relief_->styles[spot.tile]];
    const int row = std::min(floor_to_int((wall_height - rise) / pixel_), texture.size().y - 1);
    const Vec2 foot = spot.place + Vec2(0, rise);
    const float turned = wall.slope(foot - Vec2(0, 0.05F)).x;
    const bool is_corner =
        wall.at(foot + Vec2(0.05F, step)) > 0.02F || wall.at(foot + Vec2(-0.05F, step)) > 0.02F;
    const bool is_rough = room_->wall_styles[relief_->styles[spot.tile]].rough;
    const float shade =
        is_corner && !is_rough ? 0.35F : 1 + 0.18F * turned - 0.2F * squared(turned);
    return wrapped_texel(texture, {spot.pixel.x, row}) * shade;
}

// It is bright along its edge, and sinks into the dark behind.
Rgb RoomBackdrop::top_at(const Spot& spot, float depth) const {
    constexpr float coping = 0.3F;
    constexpr Rgb dark{0.2F, 0.18F, 0.25F};
    const Rgb stone = wrapped_texel(*tops_[relief_->styles[spot.tile]], spot.pixel);
    const Rgb behind = glm::mix(dark, Rgb(0.72F), smooth(1.7F, 0.1F, depth));
    const float edge = 1.15F + 0.3F * smooth(0.1F, 0.06F, depth);
    const Rgb colour = stone * (depth < coping ? Rgb(edge) : behind);
    return glm::mix(colour, ink, 0.6F * inked(depth - coping));
}

Rgb RoomBackdrop::walled(Rgb floor, const Spot& spot) const {
    const float top = relief_->top.at(spot.place);
    if (top > 0) return glm::mix(top_at(spot, top), ink, inked(top));
    const float wall = relief_->wall.at(spot.place);
    const float edge = std::max(wall, top);
    // The floor is darker where it meets a wall.
    const Rgb colour =
        wall > 0 ? face_at(spot)
                 : cut_by_chasm(floor, spot) * (1 - 0.5F * squared(smooth(-1.1F, 0.1F, edge)));
    return glm::mix(colour, ink, std::max(inked(top), inked(wall)));
}

} // namespace gloam::possess
