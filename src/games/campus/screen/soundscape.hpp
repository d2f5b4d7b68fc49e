#pragma once

#include "games/campus/screen/soundscape_events.hpp"

namespace gloam::campus {

// What a campaign sounds like, from where she stands. Making one loads the game's sounds.
class Soundscape {
public:
    Soundscape(const Setup& setup, Sound& sound);

    // Call once a tick.
    void take(const View& view);

    // Call once a frame, for the music and all that loops.
    void keep_up(const View& view);

    // What the last tick set off.
    [[nodiscard]] const Soundings& played() const { return played_; }

private:
    struct Gait {
        Vec2 at{};
        float steps = 0;
    };

    // What is heard of the floor is the change in these. They are forgotten when she leaves it.
    struct OnFoot {
        FloorId floor;
        std::vector<Gait> gaits{}; // by officer
        std::optional<std::size_t> hidden_in{};
        bool was_chased = false;
    };

    void follow_floor(const Ears& ears);
    void follow_officer(const Ears& ears, std::size_t index, Gait& gait);
    void follow_timers(const Ears& ears);
    void follow_run(const Ears& ears, const Running& run);
    void follow_court(const Ears& ears, const InCourt& court);
    void keep_place(const Ears& ears);

    const Setup* setup_;
    Sound* sound_;
    std::optional<OnFoot> on_foot_;
    std::optional<float> run_to_; // her distance in the last tick
    bool has_ended_ = false;
    Soundings played_;
};

} // namespace gloam::campus
