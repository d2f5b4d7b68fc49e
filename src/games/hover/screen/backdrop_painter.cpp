#include "games/hover/screen/backdrop_painter.hpp"

#include "stage/mottle.hpp"

namespace gloam::hover {
namespace {

constexpr float largest_prop = 7; // tiles, from its foot

std::vector<Decal> decals_of(const Arena& arena) {
    std::vector<Decal> decals;
    decals.reserve(arena.props.size());
    for (const Prop& prop : arena.props) {
        decals.push_back(
            {art_of(arena, prop.kind), prop.at, prop.mirrored, !arena.prop_kinds[prop.kind].flat});
    }
    std::ranges::stable_sort(decals, {}, &Decal::as_shadow);
    return decals;
}

// The neon line round a wall's top, `inward` tiles from its edge.
Rgb trimmed(Rgb colour, Rgb trim, float inward) {
    constexpr float line = 0.1F;
    const float off_line = std::abs(inward - line);
    colour += trim * 0.3F * squared(smooth(0.7F, 0, inward));
    colour = glm::mix(colour, ink, smooth(0.05F, 0.02F, inward));
    colour = glm::mix(colour, trim, smooth(0.085F, 0.045F, off_line));
    return glm::mix(colour, white, 0.65F * smooth(0.04F, 0, off_line));
}

} // namespace

std::string art_of(const Arena& arena, Id<PropKind> kind) {
    return "hover/art/props/" + arena.prop_kinds.name(kind);
}

BackdropPainter::BackdropPainter(const Arena& arena, const Rules& rules, ArenaLight& light,
                                 Rgb ambient, int pixels_a_tile)
    : arena_(&arena), light_(&light), ambient_(ambient),
      plan_(plan_ground(looks_of(rules.surfaces.names(), "hover/ground.toml"), arena.ground,
                        decals_of(arena))),
      ground_(plan_, pixels_a_tile), album_(pixels_a_tile) {
    glows_.reserve(arena.prop_kinds.size());
    for (const Id<PropKind> kind : arena.prop_kinds.ids()) {
        const std::string glow = art_of(arena, kind) + "_glow";
        glows_.push_back(has_art(glow) ? glow : "");
    }
}

Image BackdropPainter::paint(Cell first_tile) {
    const Rect area = Rect::at(first_tile, Vec2(piece_tiles));
    Piece piece{{}, first_tile * pixels_a_tile(), area, light_->over(area.grown(1))};
    if (area.overlaps({{}, arena_->size})) {
        piece.image = ground_.paint(first_tile, piece_tiles);
        light_floor(piece);
        paint_floor_neon(piece);
    } else {
        piece.image = Image(Cell(piece_tiles * pixels_a_tile()), to_pixel(opaque(ink)));
    }
    // The tops of the row below reach up into it.
    for (int y = 0; y <= piece_tiles; ++y) {
        for (int x = 0; x < piece_tiles; ++x) {
            const Cell tile = first_tile + Cell(x, y);
            const std::size_t style = wall_on(*arena_, tile);
            if (style == 0) continue;
            if (wall_on(*arena_, tile + Cell(0, 1)) == 0) paint_wall_face(piece, tile, style - 1);
            paint_wall_top(piece, tile, style - 1);
        }
    }
    return std::move(piece.image);
}

Vec2 BackdropPainter::place_of(const Piece& piece, Cell pixel) const {
    return centre_of(piece.corner + pixel) / static_cast<float>(pixels_a_tile());
}

// The unlit parts of props, upside down below their feet, and broken by ripples.
Grid<Rgb> BackdropPainter::mirrored_neon(const Piece& piece) {
    constexpr float drawn_out = 1.3F;
    const auto tile = static_cast<float>(pixels_a_tile());
    Grid<Rgb> neon(piece.image.size());
    for (const Prop& prop : arena_->props) {
        const PropKind& kind = arena_->prop_kinds[prop.kind];
        if (kind.flat || glows_[prop.kind].empty() ||
            !piece.area.grown(largest_prop).contains(prop.at))
            continue;
        const Picture& glow = album_[glows_[prop.kind]];
        const Vec2 below{0, lift_of(*arena_, prop) + 0.3F * kind.size.y};
        const Vec2 foot = (prop.at + below) * tile - Vec2(piece.corner);
        const auto half_width = static_cast<float>(glow.image.size().x) * 0.7F;
        const Rect covered{foot - Vec2(half_width, 0),
                           foot + Vec2(half_width, glow.anchor.y * drawn_out)};
        neon.each_in(covered, [&](Cell pixel) {
            const float ripple = mottle(place_of(piece, pixel) * Vec2(1.2F, 9)) - 0.5F;
            const Vec2 offset = centre_of(pixel) - foot + Vec2(0.3F * tile * ripple, 0);
            const Cell source =
                cell_of(glow.anchor + offset * Vec2(prop.mirrored ? -1 : 1, -1 / drawn_out));
            if (!glow.image.contains(source)) return;
            const Rgba colour = to_colour(glow.image[source]);
            neon[pixel] += Rgb(colour) * colour.a * 0.5F;
        });
    }
    return neon;
}

void BackdropPainter::light_floor(Piece& piece) {
    constexpr float sheen =
        0.1F; // of the lamps' light, that the wet gives back whatever its colour
    constexpr float darker = 0.9F; // for being wet
    const Grid<Rgb> neon = mirrored_neon(piece);
    const LightPatch& light = piece.light;
    piece.image.each([&](Cell pixel) {
        const Vec2 place = place_of(piece, pixel);
        const float gloss = ground_.gloss()[pixel];
        const Rgba shed = light.read(light.shed, place);
        const Rgb lamps(shed);
        const float ripple = mottle(place * Vec2(1.6F, 10));
        const Rgb gleam(light.read(light.gleam, place + Vec2(0.5F * (ripple - 0.5F), 0)));
        // Standing water mirrors whole lights, and damp grit only specks of them.
        const float grit = glm::mix(2 * speckle(piece.corner + pixel), 1.0F, 0.55F + 0.45F * gloss);
        const Rgb mirrored =
            (gleam + lamps * sheen) * (0.45F + 1.1F * ripple) + neon[pixel] * gloss;
        const Rgb lit =
            Rgb(to_colour(piece.image[pixel])) * (ambient_ * darker + lamps) * (1 - shed.a);
        piece.image[pixel] = to_pixel(opaque(toned(lit + mirrored * (gloss * grit))));
    });
}

void BackdropPainter::paint_floor_neon(Piece& piece) {
    for (const Prop& prop : arena_->props) {
        if (!arena_->prop_kinds[prop.kind].flat || glows_[prop.kind].empty() ||
            !piece.area.grown(largest_prop).contains(prop.at))
            continue;
        const Vec2 place = glm::round(prop.at * static_cast<float>(pixels_a_tile()));
        stamp(piece.image, album_[glows_[prop.kind]], place - Vec2(piece.corner), opaque(white),
              prop.mirrored);
    }
}

void BackdropPainter::paint_wall_face(Piece& piece, Cell tile, std::size_t style) {
    const Image& art = album_["hover/art/walls/" + arena_->wall_styles[style] + "_face"].image;
    const int side = pixels_a_tile();
    const auto height = static_cast<int>(std::lround(wall_face_height * static_cast<float>(side)));
    const Cell first = tile * side + Cell(0, side - height) - piece.corner;
    piece.image.each_between(first, first + Cell(side, height) - 1, [&](Cell pixel) {
        const Vec2 in_front{place_of(piece, pixel).x, static_cast<float>(tile.y) + 1.3F};
        const Rgb light = ambient_ + 0.5F * Rgb(piece.light.read(piece.light.shed, in_front));
        piece.image[pixel] =
            to_pixel(opaque(toned(Rgb(to_colour(art.nearest(pixel - first))) * light)));
    });
}

void BackdropPainter::paint_wall_top(Piece& piece, Cell tile, std::size_t style) {
    constexpr float fades_in = 5; // tiles beyond the arena's edge
    const Image& art = album_["hover/art/walls/" + arena_->wall_styles[style] + "_top"].image;
    const int side = pixels_a_tile();
    const Cell raised{0, std::lround(wall_face_height * static_cast<float>(side))};
    std::vector<Rect> open;
    for (int i = 0; i < 9; ++i) {
        const Cell next = tile + Cell(i % 3, i / 3) - 1;
        if (wall_on(*arena_, next) == 0) open.push_back(Rect::at(next, {1, 1}));
    }
    const Rect bounds{{}, arena_->size};
    if (!bounds.grown(fades_in).contains(centre_of(tile)) && !piece.area.overlaps(bounds)) return;
    const Cell first = tile * side - raised - piece.corner;
    piece.image.each_between(first, first + side - 1, [&](Cell pixel) {
        const Vec2 place = place_of(piece, pixel + raised);
        const Rgb light = 0.58F * ambient_ + 0.3F * Rgb(piece.light.read(piece.light.shed, place));
        Rgb colour = Rgb(to_colour(art.nearest(pixel - first))) * light;
        float inward = 1;
        for (const Rect& floor : open)
            inward = std::min(inward, glm::distance(place, floor.nearest(place)));
        if (inward < 1) colour = trimmed(colour, arena_->wall_trims[style], inward);
        const float gone = smooth(0, fades_in, glm::distance(place, bounds.nearest(place)));
        piece.image[pixel] = to_pixel(opaque(glm::mix(colour, ink, gone)));
    });
}

} // namespace gloam::hover
