#include "games/campus/screen/place/furniture.hpp"

#include "games/campus/screen/place/walls.hpp"
#include "stage/scenery.hpp"

#include <fmt/format.h>

namespace gloam::campus {
namespace {

bool may_show(const Shot& shot, const Prop& prop) {
    constexpr float above = 7;
    return Rect{prop.foot.min - Vec2(2, above), prop.foot.max + Vec2(2, 1)}.overlaps(shot.visible);
}

Placement placement_of(const Prop& prop) {
    return {.at = prop.foot.centre(), .scale = {prop.mirrored ? -1 : 1, 1}};
}

std::string_view lock_of(const Door& door) {
    if (door.lock) return name_of(*door.lock);
    return door.code.empty() ? "plain" : "keypad";
}

} // namespace

Furniture::Furniture(const Floor& floor, const Visit& visit) : swings_(floor.doors.size()) {
    props_.reserve(floor.props.size());
    for (const Prop& prop : floor.props) {
        Shown shown{&prop, &furnishings().props[prop.kind], art_of(floor, prop)};
        const auto like = std::ranges::find(props_, shown.body, &Shown::body);
        if (like != props_.end()) {
            shown.glow = like->glow;
        } else if (has_art(shown.body + "_glow")) {
            shown.glow = shown.body + "_glow";
        }
        props_.push_back(std::move(shown));
    }
    pass_time(Seconds(1), visit);
}

void Furniture::pass_time(Seconds elapsed, const Visit& visit) {
    constexpr Seconds swinging{0.18F};
    constexpr Seconds fading{0.3F};
    for (std::size_t i = 0; i < swings_.size(); ++i) {
        swings_[i] = approach(swings_[i], visit.ajar[i] ? 1 : 0, elapsed / swinging);
    }
    for (Shown& shown : props_) {
        shown.opacity = approach(shown.opacity, shown.is_in_the_way ? 0.45F : 1, elapsed / fading);
    }
}

void Furniture::draw_fittings(const Shot& shot, const Lamps& lamps) const {
    for (const Shown& shown : props_) {
        const Prop& prop = *shown.prop;
        if (shown.kind->height > Height::hung || shown.glow.empty() || !may_show(shot, prop) ||
            !lamps.is_on(prop, shot.visit)) {
            continue;
        }
        shot.stage.canvas.draw(shot.sprite(shown.glow), placement_of(prop));
    }
}

void Furniture::add_upright(const Shot& shot, DepthQueue& upright) {
    constexpr float towering = 2.6F; // tiles
    const Vec2 her = shot.visit.her.at;
    for (Shown& shown : props_) {
        const Prop& prop = *shown.prop;
        if (shown.kind->height <= Height::hung || !may_show(shot, prop)) continue;
        const Rect& box = shot.sprite(shown.body, true).box;
        const Rect area = Rect{box.min / art_pixels_a_tile, box.max / art_pixels_a_tile}.moved(
            prop.foot.centre());
        shown.is_in_the_way = area.size().y > towering && her.y < prop.foot.min.y &&
                              area.grown(-0.3F).contains(her - Vec2(0, 0.6F));
        upright.add(prop.foot.centre().y, [this, &shot, &shown] { draw_prop(shot, shown); });
    }
    for (std::size_t i = 0; i < swings_.size(); ++i) {
        const Door& door = shot.floor.doors[i];
        if (!door.foot.grown(1).overlaps(shot.visible)) continue;
        upright.add(door.is_side_on ? door.foot.min.y : door.foot.max.y - 0.1F,
                    [this, &shot, i] { draw_door(shot, i); });
    }
}

void Furniture::draw_prop(const Shot& shot, const Shown& shown) const {
    constexpr float between_blinks = 3.1F;
    const Prop& prop = *shown.prop;
    Canvas& canvas = shot.stage.canvas;
    Placement placement = placement_of(prop);
    placement.tint.a = shown.opacity;
    const float front = prop.foot.max.y - 0.3F;
    const Rgba left = shot.tint_at({prop.foot.min.x, front});
    const Rgba right = shot.tint_at({prop.foot.max.x, front});
    const Rgba middle = shot.tint_at({placement.at.x, front});
    canvas.draw_shaded(shot.sprite(shown.body, true), placement, {1, 1},
                       [&](Vec2 offset) { return glm::max(middle, offset.x < 0 ? left : right); });
    if (!shown.glow.empty()) canvas.draw(shot.sprite(shown.glow), placement);

    const bool holds_her = shot.visit.her.hidden_in == &shown - props_.data();
    if (holds_her && shown.kind->fits != Fits::nobody &&
        std::fmod(shot.time, between_blinks) > 0.12F) {
        canvas.draw(shot.sprite(shown.body + "_eyes"), placement);
    }
}

// A wide door is a leaf for each tile.
void Furniture::draw_door(const Shot& shot, std::size_t index) const {
    constexpr float least_light = 0.45F;
    const Door& door = shot.floor.doors[index];
    const float breadth = glm::mix(1.0F, 0.16F, smooth(0, 1, swings_[index]));
    const Sprite& leaf = shot.sprite(
        fmt::format("campus/art/doors/{}_{}", door.is_side_on ? "side" : "front", lock_of(door)));
    const Rgba tint = glm::max(shot.tint_at(door.foot.max + Vec2(-0.5F, 0.2F)), least_light);
    shot.floor.open.each_in(door.foot.grown(-0.5F), [&](Cell tile) {
        const Vec2 hinge = Vec2(tile) + (door.is_side_on ? Vec2(0.5F, 0) : Vec2(0, 1));
        const Vec2 scale = door.is_side_on ? Vec2(1, breadth) : Vec2(breadth, 1);
        shot.stage.canvas.draw(leaf, {.at = hinge, .scale = scale, .tint = tint});
    });
    if (shot.visit.unlocked[index]) return;
    shot.stage.canvas.draw(shot.sprite(fmt::format("campus/art/doors/badge_{}", lock_of(door))),
                           {.at = door.foot.centre(), .scale = Vec2(0.85F)});
}

void Furniture::draw_halos(const Shot& shot, const Lamps& lamps) const {
    if (!detail_at(shot.stage.preferences.display.quality).halos) return;
    for (const Shown& shown : props_) {
        const PropLight& light = shown.kind->light;
        if (light.radius <= 0 || light.height <= 0 || !may_show(shot, *shown.prop) ||
            !lamps.is_on(*shown.prop, shot.visit)) {
            continue;
        }
        shot.stage.glow(shown.prop->foot.centre() - Vec2(0, light.height),
                        Vec2(0.4F + 0.2F * light.radius), faded(light.colour, 0.3F));
    }
}

} // namespace gloam::campus
