#pragma once

#include "games/hover/screen/backdrop_painter.hpp"
#include "games/hover/screen/shot.hpp"
#include "stage/mosaic.hpp"

namespace gloam::hover {

// An arena without its craft: the backdrop, and the props that stand on it.
class ArenaPainter {
public:
    // The Setup must outlive it.
    explicit ArenaPainter(const Setup& setup);
    ArenaPainter(const ArenaPainter&) = delete;
    ArenaPainter& operator=(const ArenaPainter&) = delete;

    // Call in each frame before drawing. It starts afresh if the scale or the light is new.
    void fit(Stage& stage, float art_scale, Rgb ambient);

    // Paints now what would be painted when first seen, unless the arena is very large.
    void load(Stage& stage, float art_scale);

    void strike_bumper(Vec2 place, float time);

    void draw_backdrop(Shot& shot);
    void queue_props(Shot& shot);

    // Walls are part of the backdrop, so those in front of what is at `place` are drawn again.
    void queue_walls_before(Shot& shot, Vec2 place);
    void draw_halos(Shot& shot) const;

    [[nodiscard]] Rgb lamplight_at(Vec2 place) { return light_.at(place); }

private:
    struct Standing {
        const Prop* prop = nullptr;
        std::string body;
        std::string glow; // empty if it has none
        Vec2 at{};        // where it is drawn
        std::optional<Rgb> lamplight{};
        float struck_at = -10;
    };

    void draw_area(Shot& shot, const Rect& area);
    void draw_prop(Shot& shot, Standing& standing);
    [[nodiscard]] static float recoil_of(const Shot& shot, const Standing& standing);

    const Setup* setup_;
    ArenaLight light_;
    std::optional<BackdropPainter> backdrop_;
    std::optional<Mosaic> mosaic_;
    std::vector<Standing> standing_;
};

} // namespace gloam::hover
