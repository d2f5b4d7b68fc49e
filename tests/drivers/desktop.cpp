#include "drivers/desktop.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

#include <cstring>

namespace gloam {

Desktop::Desktop(Cell size)
    : size_(size),
      server_({"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", folder_.path(),
               "-screen", "0", fmt::format("{}x{}x24", size.x, size.y)}) {
    const auto has_answered = [&] {
        return server_.out().ends_with('\n') || !server_.is_running();
    };
    if (!eventually(has_answered) || !server_.is_running())
        throw Error("Xvfb did not start: {}", server_.err());
    display_ = fmt::format(":{}", trimmed(server_.out()));
}

void Desktop::act(std::string_view words) const {
    const auto parts = split(words, ' ');
    if (xdotool({parts.begin(), parts.end()}) != 0) throw Error("xdotool {} failed", words);
}

void Desktop::use_keyboard(const std::string& layout) const {
    Process change({"setxkbmap", "-display", display_, "-layout", layout});
    if (change.wait() != 0) throw Error("setxkbmap {} failed: {}", layout, change.err());
}

bool Desktop::has_window(const std::string& title) const {
    return xdotool({"search", "--onlyvisible", "--name", "^" + title + "$"}) == 0;
}

// The server keeps its screen in a file, which ends with the pixels.
Image Desktop::screen() const {
    const std::string dump = read_bytes(folder_.path() / "Xvfb_screen0");
    Image image(size_);
    const std::size_t length = image.cells().size_bytes();
    std::memcpy(static_cast<void*>(image.cells().data()), &dump.at(dump.size() - length), length);
    return image;
}

int Desktop::xdotool(std::vector<std::string> words) const {
    words.insert(words.begin(), "xdotool");
    return Process(words, {"DISPLAY=" + display_}).wait();
}

} // namespace gloam
