#pragma once

#include "games/squad/view/company.hpp"
#include "stage/stage.hpp"

// Heroes, foes and things, drawn wherever they are wanted.
namespace gloam::squad {

// How large the art is, in whatever units the canvas is drawing in.
struct Gauge {
    float sharp = 1;                    // the screen's units to an art pixel
    float unit = 1 / art_pixels_a_tile; // the canvas's units to an art pixel
    float scale = 1;                    // beside the projection's own

    // For drawing straight onto the screen.
    static Gauge on_screen(float size) { return {size, size, size}; }
};

struct Stance {
    Vec2 feet{};
    bool faces_left = false;
    float time = 0;
    float stride = 0; // from 0, standing, to 1
    Rgba tint = opaque(white);
};

// One of a series in squad/art/dressing.
const Sprite& dressing(Stage& stage, std::string_view series, std::size_t index,
                       const Gauge& gauge);

// The names of a rule set's art. What a player's rules have added is drawn as something like it.
class Wardrobe {
public:
    // The Rules must outlive it.
    explicit Wardrobe(const Rules& rules);

    [[nodiscard]] const Sprite& tile(Stage& stage, TileId id, bool is_other,
                                     const Gauge& gauge) const;

    void draw_item(Stage& stage, ItemId id, Placement placement, const Gauge& gauge) const;
    void draw_hero(Stage& stage, const Hero& hero, const Stance& stance, const Gauge& gauge) const;
    void draw_foe(Stage& stage, const Species& species, const Stance& stance,
                  const Gauge& gauge) const;

private:
    const Rules* rules_;
    std::vector<std::array<std::string, 2>> tiles_;
    std::vector<std::string> items_;
    std::vector<std::string> parts_;
};

} // namespace gloam::squad
