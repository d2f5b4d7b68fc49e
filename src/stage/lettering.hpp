#pragma once

#include "platform/font.hpp"
#include "stage/canvas.hpp"

#include <map>

namespace gloam {

enum class Align { left, centre, right };

struct TextStyle {
    float size = 18;
    Rgba colour = opaque(rgb(0xf0dcb0));
    Align align = Align::centre;
    Face face = Face::bold;
    bool outlined = true;
    float widest = screen_size.x; // longer text is squeezed to fit
};

// Draws lines of text, each rendered for the window's own pixels and kept while it is in use.
class Lettering {
public:
    Lettering(Window& window, Canvas& canvas)
        : canvas_(&canvas), atlas_(window, page_size), apart_(window, 0) {}

    void begin_frame();

    // `at` is on the middle of the line. The canvas must be drawing straight onto the screen.
    void draw(std::string_view text, Vec2 at, const TextStyle& style = {});
    float width(std::string_view text, const TextStyle& style = {});

private:
    static constexpr int page_size = 1024;

    const Sprite& line(std::string_view text, const TextStyle& style);

    Canvas* canvas_;
    Atlas atlas_;
    // Writing to a texture that the frame has drawn from waits for all that has been drawn so far.
    // So a new line has a texture of its own until the next frame begins.
    Atlas apart_;
    std::vector<std::pair<std::string, Picture>> new_lines_;
    std::map<std::pair<Face, int>, Font> fonts_;
    float density_ = 1;
    std::size_t pages_needed_ = 0; // by one frame
};

} // namespace gloam
