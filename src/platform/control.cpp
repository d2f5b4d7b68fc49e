#include "platform/control.hpp"

#include "core/text.hpp"
#include "platform/sdl.hpp"

#include <array>

namespace gloam {
namespace {

// From first_mouse_button on. A trigger can be pushed only one way.
constexpr auto control_names = std::to_array<std::string_view>({
    "Mouse Left",
    "Mouse Middle",
    "Mouse Right",
    "Mouse Back",
    "Mouse Forward",
    "Wheel Up",
    "Wheel Down",
    "Pad A",
    "Pad B",
    "Pad X",
    "Pad Y",
    "Pad Select",
    "Pad Guide",
    "Pad Start",
    "Pad L3",
    "Pad R3",
    "Pad LB",
    "Pad RB",
    "Pad Up",
    "Pad Down",
    "Pad Left",
    "Pad Right",
    "Pad Stick Left",
    "Pad Stick Right",
    "Pad Stick Up",
    "Pad Stick Down",
    "Pad Aim Left",
    "Pad Aim Right",
    "Pad Aim Up",
    "Pad Aim Down",
    "",
    "Pad LT",
    "",
    "Pad RT",
});
static_assert(first_mouse_button == SDL_NUM_SCANCODES);
static_assert(first_mouse_button + control_names.size() == control_count);

} // namespace

Control control_named(std::string_view name) {
    for (std::size_t i = 0; i < control_names.size(); ++i) {
        if (!name.empty() && same_name(control_names[i], name))
            return Control(first_mouse_button + i);
    }
    const SDL_Scancode key = SDL_GetScancodeFromName(std::string(name).c_str());
    if (key == SDL_SCANCODE_UNKNOWN)
        throw Error("there is no key or button called {}", in_quotes(name));
    return Control(key);
}

std::string label_of(Control control) {
    if (!is_key(control))
        return replaced(control_names.at(control - first_mouse_button), "Pad ", "");
    const auto key = static_cast<SDL_Scancode>(std::size_t{control});
    const std::string_view printed = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    const std::string name =
        replaced(printed.empty() ? SDL_GetScancodeName(key) : printed, "Left ", "");
    return replaced(replaced(name, "Escape", "Esc"), "Return", "Enter");
}

} // namespace gloam
