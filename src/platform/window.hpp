#pragma once

#include "platform/image.hpp"

#include <memory>
#include <span>
#include <string>

struct SDL_Renderer;
struct SDL_Texture;
struct SDL_Window;

namespace gloam {

enum class Blend { normal, add, multiply, replace };

struct Vertex {
    Vec2 at{}; // in pixels
    glm::vec<4, std::uint8_t> colour{};
    Vec2 uv{};
};

// It must not outlive its Window.
class Texture {
public:
    [[nodiscard]] Cell size() const { return size_; }
    void write(const Image& image, Cell corner = {});

    // Without smoothing it draws faster, and the same wherever it lies pixel on pixel.
    void set_smooth(bool smooth);

private:
    friend class Window;
    struct Destroy {
        void operator()(SDL_Texture* texture) const;
    };

    std::unique_ptr<SDL_Texture, Destroy> texture_;
    Cell size_{};
    bool smooth_ = true;
};

class Window {
public:
    enum class Kind { on_display, offscreen };

    // With no display, a window on it is an Error that says so.
    Window(Kind kind, Cell size);

    void set_title(const std::string& title);
    [[nodiscard]] std::string title() const;
    void set_icon(Image icon);

    // Asking again for the same costs nothing. An offscreen window does neither.
    void set_fullscreen(bool fullscreen);
    void set_vsync(bool vsync);

    // On a dense display there are more pixels than the points in which the pointer moves.
    [[nodiscard]] Cell pixels() const;
    [[nodiscard]] float pixels_a_point() const;

    [[nodiscard]] Texture make_texture(Cell size);

    // A texture to draw on. `draw_on` clears it, and with null goes back to the window.
    [[nodiscard]] Texture make_target(Cell size);
    void draw_on(const Texture* target);

    // Starts a frame, on which nothing is drawn outside `area`.
    void begin_frame(const Rect& area);

    // From now on nothing is drawn outside these pixels of the window, or of what is drawn on.
    void clip(const Rect& area);
    void draw(const Texture* texture, Blend blend, std::span<const Vertex> vertices,
              std::span<const int> triangles);
    [[nodiscard]] Image read_frame() const;
    void present();

private:
    struct Video {
        explicit Video(Kind kind);
        ~Video();
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
    };
    struct Destroy {
        void operator()(SDL_Window* window) const;
        void operator()(SDL_Renderer* renderer) const;
    };

    [[nodiscard]] Texture make_texture(Cell size, int access);

    Video video_;
    bool shown_;
    bool fullscreen_ = false;
    bool vsync_ = true;
    std::unique_ptr<SDL_Window, Destroy> window_;
    std::unique_ptr<SDL_Renderer, Destroy> renderer_;
};

} // namespace gloam
