#pragma once

#include "games/campus/screen/figures/performer.hpp"
#include "stage/light_map.hpp"

namespace gloam::campus {

// Somebody on a floor, followed from tick to tick.
class Mover {
public:
    Mover(Speaker who, Vec2 at, float facing);

    void step_to(Vec2 at, float facing);

    [[nodiscard]] Vec2 place(float between) const { return glm::mix(before_, at_, between); }
    [[nodiscard]] Vec2 velocity() const { return (at_ - before_) / tick_seconds; }
    [[nodiscard]] float speed() const { return glm::length(velocity()); }

    // The nearest of the four ways that a puppet can face.
    [[nodiscard]] float facing() const { return facing_; }

    Performer performer;

private:
    Vec2 before_;
    Vec2 at_;
    float facing_ = 0;
};

// What the figures on a floor are drawn with. The canvas is drawing in tiles.
struct Limelight {
    Stage* stage = nullptr;
    const LightMap* light = nullptr;
    float art_scale = 1;
    float between = 0;

    [[nodiscard]] Costume costume() const { return {.look = {}, .scale = art_scale}; }

    // The light at somebody's feet, made up to at least `least`.
    [[nodiscard]] Rgb tint_at(Vec2 feet, Rgb least) const;

    void draw_shadow(Vec2 feet, float size) const;

    // One of campus/art/items, in a puppet's hand.
    void draw_held(const Puppet& puppet, const Posed& posed, std::string_view item, float size,
                   Rgba tint) const;
};

} // namespace gloam::campus
