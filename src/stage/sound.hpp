#pragma once

#include "core/files.hpp"
#include "core/geometry.hpp"
#include "core/time.hpp"
#include "stage/listeners.hpp"

#include <cstdint>
#include <memory>
#include <string_view>

namespace gloam {

class Audio;

// Where in the world a sound is made.
struct Source {
    Vec2 at{};
    float range = 12; // in tiles; it is faint at this distance and silent soon after
    float volume = 1;
    bool muffled = false; // a wall stands between it and the listener
    float semitones = 0;  // above its recipe; a loop follows this, like the rest, as it is kept
};

// All that a screen plays, by name. Menus' sounds are apart from the game's, which can be paused.
class Sound {
public:
    explicit Sound(Audio& audio);
    ~Sound();
    Sound(const Sound&) = delete;
    Sound& operator=(const Sound&) = delete;

    // Learns the effects and music in a data folder, such as "curse/sound", in place of the last
    // game's. The first folder is common to all, and gives the names that a game leaves out.
    void load(const Path& folder);
    [[nodiscard]] bool has(std::string_view effect) const;

    void play_in_menu(std::string_view effect);
    void play(std::string_view effect, float volume = 1);
    void play(std::string_view effect, const Source& source);

    // A loop sounds for as long as it is kept each frame under the same key, and then fades.
    void keep(std::string_view effect, float volume);
    void keep(std::string_view effect, std::uint32_t key, const Source& source);

    void listen_from(Vec2 place, bool indoors);
    // For a screen that is shared. With nobody in the list, it stays as it was.
    void listen_from(std::span<const Listener> listeners);

    // Fades to a piece, unless it is playing. Its layers join as `danger` rises from 0 to 1.
    void play_music(std::string_view piece, float danger = 0);
    // A game's own menu piece, or the common one. The game need not be loaded.
    void play_theme(std::string_view game);
    void stop_music();

    // Freezes the game's sounds and music under the pause loop, to go on from the same samples.
    void pause();
    void resume();
    void stop_game_sounds();

    // Call once a frame.
    void update(Seconds elapsed);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace gloam
