#pragma once

#include "platform/action.hpp"
#include "platform/control_state.hpp"

#include <optional>
#include <span>
#include <string>

union SDL_Event;

namespace gloam {

class Window;

// Each time that a pad is plugged in it gets a higher one.
using PadId = int;

struct Pad {
    PadId id = 0;
    std::string name;
    std::string identity; // its model and, if it tells one, its serial number
    ControlState state{};
};

// The keyboard, the mouse and every pad, as they stand this frame: taken together, as menus want
// them, or pad by pad. It reads events rather than polling, so that a tap shorter than a frame
// still counts.
class Devices {
public:
    explicit Devices(const Window& window);

    // Call once a frame.
    void poll();

    [[nodiscard]] bool held(Control control) const;
    [[nodiscard]] bool pressed(Control control) const;

    // This frame's presses have been answered, and are to do nothing else.
    void spend_presses();

    // Call in every frame that takes text. From the next one, printable keys type and press
    // nothing.
    void ask_for_text() { text_wanted_ = true; }

    // What was typed or pasted in this frame, as UTF-8, with a '\b' for each backspace.
    [[nodiscard]] const std::string& typed() const { return typed_; }

    // Of the pad that pushes it furthest.
    [[nodiscard]] Vec2 left_stick() const { return furthest(&ControlState::left_stick); }
    [[nodiscard]] Vec2 right_stick() const { return furthest(&ControlState::right_stick); }

    // The keyboard and mouse, and the pads in the order that they were plugged in.
    [[nodiscard]] const ControlState& desk() const { return desk_; }
    [[nodiscard]] std::span<const Pad> pads() const { return pads_; }
    [[nodiscard]] const Pad* pad(std::optional<PadId> id) const; // null unless it is plugged in

    // In the window's pixels; none until the mouse has been over it.
    [[nodiscard]] std::optional<Vec2> pointer() const { return pointer_; }
    [[nodiscard]] bool pointer_moved() const { return pointer_moved_; }

    // The pad that was touched last, unless the keys or the mouse have been since.
    [[nodiscard]] std::optional<PadId> pad_in_use() const { return pad_in_use_; }
    [[nodiscard]] bool prefers_pad() const { return pad_in_use_.has_value(); }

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
    void plug_in(int index);
    void unplug(PadId id);
    void lose_focus();
    void point_at(int x, int y);
    void interrupt();
    [[nodiscard]] Vec2 furthest(Vec2 (ControlState::*stick)() const) const;

    const Window* window_;
    ControlState desk_;
    std::vector<Pad> pads_;
    std::optional<PadId> pad_in_use_;
    std::optional<Vec2> pointer_;
    std::string typed_;
    unsigned interruptions_ = 0;
    bool text_wanted_ = false;
    bool typing_ = false;
    bool pointer_moved_ = false;
    bool interrupted_ = false;
    bool wants_to_quit_ = false;
};

} // namespace gloam
