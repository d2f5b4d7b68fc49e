#pragma once

#include "stage/stage.hpp"
#include "world/obstacles.hpp"

namespace gloam {

// How strongly one light falls on each texel round it, shadows included.
struct LightMask {
    static constexpr float texels_a_tile = 8;

    Cell corner{};
    Grid<float> strength;
};

// A light that falls off in all directions, to nothing at `radius`.
LightMask pool_of_light(const Obstacles& obstacles, const OpenGates& open, Vec2 at, float radius);

// A cone with a circle round its tip. Both stay bright almost to their edges, so that what is lit
// is what can be seen.
struct Beam {
    Vec2 at{};
    float facing = 0;
    Degrees cone;
    float reach = 0;
    float circle = 0;
};
LightMask beam_of_light(const Obstacles& obstacles, const OpenGates& open, const Beam& beam);

// What the player's brightness multiplies light by, where it comes from no lamp.
float ambient_gain(float brightness);

// Straight up to a knee, and then ever closer to 1, so that bright light keeps its colour.
template <class Colour> Colour toned(Colour light) {
    constexpr float knee = 0.7F;
    const Colour under = glm::min(light, knee);
    const Colour over = light - under;
    return under + (1 - knee) * over / (over + (1 - knee));
}

// The light on the ground in view. It is summed on the CPU, since sprites need to read it too.
class LightMap {
public:
    // The player's `brightness` scales the ambient light, and no other. So does `moon`, which is
    // the game's own: the part of it that is left.
    void begin(const Rect& visible, Rgb ambient, float brightness = 1, float moon = 1);
    void add(const LightMask& mask, Rgb colour);
    void dim_outside(const Rect& kept, float brightness);

    // Multiplies all that has been drawn so far by the light.
    void draw(Stage& stage);

    // The sum of the lights there, which may be well over 1.
    [[nodiscard]] Rgb at(Vec2 point) const;

    // Light that comes from no lamp, such as the moon's, at the player's brightness.
    [[nodiscard]] Rgb unlit(Rgb light) const { return light * unlit_gain_; }

    // The tint for a sprite at `point` under that much light: never over 1, darker in the corners.
    [[nodiscard]] Rgb tint(Rgb light, Vec2 point) const;

private:
    Rect visible_;
    float unlit_gain_ = 1;
    Cell corner_{};
    Grid<Rgba> light_;
    Grid<float> vignette_;
    Image image_;
    std::optional<Texture> texture_;
};

} // namespace gloam
