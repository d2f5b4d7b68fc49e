#include "games/hover/screen/chase.hpp"

#include "games/hover/screen/standings.hpp"

namespace gloam::hover {

Chase::Chase(const Arena& arena, const WorldPainter& world, const Rect& area,
             std::optional<Seat> seat)
    : world_(&world), arena_{{}, arena.size}, area_(area), seat_(seat),
      quarry_(seat.value_or(standings_of(world.view().craft).front().seat)) {}

// A tie leaves the camera where it is, and a new leader is glided to.
void Chase::choose_quarry() {
    const std::vector<Craft>& craft = world_->view().craft;
    if (seat_ && !craft[*seat_].has_left) return;
    const Standing leader = standings_of(craft).front();
    if (!craft[quarry_].has_left && craft[quarry_].points >= leader.points) return;
    offset_ += world_->motion_of(quarry_).at - world_->motion_of(leader.seat).at;
    quarry_ = leader.seat;
}

void Chase::advance(Seconds elapsed) {
    constexpr float looks_ahead = 0.22F; // seconds
    constexpr float furthest = 0.13F;    // of the picture's size
    constexpr Seconds settling{0.9F};
    choose_quarry();
    const Vec2 reach = camera_for(area_).visible().size() * furthest;
    const Vec2 ahead = world_->motion_of(quarry_).velocity * looks_ahead;
    offset_ = eased(offset_, glm::clamp(ahead, -reach, reach), elapsed, settling);
}

// It looks a little past the arena's edge, so that a craft there is clear of the HUD.
Pane Chase::pane() const {
    constexpr float past_the_edge = 5; // tiles
    Pane pane{.camera = camera_for(area_), .viewer = seat_};
    pane.camera.centre = world_->motion_of(quarry_).at + offset_;
    pane.camera.keep_within(arena_.grown(past_the_edge));
    return pane;
}

Pane whole_arena(const Arena& arena, const Rect& area) {
    const Vec2 tiles = arena.size;
    const float tile = std::min(area.size().x / tiles.x, area.size().y / tiles.y);
    Pane pane{.camera = Camera(tiles, Rect::around(area.centre(), tiles * tile)),
              .labelled = false};
    pane.camera.centre = tiles / 2.0F;
    return pane;
}

} // namespace gloam::hover
