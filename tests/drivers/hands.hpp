#pragma once

// Input for a Stage in this process.

#include "core/geometry.hpp"

#include <SDL.h>

#include <string_view>

namespace gloam {

// These queue the events that the devices would send. Keys go by their Controls' names.
void push_down(std::string_view key);
void push_up(std::string_view key);
void push_tap(std::string_view key);
void push_click(Vec2 pixel, Uint8 button = SDL_BUTTON_LEFT);
void push_wheel(int notches);
void push_pointer(Vec2 pixel);
void push_focus_lost();

// A pad that SDL takes for a real one. It needs an open Stage.
class VirtualPad {
public:
    // Pads of one name are of one model.
    explicit VirtualPad(const char* name = "Virtual pad");
    ~VirtualPad();
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    void set(SDL_GameControllerButton button, bool down);
    void set(SDL_GameControllerAxis axis, float value); // a trigger's runs from 0 to 1

private:
    SDL_Joystick* stick_;
};

} // namespace gloam
