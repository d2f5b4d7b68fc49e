#pragma once

#include "platform/audio.hpp"
#include "platform/party.hpp"
#include "stage/art.hpp"
#include "stage/canvas.hpp"
#include "stage/lettering.hpp"
#include "stage/preferences.hpp"
#include "stage/sound.hpp"

namespace gloam {

// All that a screen is seen, heard and worked through.
struct Stage {
    // Unless it is given other `speakers`, an offscreen stage is silent.
    explicit Stage(Window::Kind kind, std::optional<Audio> speakers = {});

    void begin_frame(Seconds since_last);
    void end_frame();

    // On the screen, while the mouse is the device in use.
    [[nodiscard]] std::optional<Vec2> pointer() const;

    // Light added to, and shade laid over, an ellipse.
    void glow(Vec2 at, Vec2 radii, Rgba colour);
    void blot(Vec2 at, Vec2 radii, Rgba colour);

    // A flame's unsteadiness, from -1 to 1, or 0 for a player who wants no flashes.
    [[nodiscard]] float flicker(float time, float phase) const;

    Preferences preferences; // a change takes effect at the next frame
    Window window;
    Devices devices{window};
    Party party; // who holds which of them
    Audio audio;
    Sound sound{audio};
    Art art{window};
    Canvas canvas{window};
    Lettering text{window, canvas};
    std::optional<Texture> small_scenery; // what Scenery draws on at a lower quality
    Seconds elapsed{};                    // since the frame before
};

} // namespace gloam
