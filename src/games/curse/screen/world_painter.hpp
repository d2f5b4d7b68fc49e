#pragma once

#include "games/curse/screen/buildings_painter.hpp"
#include "games/curse/screen/cast.hpp"
#include "games/curse/screen/props_painter.hpp"
#include "games/curse/screen/soul_watch.hpp"
#include "games/curse/screen/things_painter.hpp"
#include "games/curse/screen/waves.hpp"
#include "stage/ground.hpp"

namespace gloam::curse {

// The world as one player's Views show it.
class WorldPainter {
public:
    // The Setup must outlive it.
    WorldPainter(const Setup& setup, View first);

    // Prepares the art of the whole map and of every player.
    void load(Stage& stage) const;

    // Call once a tick, and the other two once a frame. All but the camera goes at `speed`.
    void take(View view);
    void advance(Seconds elapsed, float between, float speed = 1);
    void draw(Stage& stage);

    // Shows a View that doesn't follow from the last, with nothing left over and nothing to fade
    // in.
    void cut_to(View view);

    // The camera stays there, and no longer follows anyone.
    void hold_camera(Vec2 centre) { held_centre_ = centre; }

    [[nodiscard]] const View& view() const { return view_; }
    [[nodiscard]] const Camera& camera() const { return camera_; }

    // The witch whom the camera follows: the player's own, or the one that she watches.
    [[nodiscard]] const Self& subject() const;
    [[nodiscard]] Vec2 place_of(const Self& witch) const;

private:
    void show(const Hit& hit);
    void show(const Deflect& deflect);
    void show(const Spectacle& sight);
    void show(const Deed& deed);
    void show(const Noise& noise);
    void show(const Death& /*death*/) {}
    void jolt(Vec2 place, float tiles);

    void move_camera(Seconds elapsed);
    void draw_light(Shot& shot);
    void draw_weather(Shot& shot);
    void draw_map_edge(Shot& shot) const;

    const Setup* setup_;
    View view_;
    Camera camera_;
    LightMap light_;
    Particles particles_;
    Particles weather_;
    PropsPainter props_;
    BuildingsPainter buildings_;
    Ground ground_;
    ThingsPainter things_;
    Cast cast_;
    Waves waves_;
    Gloom gloom_;

    std::optional<Vec2> held_centre_;
    Vec2 followed_{};      // where the subject was drawn last
    Vec2 camera_offset_{}; // from there
    Room room_;
    float indoors_ = 0;
    float cursed_ = 0;
    float between_ = 1;
    Seconds time_{};
    Seconds undrawn_{};
};

} // namespace gloam::curse
