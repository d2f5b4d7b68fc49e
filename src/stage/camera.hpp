#pragma once

#include "core/time.hpp"
#include "stage/canvas.hpp"
#include "stage/mottle.hpp"

namespace gloam {

// Moves `value` toward `goal`, closing most of the gap in `time` at any frame rate.
template <class T> T eased(T value, T goal, Seconds elapsed, Seconds time) {
    return glm::mix(goal, value, std::exp(-3 * elapsed / time));
}

// Looks down on a map that is measured in tiles.
class Camera {
public:
    // At a zoom of 1 it shows no more than `frame`, in that part of the screen.
    explicit Camera(Vec2 frame, const Rect& area = whole_screen)
        : area_(area), tile_(std::max(area.size().x / frame.x, area.size().y / frame.y)) {}

    Vec2 centre{};
    float zoom = 1;
    bool may_shake = true;

    void shake(float tiles) { shaking_ = std::max(shaking_, tiles); }
    void advance(Seconds elapsed) {
        constexpr Seconds settling{0.35F};
        time_ += elapsed;
        shaking_ = eased(shaking_, 0.0F, elapsed, settling);
    }

    // Moves as little as it can to show nothing outside `bounds`, or to their middle if it must.
    void keep_within(const Rect& bounds) {
        const Vec2 slack = glm::max(bounds.size() - area_.size() / (tile_ * zoom), 0.0F);
        centre = Rect::around(bounds.centre(), slack).nearest(centre);
    }

    [[nodiscard]] const Rect& area() const { return area_; }

    // The size of an art pixel on the screen, unzoomed.
    [[nodiscard]] float art_scale() const { return tile_ / art_pixels_a_tile; }

    [[nodiscard]] Projection projection() const {
        const Vec2 jolt{flicker(time_.count() * 5, 1), flicker(time_.count() * 5, 9)};
        const Vec2 middle = may_shake ? centre + jolt * shaking_ : centre;
        const float unit = tile_ * zoom;
        return {area_.centre() - middle * unit, unit, art_scale() * zoom};
    }

    [[nodiscard]] Rect visible() const {
        const Projection seen = projection();
        return {seen.from_screen(area_.min), seen.from_screen(area_.max)};
    }

private:
    Rect area_;
    float tile_;
    float shaking_ = 0;
    Seconds time_{};
};

} // namespace gloam
