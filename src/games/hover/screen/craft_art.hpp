#pragma once

#include "games/hover/view/setup.hpp"
#include "stage/stage.hpp"

namespace gloam::hover {

// From nose to tail, in art pixels.
inline constexpr float craft_art_length = 80;

struct CraftPose {
    Vec2 at{}; // the middle of its skirt
    float facing = -pi / 2;
    float lean = 0;         // to its right; past a quarter turn it shows its underside
    float spikes = 0;       // how far out, from 0 to 1
    float spike_reach = 52; // of their tips when they are out, in art pixels
    float size = 1;         // multiplies the art
    float unit = 1;         // art pixels to a unit of `at`
    float time = 0;         // in seconds, for its fans and its pilot
    Rgba tint = opaque(white);
};

// Each livery has a hull and a pilot of its own, so that none is told by its colour alone.
struct Model {
    std::string_view hull;
    std::string_view pilot;
};

Model model_of(Id<Livery> livery);

// One livery's parts, for this frame only.
class CraftArt {
public:
    // `scale` is the size of an art pixel on the screen.
    CraftArt(Art& art, const Named<Livery>& liveries, Id<Livery> livery, float scale);

    void draw(Canvas& canvas, const CraftPose& pose) const;

    // Only its hull, as light: for after-images and reflections.
    void draw_ghost(Canvas& canvas, const CraftPose& pose) const;
    void draw_pilot(Canvas& canvas, Vec2 at, float size, Rgba tint) const;

private:
    const Sprite* skirt_;
    const Sprite* underside_;
    const Sprite* hull_;
    const Sprite* fan_;
    const Sprite* duct_;
    const Sprite* head_;
    const Sprite* face_;
    const Sprite* spike_;
};

// These two draw straight onto the screen. Art is prepared for each size, so use few.

// A craft hovering over `at` with its shadow and underglow, `length` from nose to tail.
void draw_craft(Stage& stage, const Named<Livery>& liveries, Id<Livery> livery, Vec2 at,
                float length, float facing = -pi / 2, float time = 0);

// Its pilot's head, about `width` across.
void draw_pilot(Stage& stage, const Named<Livery>& liveries, Id<Livery> livery, Vec2 at,
                float width, Rgba tint = opaque(white));

} // namespace gloam::hover
