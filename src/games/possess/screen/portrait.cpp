#include "games/possess/screen/portrait.hpp"

#include "games/possess/screen/actor.hpp"

namespace gloam::possess {

// Only the head is left, and the hat that hangs on it.
void draw_portrait(Stage& stage, const Sitter& sitter, Vec2 centre, float radius, Rgba tint) {
    const Troupe& troupe = Troupe::shipped();
    const Role& role = troupe.role(sitter.kind);
    const Puppet& puppet = troupe.puppet(sitter.kind);
    const float size = radius / role.face_radius;
    Posed posed = puppet.posed({}, {.at = centre - role.face * size, .size = size, .unit = 1});
    puppet.keep_only(posed, {"head", "crown"});
    troupe.draw(stage, {sitter.kind, sitter.decay, sitter.is_her, sitter.is_her, size / role.size},
                posed, tint);
}

void draw_full_length(Stage& stage, const Sitter& sitter, Vec2 feet, float size, float time,
                      float facing) {
    const Troupe& troupe = Troupe::shipped();
    const Footing footing{feet, facing, size * troupe.role(sitter.kind).size, 1};
    troupe.draw(
        stage, {sitter.kind, sitter.decay, sitter.is_her, sitter.is_her, size},
        troupe.puppet(sitter.kind).posed(standing_pose(sitter.kind, sitter.decay, time), footing),
        opaque(white));
}

} // namespace gloam::possess
