#pragma once

#include "games/campus/view/setup.hpp"
#include "games/campus/view/view.hpp"
#include "stage/camera.hpp"
#include "stage/light_map.hpp"
#include "stage/stage.hpp"

namespace gloam::campus {

// One frame of a floor. The canvas is drawing in tiles.
struct Shot {
    Stage& stage;
    const Setup& setup;
    const View& view;
    const LightMap& light;
    Rect visible;
    float art_scale = 1;
    float time = 0;

    const Visit& visit = view.visit;
    const Floor& floor = setup.floors[visit.floor];

    [[nodiscard]] const Sprite& sprite(std::string_view art, bool finished = false) const {
        return stage.art.sprite(art,
                                {.scale = art_scale, .finished = finished, .variant = "floor"});
    }

    [[nodiscard]] Rgba tint_at(Vec2 point) const {
        return opaque(light.tint(light.at(point), point));
    }

    // Up and down, for what floats.
    [[nodiscard]] Vec2 bob(Vec2 at) const { return {0, 0.06F * std::sin(time * 3 + at.x + at.y)}; }
};

} // namespace gloam::campus
