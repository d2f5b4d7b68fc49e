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
    // Pieces past the map's edge have negative pixels.
    return to_colour(texture[glm::uvec2(pixel + texture.size() * 64) % glm::uvec2(texture.size())]);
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
    for (int y = 0; y < piece_tiles; ++y) {
        for (int x = 0; x < piece_tiles; ++x)
            paint_relief(image, first_tile, first_tile + Cell(x, y));
    }
    if (const auto way_in = way_in_of(*room_)) {
        stamp(image, album_["possess/art/doors/stairs"], *way_in / pixel_ - Vec2(corner));
    }
    return image;
}

void RoomBackdrop::paint_relief(Image& piece, Cell first_tile, Cell tile) const {
    const Vec2 middle = centre_of(tile);
    if (relief_->wall.at(middle) < -1.9F && relief_->hole.at(middle) < -1.2F) return;
    const Cell corner = first_tile * pixels_a_tile();
    const Cell first = tile * pixels_a_tile() - corner;
    const Cell nearest = room_->ground.clamped(tile);
    piece.each_between(first, first + pixels_a_tile() - 1, [&](Cell cell) {
        const Spot spot{corner + cell, centre_of(corner + cell) * pixel_, nearest};
        piece[cell] = to_pixel(opaque(walled(to_colour(piece[cell]), spot)));
    });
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
    Rgb colour = floor * (1 + 0.5F * smooth(-kerb, 0.04F - kerb, depth));
    colour = glm::mix(colour, ink, 0.3F * inked(depth + kerb - 0.03F));
    if (depth > 0) {
        const float down = relief_->hole.run(spot.place, -1, seen_down);
        const Rgb cliff =
            wrapped_texel(*cliffs_[chasm], {spot.pixel.x, floor_to_int(down / pixel_)});
        const float mist = rough_mottle(spot.place / Vec2(2.6F, 1.2F));
        const Rgb deep = ink * 0.4F + relief_->looks[chasm].shallows * (0.08F + squared(mist));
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

// It is bright along its edge, and sinks into the dark behind. An island's doesn't, or it would
// be taken for a well.
Rgb RoomBackdrop::top_at(const Spot& spot, float depth) const {
    constexpr float coping = 0.3F;
    constexpr Rgb dark{0.3F, 0.28F, 0.34F};
    const Rgb stone = wrapped_texel(*tops_[relief_->styles[spot.tile]], spot.pixel);
    if (relief_->islands[spot.tile] != 0)
        return stone * (1.25F + 0.3F * smooth(0.1F, 0.06F, depth));
    const Rgb behind = glm::mix(dark, Rgb(0.9F), smooth(1.7F, 0.1F, depth));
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
