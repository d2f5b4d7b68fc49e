#include "games/campus/screen/figures/figure.hpp"

#include "games/campus/screen/figures/troupe.hpp"

namespace gloam::campus {

void draw_figure(Stage& stage, const Figure& figure, Vec2 feet, float height, Rgba tint) {
    constexpr float middling = 78;
    constexpr Vec2 shadow{22, 7};
    const Troupe& troupe = Troupe::shipped();
    const Manner manner = manner_of(figure.act);
    const float size = height / middling;
    Pose pose{};
    troupe.act(pose, figure.who, figure.act, figure.time / manner.period);
    troupe.wear(pose, figure.who, manner.look, figure.time);
    stage.blot(feet, shadow * size, faded(ink, 0.5F * tint.a));
    troupe.puppet(figure.who)
        .draw(stage, troupe.posed(figure.who, pose, {feet, figure.facing, size, 1}),
              {.look = {}, .scale = size}, tint);
}

void draw_head(Stage& stage, Speaker who, Look look, Vec2 centre, float height) {
    constexpr float head_height = 38;
    const Troupe& troupe = Troupe::shipped();
    const Puppet& puppet = troupe.puppet(who);
    const float size = height / head_height;
    Pose pose{};
    troupe.wear(pose, who, look, 0);
    Posed posed = puppet.posed(pose, {{}, 0, size, 1});
    puppet.keep_only(posed, {"hair", "head", name_of(look), "features", "fringe", "hat"});
    const Vec2 neck = puppet.peg(posed, "head").value_or(Placement{}).at;
    for (Placement& part : posed.parts) part.at += centre + Vec2(0, height * 0.45F) - neck;
    puppet.draw(stage, posed, {.look = {}, .scale = size}, opaque(white));
}

} // namespace gloam::campus
