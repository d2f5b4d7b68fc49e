#pragma once

#include "games/hover/screen/hud_style.hpp"

namespace gloam::hover {

// The whole arena in a corner of the HUD, with all that moves on it.
class Minimap {
public:
    explicit Minimap(const Setup& setup);

    // `seen` is the part of the arena that her camera shows. Gives what it covers.
    Rect draw(Stage& stage, const HudFrame& frame, const View& view, std::optional<Seat> own,
              const Rect& seen) const;

private:
    const Setup* setup_;
    std::string picture_name_;
};

} // namespace gloam::hover
