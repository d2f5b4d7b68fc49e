#include "drivers/hands.hpp"

#include "core/error.hpp"
#include "platform/control.hpp"

namespace gloam {
namespace {

void push_key(std::string_view name, SDL_EventType type) {
    SDL_Event event{};
    event.key.type = type;
    event.key.keysym.scancode = static_cast<SDL_Scancode>(std::size_t{control_named(name)});
    SDL_PushEvent(&event);
}

int attach_pad(const char* name) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_VirtualJoystickDesc model{};
    model.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    model.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
    model.naxes = SDL_CONTROLLER_AXIS_MAX;
    model.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
    model.name = name;
    const int index = SDL_JoystickAttachVirtualEx(&model);
    if (index < 0) throw Error("cannot attach a pad: {}", SDL_GetError());
    return index;
}

} // namespace

void push_down(std::string_view key) { push_key(key, SDL_KEYDOWN); }
void push_up(std::string_view key) { push_key(key, SDL_KEYUP); }

void push_tap(std::string_view key) {
    push_down(key);
    push_up(key);
}

void push_click(Vec2 pixel, Uint8 button) {
    for (const SDL_EventType type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
        SDL_Event event{};
        event.button.type = type;
        event.button.button = button;
        event.button.x = static_cast<int>(pixel.x);
        event.button.y = static_cast<int>(pixel.y);
        SDL_PushEvent(&event);
    }
}

void push_wheel(int notches) {
    SDL_Event event{};
    event.wheel.type = SDL_MOUSEWHEEL;
    event.wheel.y = notches;
    SDL_PushEvent(&event);
}

// A hand never arrives in one step.
void push_pointer(Vec2 pixel) {
    for (const int short_by : {1, 0}) {
        SDL_Event event{};
        event.motion.type = SDL_MOUSEMOTION;
        event.motion.x = static_cast<int>(pixel.x) - short_by;
        event.motion.y = static_cast<int>(pixel.y);
        SDL_PushEvent(&event);
    }
}

void push_focus_lost() {
    SDL_Event event{};
    event.window.type = SDL_WINDOWEVENT;
    event.window.event = SDL_WINDOWEVENT_FOCUS_LOST;
    SDL_PushEvent(&event);
}

VirtualPad::VirtualPad(const char* name) : stick_(SDL_JoystickOpen(attach_pad(name))) {
    set(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 0);
    set(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
}

// Its index changes as other pads come and go.
VirtualPad::~VirtualPad() {
    const SDL_JoystickID id = SDL_JoystickInstanceID(stick_);
    SDL_JoystickClose(stick_);
    for (int index = SDL_NumJoysticks() - 1; index >= 0; --index) {
        if (SDL_JoystickGetDeviceInstanceID(index) == id) SDL_JoystickDetachVirtual(index);
    }
}

void VirtualPad::set(SDL_GameControllerButton button, bool down) {
    SDL_JoystickSetVirtualButton(stick_, button, down ? SDL_PRESSED : SDL_RELEASED);
}

void VirtualPad::set(SDL_GameControllerAxis axis, float value) {
    if (axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) value = 2 * value - 1;
    SDL_JoystickSetVirtualAxis(stick_, axis, static_cast<Sint16>(value * SDL_JOYSTICK_AXIS_MAX));
}

} // namespace gloam
