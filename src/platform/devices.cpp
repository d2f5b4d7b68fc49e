#include "platform/devices.hpp"

#include "core/log.hpp"
#include "core/names.hpp"
#include "platform/sdl.hpp"
#include "platform/window.hpp"

namespace gloam {
namespace {

bool is_printable(SDL_Scancode key) {
    return (key >= SDL_SCANCODE_A && key <= SDL_SCANCODE_0) ||
           (key >= SDL_SCANCODE_SPACE && key <= SDL_SCANCODE_SLASH);
}

// AltGr, with which some layouts type on the V key, may come as Ctrl and Alt.
bool asks_to_paste(const SDL_Keysym& key) {
    const bool command = (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0 && (key.mod & KMOD_ALT) == 0;
    return (command && (key.sym == SDLK_v || key.scancode == SDL_SCANCODE_V)) ||
           ((key.mod & KMOD_SHIFT) != 0 && key.scancode == SDL_SCANCODE_INSERT);
}

std::string clipboard_line() {
    constexpr std::size_t longest_paste = 256;
    const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
    return text ? cleaned(text.get(), longest_paste) : "";
}

} // namespace

// The Window closes all of SDL when it goes, open pads included.
Devices::Devices(const Window& window) : window_(&window) {
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) {
        warn(fmt::format("pads will not work: {}", SDL_GetError()));
    }
}

void Devices::poll() {
    pressed_.reset();
    typed_.clear();
    pointer_moved_ = interrupted_ = false;
    // Left on, text input would let an input method take the keys that walk.
    if (text_wanted_ && !typing_) SDL_StartTextInput();
    if (!text_wanted_ && typing_) SDL_StopTextInput();
    typing_ = std::exchange(text_wanted_, false);
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) take(event);
}

void Devices::take(const SDL_Event& event) {
    switch (event.type) {
    case SDL_QUIT: wants_to_quit_ = true; break;
    case SDL_KEYDOWN: take_key_down(event); break;
    case SDL_KEYUP: set(event.key.keysym.scancode, false); break;
    case SDL_TEXTINPUT:
        if (typing_) typed_ += std::data(event.text.text);
        break;
    case SDL_MOUSEMOTION: point_at(event.motion.x, event.motion.y); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        point_at(event.button.x, event.button.y);
        if (event.button.button > SDL_BUTTON_X2) break;
        set(first_mouse_button + event.button.button - 1, event.type == SDL_MOUSEBUTTONDOWN);
        break;
    case SDL_MOUSEWHEEL:
        if (event.wheel.y != 0) pressed_.set(first_wheel_notch + (event.wheel.y > 0 ? 0 : 1));
        break;
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) interrupt();
        break;
    default: take_from_pad(event);
    }
}

void Devices::take_key_down(const SDL_Event& event) {
    const SDL_Keysym& key = event.key.keysym;
    if (typing_ && key.scancode == SDL_SCANCODE_BACKSPACE) typed_ += '\b';
    if (typing_ && asks_to_paste(key)) typed_ += clipboard_line();
    if (!typing_ || !is_printable(key.scancode)) set(key.scancode, true);
}

void Devices::take_from_pad(const SDL_Event& event) {
    switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(event.cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
        if (prefers_pad_) interrupt();
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (first_pad_button + event.cbutton.button >= first_pad_push) break;
        set(first_pad_button + event.cbutton.button, event.type == SDL_CONTROLLERBUTTONDOWN);
        break;
    case SDL_CONTROLLERAXISMOTION:
        move_axis(event.caxis.axis, static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX);
        break;
    default: break;
    }
}

void Devices::set(std::size_t control, bool down) {
    if (down && !held_[control]) {
        pressed_.set(control);
        prefers_pad_ = is_on_pad(Control(control));
    }
    held_[control] = down;
}

// A push begins further out than it ends, so that a resting finger doesn't chatter.
void Devices::move_axis(std::size_t axis, float value) {
    constexpr float begins = 0.55F;
    constexpr float ends = 0.35F;
    if (axis >= axes_.size()) return;
    axes_[axis] = value;
    for (const std::size_t way : {0, 1}) {
        const std::size_t push = first_pad_push + 2 * axis + way;
        set(push, (way == 0 ? -value : value) > (held_[push] ? ends : begins));
    }
}

void Devices::point_at(int x, int y) {
    const Vec2 place = Vec2(x, y) * window_->pixels_a_point();
    // The first report only says where the mouse was lying.
    if (pointer_ && *pointer_ != place) {
        pointer_moved_ = true;
        prefers_pad_ = false;
    }
    pointer_ = place;
}

void Devices::interrupt() {
    held_.reset();
    pressed_.reset();
    axes_ = {};
    interrupted_ = true;
    ++interruptions_;
}

Vec2 Devices::stick(std::size_t first_axis) const {
    constexpr float dead_zone = 0.22F;
    constexpr float full_tilt = 0.9F;
    const Vec2 raw{axes_[first_axis], axes_[first_axis + 1]};
    return unit_or(raw, {}) * saturate((glm::length(raw) - dead_zone) / (full_tilt - dead_zone));
}

} // namespace gloam
