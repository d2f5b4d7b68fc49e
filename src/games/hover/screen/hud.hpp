#pragma once

#include "games/hover/screen/hud_abilities.hpp"
#include "games/hover/screen/hud_notices.hpp"
#include "games/hover/screen/minimap.hpp"
#include "stage/camera.hpp"

namespace gloam::hover {

// All that is laid over one part of the screen.
class Hud {
public:
    // With no `seat` it is an onlooker's. It keeps within `area`.
    Hud(const Setup& setup, const View& first, std::optional<Seat> seat, const Rect& area);

    // Call once a tick.
    void take(const View& view);

    // Call with what she asks for, before it is played.
    void answer(const View& view, const Input& input);
    void advance(Seconds elapsed);

    void draw(Stage& stage, const View& view, const Camera& camera,
              const std::optional<AbilityControls>& controls) const;

    // For a spare part: the standings and the time, and marks on the craft in a picture of the
    // whole arena, which has the room beside them.
    void draw_summary(Stage& stage, const View& view, const Camera& camera) const;
    [[nodiscard]] Rect beside_summary(Stage& stage) const;

private:
    void draw_own(Stage& stage, const HudFrame& frame, const View& view, const Craft& craft) const;

    const Setup* setup_;
    std::optional<Seat> seat_;
    Rect area_;
    Minimap minimap_;
    AbilityDials dials_;
    HitNotices notices_;
    int points_ = 0;
    float points_shown_ = 0;    // they roll toward the true ones
    float streak_swelling_ = 0; // it has just grown
    float hurt_ = 0;            // she has just been hit
};

} // namespace gloam::hover
