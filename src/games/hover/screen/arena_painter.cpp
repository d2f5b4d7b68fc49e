#include "games/hover/screen/arena_painter.hpp"

#include "stage/scenery.hpp"

namespace gloam::hover {
namespace {

// Enough for an arena of 88 by 72 tiles with its surroundings, or for four panes of any.
constexpr std::size_t backdrop_pieces = 150;

const Sprite& prop_sprite(Art& art, const std::string& name, float scale, bool finished) {
    return art.sprite(name, {scale, finished, std::to_string(std::lround(scale * 100))});
}

} // namespace

ArenaPainter::ArenaPainter(const Setup& setup) : setup_(&setup), light_(setup.arena) {
    const Arena& arena = setup.arena;
    for (const Prop& prop : arena.props) {
        if (arena.prop_kinds[prop.kind].flat) continue;
        const std::string body = art_of(arena, prop.kind);
        standing_.push_back({&prop, body, has_art(body + "_glow") ? body + "_glow" : "",
                             prop.at - Vec2(0, lift_of(arena, prop))});
    }
}

void ArenaPainter::fit(Stage& stage, float art_scale, Rgb ambient) {
    const auto pixels_a_tile =
        static_cast<int>(std::lround(art_pixels_a_tile * art_scale * stage.art.density()));
    if (backdrop_ && backdrop_->pixels_a_tile() == pixels_a_tile && backdrop_->ambient() == ambient)
        return;
    BackdropPainter& backdrop =
        backdrop_.emplace(setup_->arena, setup_->rules, light_, ambient, pixels_a_tile);
    mosaic_.emplace(stage.window, BackdropPainter::piece_tiles, backdrop_pieces,
                    [&backdrop](Cell first) { return backdrop.paint(first); });
}

void ArenaPainter::load(Stage& stage, float art_scale) {
    for (const Standing& standing : standing_) {
        prop_sprite(stage.art, standing.body, art_scale, true);
        if (!standing.glow.empty()) prop_sprite(stage.art, standing.glow, art_scale, false);
    }
    const Cell pieces = setup_->arena.size / BackdropPainter::piece_tiles + 2;
    if (mosaic_ && std::cmp_less_equal(pieces.x * pieces.y, backdrop_pieces))
        mosaic_->prepare(Rect{{}, setup_->arena.size}.grown(1), backdrop_pieces);
}

void ArenaPainter::strike_bumper(Vec2 place, float time) {
    for (Standing& standing : standing_) {
        const PropKind& kind = setup_->arena.prop_kinds[standing.prop->kind];
        if (kind.kick > 0 && within(place, standing.prop->at, kind.size.x / 2 + 0.7F))
            standing.struck_at = time;
    }
}

void ArenaPainter::draw_area(Shot& shot, const Rect& area) {
    Canvas& canvas = shot.stage.canvas;
    if (mosaic_)
        mosaic_->draw(canvas, area, shot.pane.camera.projection().unit * canvas.pixels_a_unit());
}

void ArenaPainter::draw_backdrop(Shot& shot) {
    constexpr float painted_ahead = 4; // tiles
    // The canvas rounds to whole pixels, which may bring a little more into view.
    draw_area(shot, shot.visible.grown(0.1F));
    if (mosaic_) mosaic_->prepare(shot.visible.grown(painted_ahead), 1);
}

void ArenaPainter::queue_walls_before(Shot& shot, Vec2 place) {
    const Cell middle = cell_of(place + Vec2(0, 1.3F));
    for (Cell tile = middle - Cell(1, 0); tile.x <= middle.x + 1; ++tile.x) {
        if (wall_on(setup_->arena, tile) == 0 || wall_on(setup_->arena, tile - Cell(0, 1)) != 0)
            continue;
        const Rect lip = Rect::at(Vec2(tile) - Vec2(0, wall_face_height), {1, 1});
        shot.upright.add(static_cast<float>(tile.y), [this, &shot, lip] { draw_area(shot, lip); });
    }
}

void ArenaPainter::queue_props(Shot& shot) {
    const Rect near{shot.visible.min - Vec2(3, 3), shot.visible.max + Vec2(3, 5)};
    for (Standing& standing : standing_) {
        if (!near.contains(standing.at)) continue;
        shot.upright.add(standing.prop->at.y,
                         [this, &shot, &standing] { draw_prop(shot, standing); });
    }
}

// From 1, as a bumper is struck, to 0.
float ArenaPainter::recoil_of(const Shot& shot, const Standing& standing) {
    constexpr float lasts = 0.45F;
    return saturate(1 - (shot.time - standing.struck_at) / lasts);
}

void ArenaPainter::draw_prop(Shot& shot, Standing& standing) {
    const Prop& prop = *standing.prop;
    const PropKind& kind = setup_->arena.prop_kinds[prop.kind];
    // It may stand in its own shadow, so it takes the light from just in front.
    if (!standing.lamplight)
        standing.lamplight = light_.at(prop.at + Vec2(0, kind.size.y / 2 + 0.3F));
    const float recoil = recoil_of(shot, standing);
    const float swell = 1 + 0.25F * recoil * std::cos(12 * (1 - recoil));
    Placement placement{.at = standing.at,
                        .scale = Vec2(prop.mirrored ? -swell : swell, swell),
                        .tint = opaque(toned(shot.ambient * 1.2F + 0.55F * *standing.lamplight))};
    Stage& stage = shot.stage;
    stage.canvas.draw(prop_sprite(stage.art, standing.body, shot.art_scale, true), placement);
    if (standing.glow.empty()) return;
    placement.tint = opaque(white);
    stage.canvas.draw(prop_sprite(stage.art, standing.glow, shot.art_scale, false), placement);
}

void ArenaPainter::draw_halos(Shot& shot) const {
    if (!detail_at(shot.display().quality).halos) return;
    for (const Standing& standing : standing_) {
        const PropKind& kind = setup_->arena.prop_kinds[standing.prop->kind];
        const Vec2 place = standing.at - Vec2(0, kind.light.height);
        if (kind.light.radius <= 0 || !shot.shows(place, 2.5F)) continue;
        const float phase = place.x + place.y;
        float strength = 0.33F + 0.03F * shot.stage.flicker(shot.time, phase);
        if (kind.kick > 0) strength += 0.1F * std::sin(shot.time * 3 + phase);
        if (shot.display().flashes) strength += 0.6F * recoil_of(shot, standing);
        shot.stage.glow(place, Vec2(1.1F + 0.15F * kind.light.radius),
                        faded(hue_of(kind.light.colour), strength));
    }
}

} // namespace gloam::hover
