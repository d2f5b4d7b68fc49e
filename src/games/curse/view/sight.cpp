#include "games/curse/view/sight.hpp"

#include "games/curse/view/soul.hpp"

namespace gloam::curse {

Rect frame_of(const Setup& setup, const Body& body) {
    // Pointing near her feet hardly moves the camera, so that it doesn't swing as she turns.
    constexpr float full_lean_aim = 7;
    constexpr float past_the_edge = 2; // a witch's height, so that she shows whole at the top
    const SightRules& sight = setup.rules.sight;
    const float lean = sight.lean * saturate(body.aim / full_lean_aim);
    const Vec2 map = setup.land.size;
    const Vec2 travel = glm::max(map + 2 * past_the_edge - sight.frame, 0.0F);
    const Rect centres = Rect::around(map / 2.0F, travel);
    return Rect::around(centres.nearest(body.at + heading(body.facing) * lean), sight.frame);
}

Eye::Eye(const Setup& setup, const OpenGates& open, const Body& body, float circle)
    : land_(&setup.land), open_(&open), at_(body.at), ahead_(heading(body.facing)),
      cone_cosine_(std::cos(setup.rules.sight.cone.half_radians())),
      reach_(setup.rules.sight.reach), circle_(circle), frame_(frame_of(setup, body)),
      room_(setup.land.room_at(body.at)) {}

Eye::Eye(const Setup& setup, const OpenGates& open, const Self& witch)
    : Eye(setup, open, witch.body, witch.circle) {
    if (!setup.rules.soul.enabled) return;
    cone_cosine_ = std::cos(cone_of(witch, setup.rules).half_radians());
}

bool Eye::is_shown(Vec2 point) const {
    const Vec2 offset = point - at_;
    const float distance = glm::length(offset);
    const bool in_cone = distance <= reach_ && glm::dot(offset, ahead_) >= cone_cosine_ * distance;
    if ((in_cone || distance <= circle_) && land_->obstacles.is_clear(at_, point, *open_)) {
        return true;
    }
    return land_->is_lit(point, *open_);
}

bool Eye::sees_ring(Vec2 centre, float radius) const {
    if (!frame_.grown(radius).contains(centre)) return false;
    constexpr int samples = 12;
    const Vec2 turn = heading(full_turn / samples);
    Vec2 spoke = unit_or(at_ - centre, ahead_) * radius;
    for (int i = 0; i < samples; ++i, spoke = rotated(spoke, turn)) {
        if (sees(centre + spoke)) return true;
    }
    return false;
}

bool Eye::sees(const Patch& patch) const {
    if (land_->room_at(patch.at) != room_) return false;
    return within(patch.at, at_, patch.radius) || sees(patch.at) ||
           sees_ring(patch.at, patch.radius);
}

// A door's two faces stand just clear of the wall, one in the room and one outdoors.
bool Eye::sees(const Gate& gate) const {
    constexpr float clearance = 0.35F;
    const Rect faces = gate.shape.box.grown(clearance);
    if (!frame_.overlaps(faces)) return false;
    const Vec2 centre = faces.centre();
    return sees(faces.nearest(at_)) || sees(Vec2(centre.x, faces.min.y)) ||
           sees(Vec2(centre.x, faces.max.y));
}

} // namespace gloam::curse
