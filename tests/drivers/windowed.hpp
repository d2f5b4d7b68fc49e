#pragma once

#include "drivers/desktop.hpp"
#include "stage/stage.hpp"

namespace gloam {

// While one lives, this process opens its windows on that desktop.
class SeatedAt {
public:
    SeatedAt(const Desktop& desktop, const std::string& keyboard);
    ~SeatedAt();
    SeatedAt(const SeatedAt&) = delete;
    SeatedAt& operator=(const SeatedAt&) = delete;

private:
    std::optional<std::string> display_before_;
};

// A Stage of this process, in a real window at the corner of a desktop of its own.
struct Windowed {
    explicit Windowed(Cell desktop_size = {1280, 720}, const std::string& keyboard = "us");

    // Shows empty frames until `holds`.
    bool comes_to(const auto& holds) {
        return eventually([&] {
            show_frame();
            return holds();
        });
    }
    void show_frame();

    // Runs an xdotool command, such as "windowsize", on the window.
    void act_on_window(std::string_view command, std::string_view words = "") const;
    [[nodiscard]] bool resize(Cell size);

    Desktop desktop;
    SeatedAt seat;
    Stage stage;
};

} // namespace gloam
