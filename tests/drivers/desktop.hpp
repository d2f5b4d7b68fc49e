#pragma once

#include "drivers/process.hpp"
#include "platform/image.hpp"

namespace gloam {

// An X server of its own, with no window manager, worked by real key and mouse events.
class Desktop {
public:
    explicit Desktop(Cell size = {1280, 720});

    // The value of DISPLAY that reaches it.
    [[nodiscard]] const std::string& display() const { return display_; }

    // Runs xdotool with these words.
    void act(std::string_view words) const;

    // By setxkbmap's name for it, such as "fr".
    void use_keyboard(const std::string& layout) const;

    [[nodiscard]] bool has_window(const std::string& title) const;
    [[nodiscard]] Image screen() const;

private:
    [[nodiscard]] int xdotool(std::vector<std::string> words) const;

    TemporaryFolder folder_;
    Cell size_;
    Process server_;
    std::string display_;
};

} // namespace gloam
