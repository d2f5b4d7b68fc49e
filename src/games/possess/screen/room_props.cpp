#include "games/possess/screen/room_props.hpp"

#include "stage/flame.hpp"
#include "stage/scenery.hpp"

namespace gloam::possess {
namespace {

constexpr float widest_prop = 6; // tiles from its foot

bool burns_green(const PropLight& light) { return light.colour.g > light.colour.r; }

} // namespace

std::string prop_art(const Room& room, Id<PropKind> kind) {
    return "possess/art/props/" + room.prop_kinds.name(kind);
}

const Sprite& room_sprite(const RoomShot& shot, std::string_view name, bool finished) {
    return shot.stage.art.sprite(name, {shot.camera.art_scale(), finished});
}

Rgba tint_before(const RoomShot& shot, Vec2 foot) {
    constexpr Rgb fill_light{0.18F, 0.17F, 0.14F};
    return opaque(shot.light.tint(shot.light.at(foot + Vec2(0, 0.3F)) + fill_light, foot));
}

RoomProps::RoomProps(const Room& room) {
    for (const Prop& prop : room.props) {
        const std::string body = prop_art(room, prop.kind);
        shown_.push_back({prop, &room.prop_kinds[prop.kind], body,
                          has_art(body + "_glow") ? body + "_glow" : ""});
    }
}

void RoomProps::pass_time(Seconds elapsed) {
    constexpr Seconds fading{0.25F};
    constexpr float see_through = 0.45F;
    time_ += elapsed.count();
    for (Shown& shown : shown_) {
        shown.opacity =
            eased(shown.opacity, shown.is_in_the_way ? see_through : 1, elapsed, fading);
    }
}

void RoomProps::draw_fittings(const RoomShot& shot) const {
    const Rect near = shot.camera.visible().grown(widest_prop);
    for (const Shown& shown : shown_) {
        const PropKind& kind = *shown.kind;
        if (!near.contains(shown.prop.at)) continue;
        if (kind.flat || kind.hung) {
            draw(shot, shown);
        } else if (std::min(kind.size.x, kind.size.y) > 0.4F) {
            shot.stage.blot(shown.prop.at + Vec2(0, kind.size.y / 5),
                            (kind.size * 0.62F + 0.22F) * Vec2(1, 0.75F), faded(ink, 0.5F));
        }
    }
}

void RoomProps::queue_upright(const RoomShot& shot, DepthQueue& upright,
                              std::span<const Vec2> feet) {
    constexpr Vec2 to_waist{0, -0.5F};
    const Rect near = shot.camera.visible().grown(widest_prop);
    for (Shown& shown : shown_) {
        const Vec2 at = shown.prop.at;
        if (shown.kind->flat || shown.kind->hung || !near.contains(at)) continue;
        const Rect& box = room_sprite(shot, shown.body, true).box;
        const Rect area = Rect{box.min / art_pixels_a_tile, box.max / art_pixels_a_tile}.moved(at);
        shown.is_in_the_way = area.size().y > 1.6F && std::ranges::any_of(feet, [&](Vec2 foot) {
                                  return foot.y < at.y && area.contains(foot + to_waist);
                              });
        upright.add(at.y, [this, shot, &shown] { draw(shot, shown); });
    }
}

void RoomProps::draw(const RoomShot& shot, const Shown& shown) const {
    const PropKind& kind = *shown.kind;
    const Vec2 at = shown.prop.at;
    Canvas& canvas = shot.stage.canvas;
    Placement placement{
        .at = at, .scale = {shown.prop.mirrored ? -1 : 1, 1}, .tint = faded(white, shown.opacity)};
    if (!kind.flat) {
        // It may stand in its own shadow, so it takes the light from just round it.
        const Vec2 clear = kind.size / 2.0F + 0.1F;
        const Rgba front = tint_before(shot, at + Vec2(0, clear.y));
        const Rgba left = glm::max(front, tint_before(shot, at - Vec2(clear.x, 0)));
        const Rgba right = glm::max(front, tint_before(shot, at + Vec2(clear.x, 0)));
        canvas.draw_shaded(room_sprite(shot, shown.body, true), placement, {1, 1},
                           [&](Vec2 offset) { return offset.x < 0 ? left : right; });
    }
    if (!shown.glow.empty()) {
        Placement breathing = placement;
        breathing.tint.a *= 0.86F + 0.14F * std::sin(time_ * 1.3F + at.x * 1.7F + at.y);
        canvas.draw(room_sprite(shot, shown.glow), breathing);
    }
    if (kind.light.flame > 0) {
        const Sprite& flame =
            room_sprite(shot, burns_green(kind.light) ? "possess/art/decor/green_flame"
                                                      : "possess/art/decor/flame");
        draw_flame(shot.stage, flame, at - Vec2(0, kind.light.height), kind.light.flame, time_,
                   placement.tint);
    }
}

void RoomProps::draw_halos(const RoomShot& shot) const {
    if (!detail_at(shot.stage.preferences.display.quality).halos) return;
    const Rect near = shot.camera.visible().grown(3);
    for (const Shown& shown : shown_) {
        const PropLight& light = shown.kind->light;
        const Vec2 at = shown.prop.at;
        if (light.radius <= 0 || light.height <= 0 || !near.contains(at)) continue;
        const Vec2 place = at - Vec2(0, light.height + 0.6F * light.flame);
        const float pulse = light.flame > 0 ? 0.08F * shot.stage.flicker(time_, at.x + at.y) : 0;
        shot.stage.glow(
            place, Vec2((0.4F + 0.22F * light.radius) * (1 + pulse)),
            faded(light.colour, light.flame > 0 && !burns_green(light) ? 0.42F : 0.26F));
        draw_embers(shot, place, light);
    }
}

void RoomProps::draw_embers(const RoomShot& shot, Vec2 fire, const PropLight& light) const {
    constexpr float embers_a_flame = 10;
    for (int i = 0; i < floor_to_int(light.flame * embers_a_flame); ++i) {
        const float lives = time_ * 0.55F + speckle(cell_of(fire) + i);
        const float age = lives - std::floor(lives);
        const float side = speckle({floor_to_int(lives + fire.x * 9), i}) - 0.5F;
        const Vec2 flown{side * (0.4F + age) + 0.1F * std::sin(age * 7 + side * 20), -2.6F * age};
        shot.stage.glow(fire + flown * (0.3F + light.flame), Vec2(0.11F),
                        faded(glm::mix(light.colour, white, 0.35F), 1 - squared(age)));
    }
}

} // namespace gloam::possess
