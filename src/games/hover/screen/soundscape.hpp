#pragma once

#include "games/hover/view/view.hpp"
#include "stage/canvas.hpp"
#include "stage/sound.hpp"

namespace gloam::hover {

// A craft that is driven or watched on this screen, and the part of the screen that follows it.
struct Ears {
    Seat seat{};
    Rect part{{0, 0}, screen_size};
};

// What a round sounds like to all who share a screen. With no `ears` it is heard from above, by an
// onlooker. Making one also loads what screens play by name: "count" and "go" for the start, and
// "award", "points_tick", "drumroll" and "winner" for the ceremony.
class Soundscape {
public:
    Soundscape(const Setup& setup, Sound& sound);

    // Call once a tick.
    void take(const View& view, std::span<const Ears> ears);

    // Call once a frame while the round is on show, for the engines, the fires and the music.
    void keep_up(const View& view, std::span<const Ears> ears, Seconds elapsed);

    // Call with what a person asks for, before it is played, to tell her if it isn't ready.
    void answer(const View& view, Seat seat, const Input& input);

    // How many of the music's layers play, from 0 to 1.
    [[nodiscard]] float heat() const { return heat_; }

private:
    void listen(const View& view, std::span<const Ears> ears);
    void hear(const Deed& deed);
    void hear(const Hit& hit, const View& view);
    void follow(const Craft& craft, Ticks now);
    void follow_clock(const View& view);
    void run_engine(const Craft& craft, Ticks now, Seconds elapsed);
    void keep_fires(const View& view);
    void cue(std::string_view effect, const Craft& craft, float semitones = 0);

    [[nodiscard]] float headroom() const;
    [[nodiscard]] bool is_ours(Seat seat) const;
    // Something of a craft's, which is softer if that is a rival.
    [[nodiscard]] Source source_of(Seat seat, Vec2 at, float range) const;

    // Each runs from 0 to about 1, and lags behind its craft as an engine would.
    struct Engine {
        float revs = 0;
        float thrust = 0;
    };

    const Setup* setup_;
    Sound* sound_;
    std::vector<Seat> ours_;
    std::vector<Listener> listeners_;
    std::array<Engine, most_seats> engines_{};
    std::array<bool, most_seats> was_flaming_{};
    Ticks before_{}; // the time of the View before
    bool has_ended_ = false;
    float heat_ = 0;
};

// The effect that tells of it.
std::string_view sound_of(const Deed& deed);

} // namespace gloam::hover
