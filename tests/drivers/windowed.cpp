#include "drivers/windowed.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

#include <cstdlib>

namespace gloam {

SeatedAt::SeatedAt(const Desktop& desktop, const std::string& keyboard) {
    desktop.use_keyboard(keyboard);
    if (const char* const display = std::getenv("DISPLAY")) display_before_ = display;
    setenv("DISPLAY", desktop.display().c_str(), 1);
}

SeatedAt::~SeatedAt() {
    if (display_before_) {
        setenv("DISPLAY", display_before_->c_str(), 1);
    } else {
        unsetenv("DISPLAY");
    }
}

Windowed::Windowed(Cell desktop_size, const std::string& keyboard)
    : desktop(desktop_size), seat(desktop, keyboard),
      stage(Window::Kind::on_display, Audio::silent()) {
    act_on_window("windowmove", "0 0");
}

void Windowed::show_frame() {
    stage.begin_frame({});
    stage.end_frame();
    stage.window.present();
}

void Windowed::act_on_window(std::string_view command, std::string_view words) const {
    desktop.act(
        trimmed(fmt::format("search --sync --onlyvisible --name ^Gloam {} %1 {}", command, words)));
}

bool Windowed::resize(Cell size) {
    act_on_window("windowsize", fmt::format("{} {}", size.x, size.y));
    return comes_to([&] { return stage.window.pixels() == size; });
}

} // namespace gloam
