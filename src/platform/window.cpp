#include "platform/window.hpp"

#include "platform/sdl.hpp"

#include <cstdlib>

namespace gloam {
namespace {

constexpr Cell smallest_window{640, 360};

SDL_BlendMode blend_mode(Blend blend) {
    switch (blend) {
    case Blend::add: return SDL_BLENDMODE_ADD;
    case Blend::multiply: return SDL_BLENDMODE_MOD;
    case Blend::replace: return SDL_BLENDMODE_NONE;
    default: return SDL_BLENDMODE_BLEND;
    }
}

// Left to itself SDL falls back to a driver that shows nothing, and Wayland's library complains
// aloud where there is no compositor. SDL_VIDEODRIVER still overrides this list.
const char* drivers_for(Window::Kind kind) {
    if (kind == Window::Kind::offscreen) return "offscreen,dummy";
    return std::getenv("WAYLAND_DISPLAY") != nullptr ? "x11,wayland,kmsdrm" : "x11,kmsdrm";
}

} // namespace

void Texture::Destroy::operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }

void Texture::write(const Image& image, Cell corner) {
    const SDL_Rect area{corner.x, corner.y, image.size().x, image.size().y};
    SDL_UpdateTexture(texture_.get(), &area, image.cells().data(),
                      area.w * static_cast<int>(sizeof(Pixel)));
}

void Texture::set_smooth(bool smooth) {
    if (std::exchange(smooth_, smooth) == smooth) return;
    SDL_SetTextureScaleMode(texture_.get(), smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
}

Window::Video::Video(Kind kind) {
    SDL_SetHint(SDL_HINT_VIDEODRIVER, drivers_for(kind));
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, kind == Kind::offscreen ? "1" : "0");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        throw Error("there is no display to open a window on; run this from a desktop, or set "
                    "DISPLAY (simulate, rules and --screenshot need none)");
    }
}

Window::Video::~Video() { SDL_Quit(); }

void Window::Destroy::operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
void Window::Destroy::operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }

Window::Window(Kind kind, Cell size) : video_(kind), shown_(kind == Kind::on_display) {
    const auto open = [&](Uint32 flags) {
        if (shown_) flags |= SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
        window_.reset(SDL_CreateWindow("Gloam", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                       size.x, size.y, flags));
    };
    // Asking for OpenGL now spares the renderer from closing the window and opening another.
    open(SDL_WINDOW_OPENGL);
    if (!window_) open(0);
    SDL_SetWindowMinimumSize(checked(window_.get(), "open a window"), smallest_window.x,
                             smallest_window.y);
    renderer_.reset(
        checked(SDL_CreateRenderer(window_.get(), -1, shown_ ? SDL_RENDERER_PRESENTVSYNC : 0),
                "draw in the window"));
    // The game draws its own pointer, and an input method would swallow held letters.
    SDL_ShowCursor(SDL_DISABLE);
    SDL_StopTextInput();
}

void Window::set_title(const std::string& title) {
    SDL_SetWindowTitle(window_.get(), title.c_str());
}
std::string Window::title() const { return SDL_GetWindowTitle(window_.get()); }
void Window::set_icon(Image icon) { SDL_SetWindowIcon(window_.get(), surface_over(icon).get()); }

void Window::set_fullscreen(bool fullscreen) {
    if (!shown_ || std::exchange(fullscreen_, fullscreen) == fullscreen) return;
    SDL_SetWindowFullscreen(window_.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::set_vsync(bool vsync) {
    if (!shown_ || std::exchange(vsync_, vsync) == vsync) return;
    SDL_RenderSetVSync(renderer_.get(), vsync ? 1 : 0);
}

Cell Window::pixels() const {
    Cell size{};
    SDL_GetRendererOutputSize(renderer_.get(), &size.x, &size.y);
    return glm::max(size, 1);
}

float Window::pixels_a_point() const {
    int points = 1;
    SDL_GetWindowSize(window_.get(), &points, nullptr);
    return static_cast<float>(pixels().x) / static_cast<float>(std::max(points, 1));
}

Texture Window::make_texture(Cell size) { return make_texture(size, SDL_TEXTUREACCESS_STATIC); }
Texture Window::make_target(Cell size) { return make_texture(size, SDL_TEXTUREACCESS_TARGET); }

Texture Window::make_texture(Cell size, int access) {
    Texture made;
    made.size_ = size;
    made.texture_.reset(
        checked(SDL_CreateTexture(renderer_.get(), pixel_format, access, size.x, size.y),
                "make a texture"));
    return made;
}

void Window::draw_on(const Texture* target) {
    SDL_SetRenderTarget(renderer_.get(), target != nullptr ? target->texture_.get() : nullptr);
    if (target != nullptr) SDL_RenderClear(renderer_.get());
}

void Window::begin_frame(const Rect& area) {
    SDL_RenderSetClipRect(renderer_.get(), nullptr);
    SDL_SetRenderDrawColor(renderer_.get(), 0, 0, 0, 255);
    SDL_RenderClear(renderer_.get());
    clip(area);
}

void Window::clip(const Rect& area) {
    const Cell corner = glm::round(area.min);
    const Cell size = Cell(glm::round(area.max)) - corner;
    const SDL_Rect kept{corner.x, corner.y, size.x, size.y};
    SDL_RenderSetClipRect(renderer_.get(), size == pixels() ? nullptr : &kept);
}

void Window::draw(const Texture* texture, Blend blend, std::span<const Vertex> vertices,
                  std::span<const int> triangles) {
    static_assert(sizeof(Vertex) == sizeof(SDL_Vertex));
    SDL_Texture* const source = texture != nullptr ? texture->texture_.get() : nullptr;
    if (source != nullptr) {
        SDL_SetTextureBlendMode(source, blend_mode(blend));
    } else {
        SDL_SetRenderDrawBlendMode(renderer_.get(), blend_mode(blend));
    }
    SDL_RenderGeometry(
        renderer_.get(), source, reinterpret_cast<const SDL_Vertex*>(vertices.data()),
        static_cast<int>(vertices.size()), triangles.data(), static_cast<int>(triangles.size()));
}

Image Window::read_frame() const {
    Image frame(pixels());
    const int pitch = frame.size().x * static_cast<int>(sizeof(Pixel));
    if (SDL_RenderReadPixels(renderer_.get(), nullptr, pixel_format, frame.cells().data(), pitch) !=
        0) {
        throw Error("cannot read the frame back: {}", SDL_GetError());
    }
    return frame;
}

void Window::present() { SDL_RenderPresent(renderer_.get()); }

} // namespace gloam
