#pragma once

#include "core/geometry.hpp"
#include "platform/action.hpp"

#include <array>
#include <bitset>
#include <optional>
#include <string>

union SDL_Event;

namespace gloam {

class Window;

// The keyboard, the mouse and every pad, as they stand this frame. It reads events rather than
// polling, so that a tap shorter than a frame still counts.
class Devices {
public:
    explicit Devices(const Window& window);

    // Call once a frame.
    void poll();

    [[nodiscard]] bool held(Control control) const { return held_[control] || pressed_[control]; }
    [[nodiscard]] bool pressed(Control control) const { return pressed_[control]; }

    // This frame's presses have been answered, and are to do nothing else.
    void spend_presses() { pressed_.reset(); }

    // Call in every frame that takes text. From the next one, printable keys type and press
    // nothing.
    void ask_for_text() { text_wanted_ = true; }

    // What was typed or pasted in this frame, as UTF-8, with a '\b' for each backspace.
    [[nodiscard]] const std::string& typed() const { return typed_; }

    // At most 1 long, and zero near the centre.
    [[nodiscard]] Vec2 left_stick() const { return stick(0); }
    [[nodiscard]] Vec2 right_stick() const { return stick(2); }

    // In the window's pixels; none until the mouse has been over it.
    [[nodiscard]] std::optional<Vec2> pointer() const { return pointer_; }
    [[nodiscard]] bool pointer_moved() const { return pointer_moved_; }

    // Whether a pad was touched more lately than the keys or the mouse.
    [[nodiscard]] bool prefers_pad() const { return prefers_pad_; }

    // The window lost the focus, or the pad in use was unplugged, in this frame.
    [[nodiscard]] bool was_interrupted() const { return interrupted_; }
    [[nodiscard]] unsigned interruptions() const { return interruptions_; } // in all
    [[nodiscard]] bool wants_to_quit() const { return wants_to_quit_; }

    Bindings bindings; // the player's own, which Actions go by

private:
    void take(const SDL_Event& event);
    void take_key_down(const SDL_Event& event);
    void take_from_pad(const SDL_Event& event);
    void set(std::size_t control, bool down);
    void move_axis(std::size_t axis, float value);
    void point_at(int x, int y);
    void interrupt();
    [[nodiscard]] Vec2 stick(std::size_t first_axis) const;

    const Window* window_;
    std::bitset<control_count> held_;
    std::bitset<control_count> pressed_;
    std::array<float, 6> axes_{};
    std::optional<Vec2> pointer_;
    std::string typed_;
    unsigned interruptions_ = 0;
    bool text_wanted_ = false;
    bool typing_ = false;
    bool pointer_moved_ = false;
    bool prefers_pad_ = false;
    bool interrupted_ = false;
    bool wants_to_quit_ = false;
};

} // namespace gloam
