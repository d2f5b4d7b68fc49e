#pragma once

#include "games/hover/screen/pane.hpp"
#include "stage/depth_queue.hpp"
#include "stage/stage.hpp"

namespace gloam::hover {

// What the painters share while they draw one pane of one frame.
struct Shot {
    Stage& stage;
    const Setup& setup;
    const View& view;
    const Pane& pane;
    Rect visible;
    float art_scale = 1;
    float now = 0;  // in ticks, between two Views
    float time = 0; // in seconds; it runs on when the round is over
    Rgb ambient{};
    DepthQueue upright{};

    [[nodiscard]] const Display& display() const { return stage.preferences.display; }
    [[nodiscard]] bool shows(Vec2 place, float reach) const {
        return visible.grown(reach).contains(place);
    }

    // One of hover/art/effects.
    [[nodiscard]] const Sprite& effect(std::string_view name) const {
        return stage.art.sprite("hover/art/effects/" + std::string(name));
    }
};

inline Rgb colour_of(const Setup& setup, Seat seat) {
    return setup.liveries[setup.seats.at(seat).livery].colour;
}

// How far up the screen from its place on the floor a craft or a rocket is drawn, in tiles.
inline constexpr Vec2 hover_lift{0, -0.14F};

} // namespace gloam::hover
