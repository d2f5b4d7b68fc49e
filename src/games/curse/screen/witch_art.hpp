#pragma once

#include "games/curse/view/setup.hpp"
#include "stage/stage.hpp"

namespace gloam::curse {

// A witch is drawn at this part of her art's size, which makes her almost two tiles tall.
inline constexpr float witch_size = 0.76F;

// One class's art in one skin's colours.
class Wardrobe {
public:
    // `scale` is the size of her art's pixels on the screen.
    Wardrobe(Art& art, const Classes& classes, Look look, float scale);

    [[nodiscard]] const Sprite& own(std::string_view part) const;    // such as "hat_front"
    [[nodiscard]] const Sprite& common(std::string_view part) const; // such as "ghost"

    // Prepares every part now, so that meeting a stranger costs no time.
    void load() const;

private:
    Art* art_;
    std::string class_name_;
    std::string variant_;
    std::array<Recolouring, 6> palette_;
    float scale_;
};

// All that decides how a witch is drawn in one frame.
struct WitchPose {
    Vec2 at{};
    float facing = pi / 2;
    float size = witch_size;
    float unit = art_pixels_a_tile; // art pixels to one of the canvas's units
    float time = 0;
    float stride = 0; // radians round her walking cycle
    float pace = 0;   // 0 still, 1 walking, more running
    float drift = 0;  // her sideways speed, from -1 to 1
    float crouch = 0;
    float recoil = 0;                     // from a blow, fading from 1
    std::optional<float> crystal_angle{}; // in a swing
    float crystal_reach = 0;
    Rgba tint = opaque(white);
};

void draw_witch(Canvas& canvas, const Wardrobe& wardrobe, const WitchPose& pose);

// Where her crystal is drawn.
Vec2 crystal_place(const WitchPose& pose);

// Her head and hat, with her face at `at`.
void draw_portrait(Stage& stage, const Classes& classes, Look look, Vec2 at, float scale,
                   Rgba tint = opaque(white));

std::string class_art(const Classes& classes, ClassId witch_class, std::string_view part);

} // namespace gloam::curse
