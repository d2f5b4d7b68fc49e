#pragma once

#include "games/hover/screen/craft_art.hpp"
#include "games/hover/screen/fleet.hpp"
#include "games/hover/screen/shot.hpp"

namespace gloam::hover {

// What the art of craft is multiplied by.
float drawn_size(const CraftRules& rules);

// Draws one craft in one pane. Its layers are called for all craft in turn, so that they batch.
class CraftPainter {
public:
    CraftPainter(Shot& shot, const Fleet& fleet, const Craft& craft, Rgb lamplight);

    // From the floor up.
    void draw_shadow() const;
    void draw_trails() const;
    void draw_light_on_floor() const;
    void draw_jets() const;
    void draw_body() const;
    void draw_through_wall() const;
    void draw_auras() const;

    [[nodiscard]] Vec2 place() const { return motion_.at; }

private:
    [[nodiscard]] bool is_on(const Spell& spell) const { return spell.is_on(shot_->view.time); }
    void draw_jet(Vec2 nozzle, float turn, float length, Rgb colour) const;
    void draw_own_marker() const;
    void draw_shield() const;

    Shot* shot_;
    const Craft* craft_;
    const std::deque<Footprint>* wake_;
    Motion motion_;
    Rgb colour_;
    CraftArt art_;
    CraftPose pose_;
};

} // namespace gloam::hover
