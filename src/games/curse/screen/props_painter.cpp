#include "games/curse/screen/props_painter.hpp"

#include "stage/flame.hpp"
#include "stage/scenery.hpp"

namespace gloam::curse {
namespace {

constexpr std::string_view flame_art = "curse/art/props/flame";
constexpr float tallest_prop = 9; // tiles

// A light shows a little way past the radius within which it reveals, since it fades to nothing.
float shown_radius(const PropLight& light) { return light.radius * (light.reveals ? 1.3F : 1.1F); }

float unsteadiness(const Shot& shot, const PropLight& light, const Prop& prop) {
    return shot.stage.flicker(shot.time, prop.at.x + prop.at.y) * (light.flame > 0 ? 1 : 0.3F);
}

Vec2 halo_place(const PropLight& light, const Prop& prop) {
    return prop.at + Vec2(prop.mirrored ? -light.shift : light.shift, -light.height);
}

} // namespace

bool is_unroofed(const Shot& shot, Vec2 place) {
    const Land& land = shot.setup.land;
    const Room room = land.room_at(place);
    return room == outdoors || (room == shot.room && shot.indoors > 0.02F) ||
           std::ranges::any_of(shot.witches, [&](Vec2 feet) { return land.room_at(feet) == room; });
}

PropsPainter::PropsPainter(const Land& land) : land_(&land), showing_(land.props.size()) {
    for (const std::string& name : land.prop_kinds.names()) {
        const std::string body = "curse/art/props/" + name;
        art_.push_back({body, body + "_toppled", has_art(body + "_glow") ? body + "_glow" : ""});
    }
}

std::vector<Decal> PropsPainter::decals() const {
    std::vector<Decal> decals;
    for (const Prop& prop : land_->props) {
        const bool flat = land_->prop_kinds[prop.kind].flat;
        if (flat || (land_->room_at(prop.at) == outdoors && !prop.gate)) {
            decals.push_back({art_[prop.kind].body, prop.at, prop.mirrored, !flat});
        }
    }
    std::ranges::stable_sort(decals, {}, &Decal::as_shadow);
    return decals;
}

void PropsPainter::load(Art& art, float art_scale) const {
    for (const Prop& prop : land_->props) art.sprite(art_[prop.kind].body, {art_scale, true});
}

void PropsPainter::add_light(Shot& shot) {
    for (std::size_t i = 0; i < land_->props.size(); ++i) {
        const Prop& prop = land_->props[i];
        const auto& light = land_->prop_kinds[prop.kind].light;
        if (!light) continue;
        auto& mask = showing_[i].light;
        const Rect reach = shot.visible.grown(shown_radius(*light));
        if (!reach.grown(tallest_prop).contains(prop.at)) mask.reset();
        if (!reach.contains(prop.at) || !is_unroofed(shot, prop.at)) continue;
        if (!mask) mask = pool_of_light(land_->obstacles, {}, prop.at, shown_radius(*light));
        shot.light.add(*mask, light->colour * (1 + 0.09F * unsteadiness(shot, *light, prop)));
    }
}

void PropsPainter::queue(Shot& shot) {
    constexpr float slack = 0.18F; // of its width: a tree's corners are empty
    const Rect near{shot.visible.min - Vec2(3, 2), shot.visible.max + Vec2(3, tallest_prop)};
    for (std::size_t i = 0; i < land_->props.size(); ++i) {
        const Prop& prop = land_->props[i];
        const PropKind& kind = land_->prop_kinds[prop.kind];
        if (!near.contains(prop.at) || kind.flat || !is_unroofed(shot, prop.at)) continue;
        const Rect& box = body_of(shot, prop).box;
        const Rect area =
            Rect{box.min / art_pixels_a_tile, box.max / art_pixels_a_tile}.moved(prop.at);
        if (!area.grown(1).overlaps(shot.visible)) continue;
        const Vec2 inset{area.size().x * slack / 2, kind.hides ? -0.4F : 0};
        float& opacity = showing_[i].opacity;
        shot.fade(opacity, shot.is_in_the_way({area.min + inset, area.max - inset}, prop.at.y));
        if (kind.blocks != Blocks::nothing) {
            const Vec2 radii = kind.size * 0.62F + 0.22F;
            shot.stage.blot(prop.at + Vec2(0, kind.size.y / 5), radii * Vec2(1, 0.75F),
                            faded(ink, 0.5F));
        }
        shot.upright.add(prop.at.y, [this, &shot, &prop, opacity] { draw(shot, prop, opacity); });
    }
}

const Sprite& PropsPainter::body_of(const Shot& shot, const Prop& prop) const {
    const bool toppled = prop.gate && shot.view.terrain.open[*prop.gate];
    const KindArt& art = art_[prop.kind];
    return shot.stage.art.sprite(toppled ? art.toppled : art.body, {shot.art_scale, true});
}

void PropsPainter::draw(Shot& shot, const Prop& prop, float opacity) const {
    const PropKind& kind = land_->prop_kinds[prop.kind];
    const Sprite& body = body_of(shot, prop);
    // It may stand in its own shadow, so it takes the light from just round it.
    const Vec2 clear = kind.size / 2.0F + 0.15F;
    const Rgb front = glm::max(shot.light.at(prop.at + Vec2(0, clear.y)),
                               0.7F * shot.light.at(prop.at - Vec2(0, clear.y)));
    const Rgb left = glm::max(front, shot.light.at(prop.at - Vec2(clear.x, 0)));
    const Rgb right = glm::max(front, shot.light.at(prop.at + Vec2(clear.x, 0)));

    const bool tall = body.box.min.y < -2 * art_pixels_a_tile;
    const float wind = 2 * mottle({shot.time * 0.5F + prop.at.x * 0.2F, prop.at.y * 0.2F}) - 1;
    Placement placement{.at = prop.at,
                        .scale = {prop.mirrored ? -1 : 1, 1},
                        .lean = kind.sways ? wind * (tall ? 0.014F : 0.06F) : 0,
                        .tint = faded(white, opacity)};
    shot.stage.canvas.draw_shaded(body, placement, {1, tall ? 3 : 1}, [&](Vec2 offset) {
        return shot.tint(offset.x < 0 ? left : right, prop.at, -offset.y / art_pixels_a_tile);
    });

    placement.tint = faded(white * shot.brightness_at(prop.at), opacity);
    const std::string& glow = art_[prop.kind].glow;
    if (!glow.empty()) shot.stage.canvas.draw(shot.sprite(glow), placement);
    if (kind.light && kind.light->flame > 0) {
        draw_flame(shot.stage, shot.sprite(flame_art), halo_place(*kind.light, prop),
                   kind.light->flame, shot.time, placement.tint);
    }
}

void PropsPainter::draw_halos(Shot& shot) const {
    constexpr float embers_a_second = 14;
    if (!detail_at(shot.stage.preferences.display.quality).halos) return;
    for (const Prop& prop : land_->props) {
        const auto& light = land_->prop_kinds[prop.kind].light;
        if (!light || !shot.visible.grown(3).contains(prop.at) || !is_unroofed(shot, prop.at))
            continue;
        const float brightness = shot.brightness_at(prop.at);
        const Vec2 place = halo_place(*light, prop) - Vec2(0, 0.6F * light->flame);
        const Rgb hue =
            light->colour / std::max({light->colour.r, light->colour.g, light->colour.b});
        const float pulse = 1 + 0.1F * unsteadiness(shot, *light, prop);
        const float radius = 0.5F + light->radius * (light->flame > 0 ? 0.55F : 0.24F);
        shot.stage.glow(place, Vec2(radius * pulse), faded(hue, 0.4F * brightness));
        if (brightness > 0.5F) {
            shot.particles.stream("ember", embers_a_second * squared(light->flame), shot.elapsed,
                                  {place});
        }
    }
}

} // namespace gloam::curse
