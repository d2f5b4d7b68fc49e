#pragma once

#include "games/curse/view/view.hpp"

namespace gloam::curse {

// The camera's rectangle. It leans toward her aim, and stops just past the map's edge. All her
// sight ends at its sides.
Rect frame_of(const Setup& setup, const Body& body);

// What one witch can see from where she stands.
class Eye {
public:
    Eye(const Setup& setup, const OpenGates& open, const Body& body, float circle);
    // With her cone as her Soul Energy leaves it.
    Eye(const Setup& setup, const OpenGates& open, const Self& witch);

    [[nodiscard]] const Rect& frame() const { return frame_; }

    // On her screen, and on her side of any building's walls: enough for what shines by itself.
    [[nodiscard]] bool has_on_screen(Vec2 point) const {
        return frame_.contains(point) && land_->room_at(point) == room_;
    }
    [[nodiscard]] bool sees(Vec2 point) const { return has_on_screen(point) && is_shown(point); }

    // Whether she sees some of a ring: its nearest point, or one of several round it.
    [[nodiscard]] bool sees_ring(Vec2 centre, float radius) const;
    [[nodiscard]] bool sees(const Patch& patch) const;
    [[nodiscard]] bool sees(const Gate& gate) const;

private:
    [[nodiscard]] bool is_shown(Vec2 point) const;

    const Land* land_;
    const OpenGates* open_;
    Vec2 at_;
    Vec2 ahead_;
    float cone_cosine_;
    float reach_;
    float circle_;
    Rect frame_;
    Room room_;
};

} // namespace gloam::curse
