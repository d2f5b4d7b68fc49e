#include "platform/devices.hpp"

#include "core/log.hpp"
#include "core/names.hpp"
#include "platform/sdl.hpp"
#include "platform/window.hpp"

#include <algorithm>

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

std::string identity_of(SDL_GameController* pad) {
    std::array<char, 33> model{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(SDL_GameControllerGetJoystick(pad)), model.data(),
                              static_cast<int>(model.size()));
    const char* const serial = SDL_GameControllerGetSerial(pad);
    return fmt::format("{} {}", model.data(), serial != nullptr ? serial : "");
}

} // namespace

// The Window closes all of SDL when it goes, open pads included.
Devices::Devices(const Window& window) : window_(&window) {
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) {
        warn(fmt::format("pads will not work: {}", SDL_GetError()));
    }
}

void Devices::poll() {
    spend_presses();
    typed_.clear();
    pointer_moved_ = interrupted_ = false;
    // Left on, text input would let an input method take the keys that walk.
    if (text_wanted_ && !typing_) SDL_StartTextInput();
    if (!text_wanted_ && typing_) SDL_StopTextInput();
    typing_ = std::exchange(text_wanted_, false);
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) take(event);
}

bool Devices::held(Control control) const {
    return desk_.held(control) ||
           std::ranges::any_of(pads_, [&](const Pad& pad) { return pad.state.held(control); });
}

bool Devices::pressed(Control control) const {
    return desk_.pressed(control) ||
           std::ranges::any_of(pads_, [&](const Pad& pad) { return pad.state.pressed(control); });
}

void Devices::spend_presses() {
    desk_.spend_presses();
    for (Pad& pad : pads_) pad.state.spend_presses();
}

const Pad* Devices::pad(std::optional<PadId> id) const {
    const auto found = std::ranges::find_if(pads_, [&](const Pad& pad) { return pad.id == id; });
    return found == pads_.end() ? nullptr : &*found;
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
        if (event.wheel.y == 0) break;
        for (const bool down : {true, false})
            desk_.set(first_wheel_notch + (event.wheel.y > 0 ? 0 : 1), down);
        break;
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) lose_focus();
        break;
    case SDL_CONTROLLERDEVICEADDED: plug_in(event.cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED: unplug(event.cdevice.which); break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
    case SDL_CONTROLLERAXISMOTION: take_from_pad(event); break;
    default: break;
    }
}

void Devices::take_key_down(const SDL_Event& event) {
    const SDL_Keysym& key = event.key.keysym;
    if (typing_ && key.scancode == SDL_SCANCODE_BACKSPACE) typed_ += '\b';
    if (typing_ && asks_to_paste(key)) typed_ += clipboard_line();
    if (!typing_ || !is_printable(key.scancode)) set(key.scancode, true);
}

void Devices::take_from_pad(const SDL_Event& event) {
    const bool is_axis = event.type == SDL_CONTROLLERAXISMOTION;
    const auto pad =
        std::ranges::find(pads_, is_axis ? event.caxis.which : event.cbutton.which, &Pad::id);
    if (pad == pads_.end()) return;
    if (is_axis) {
        const float value = static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX;
        if (pad->state.move_axis(event.caxis.axis, value)) pad_in_use_ = pad->id;
    } else if (const std::size_t button = first_pad_button + event.cbutton.button;
               button < first_pad_push) {
        if (pad->state.set(button, event.type == SDL_CONTROLLERBUTTONDOWN)) pad_in_use_ = pad->id;
    }
}

void Devices::set(std::size_t control, bool down) {
    if (desk_.set(control, down)) pad_in_use_.reset();
}

// SDL may tell of one pad twice.
void Devices::plug_in(int index) {
    constexpr std::size_t longest_name = 48;
    const PadId id = SDL_JoystickGetDeviceInstanceID(index);
    SDL_GameController* const opened = pad(id) == nullptr ? SDL_GameControllerOpen(index) : nullptr;
    if (opened == nullptr) return;
    const char* const name = SDL_GameControllerName(opened);
    pads_.push_back(
        {id, cleaned(name != nullptr ? name : "Pad", longest_name), identity_of(opened)});
}

void Devices::unplug(PadId id) {
    if (std::erase_if(pads_, [&](const Pad& pad) { return pad.id == id; }) == 0) return;
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(id));
    if (pad_in_use_ == id) interrupt();
}

void Devices::lose_focus() {
    desk_ = {};
    for (Pad& pad : pads_) pad.state = {};
    interrupt();
}

void Devices::point_at(int x, int y) {
    const Vec2 place = Vec2(x, y) * window_->pixels_a_point();
    // The first report only says where the mouse was lying.
    if (pointer_ && *pointer_ != place) {
        pointer_moved_ = true;
        pad_in_use_.reset();
    }
    pointer_ = place;
}

void Devices::interrupt() {
    interrupted_ = true;
    ++interruptions_;
}

Vec2 Devices::furthest(Vec2 (ControlState::*stick)() const) const {
    Vec2 found{};
    for (const Pad& pad : pads_) {
        const Vec2 push = (pad.state.*stick)();
        if (glm::length(push) > glm::length(found)) found = push;
    }
    return found;
}

} // namespace gloam
