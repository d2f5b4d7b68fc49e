#pragma once

#include "games/curse/view/view.hpp"
#include "stage/camera.hpp"
#include "stage/depth_queue.hpp"
#include "stage/light_map.hpp"
#include "stage/particles.hpp"

namespace gloam::curse {

inline constexpr Rgb curse_colour = rgb(0xc050f0);

// One frame of the world as it is being drawn: what every painter works with.
struct Shot {
    Stage& stage;
    const Setup& setup;
    const View& view;
    LightMap& light;
    Particles& particles;
    Rect visible;
    float art_scale = 1;
    float time = 0;
    Seconds elapsed{};           // since the last shot
    float between = 1;           // how far from the tick before to the View's
    Room room{};                 // the last one that she was in
    float indoors = 0;           // how far the outside has gone dark
    std::vector<Vec2> witches{}; // the feet of those whom nothing may cover
    DepthQueue upright{};

    // Art for the world, at `size` times its natural size.
    [[nodiscard]] const Sprite& sprite(std::string_view name, float size = 1) const {
        return stage.art.sprite(name, {.scale = art_scale * size});
    }

    // How much of its brightness a thing standing there keeps while she is indoors.
    [[nodiscard]] float brightness_at(Vec2 feet) const;

    // The tint of an upright thing: the light at its feet, fading to moonlight with height.
    [[nodiscard]] Rgba tint(Rgb light_at_feet, Vec2 feet, float height) const;

    // Whether something drawn over `area`, standing at `depth`, hides a witch or her room.
    [[nodiscard]] bool is_in_the_way(const Rect& area, float depth) const;

    // Eases an opacity toward see-through while its owner is in the way.
    void fade(float& opacity, bool in_the_way) const;
};

} // namespace gloam::curse
