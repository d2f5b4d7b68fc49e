#pragma once

#include "games/possess/view/view.hpp"
#include "stage/camera.hpp"
#include "stage/depth_queue.hpp"
#include "stage/light_map.hpp"

#include <fmt/core.h>

namespace gloam::possess {

// Green is hers and nobody else's; red is what will hurt her.
namespace hue {
inline constexpr Rgb soul = rgb(0x9cff5a);
inline constexpr Rgb pale_soul = rgb(0xe0ffc0);
inline constexpr Rgb danger = rgb(0xff4438);
inline constexpr Rgb pale_danger = rgb(0xffd0a0);
inline constexpr Rgb ward = rgb(0x90d8ff);
inline constexpr Rgb sorcery = rgb(0xff70e0);
inline constexpr Rgb frenzy = rgb(0xffb040);
inline constexpr Rgb treasure = rgb(0xffd870);

constexpr Rgb of_side(bool hers) { return hers ? soul : danger; }
constexpr Rgb pale_of_side(bool hers) { return hers ? pale_soul : pale_danger; }
} // namespace hue

// Blows and missiles are drawn this far above the ground that they are judged on.
inline constexpr Vec2 waist_high{0, -0.45F};

// One frame of the world as it is being drawn: what every painter of a fight works with.
struct Shot {
    Stage& stage;
    const Rules& rules;
    const View& view;
    const LightMap& light;
    float art_scale = 1;
    float time = 0;
    float between = 1; // how far from the tick before to the View's
    DepthQueue upright{};

    // How long before the View's moment this frame shows, in seconds.
    [[nodiscard]] float lag() const { return (1 - between) * tick_seconds; }

    [[nodiscard]] bool flashes() const { return stage.preferences.display.flashes; }

    // A piece of art/effects, that is sharp at about that `size`.
    [[nodiscard]] const Sprite& sprite(std::string_view name, int size = 1) const {
        return stage.art.sprite(
            fmt::format("possess/art/effects/{}", name),
            {.scale = art_scale * static_cast<float>(size), .variant = size > 1 ? "large" : ""});
    }

    // Bodies take some of the light's colour, but no corner is dark enough to hide one.
    [[nodiscard]] Rgb tint_at(Vec2 feet) const {
        constexpr Rgb fill{0.2F, 0.2F, 0.16F};
        return glm::mix(light.tint(light.at(feet) + fill, feet), white, 0.75F);
    }
};

} // namespace gloam::possess
