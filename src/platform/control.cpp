#include "platform/control.hpp"

#include "core/text.hpp"
#include "core/utf8.hpp"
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

constexpr std::string_view numbered_key = "Key ";

std::string suggest_control(std::string_view wrong) {
    std::vector<std::string> known;
    known.reserve(control_count);
    for (std::size_t i = 1; i < control_count; ++i) known.push_back(control_name(Control(i)));
    // Failing a near name, the whole list would run to pages.
    const std::string mend = suggest(wrong, known);
    return mend.ends_with('?') ? mend : R"(write one like "F", "Left Shift" or "Pad A")";
}

// As it is printed on the key. The number row has its digits on every layout, though some need
// Shift to type them, and SDL gives capitals only for ASCII.
std::string printed_on(SDL_Scancode key) {
    const bool in_number_row = key >= SDL_SCANCODE_1 && key <= SDL_SCANCODE_0;
    const std::u32string letters = code_points(SDL_GetKeyName(SDL_GetKeyFromScancode(key)));
    if (letters.empty() || in_number_row) return control_name(Control(key));
    std::string printed;
    for (const char32_t letter : letters)
        append_utf8(printed, letters.size() == 1 && letter != U'ß' ? capital_of(letter) : letter);
    return printed;
}

} // namespace

Control control_named(std::string_view name) {
    for (std::size_t i = 0; i < control_names.size(); ++i) {
        if (!name.empty() && same_name(control_names[i], name))
            return Control(first_mouse_button + i);
    }
    const SDL_Scancode key = SDL_GetScancodeFromName(std::string(name).c_str());
    if (key != SDL_SCANCODE_UNKNOWN) return Control(key);
    if (same_name(name.substr(0, numbered_key.size()), numbered_key)) {
        const auto number = parse_number<std::size_t>(name.substr(numbered_key.size()));
        if (number && *number > 0 && *number < first_mouse_button) return Control(*number);
    }
    throw Error("there is no key or button called {}; {}", in_quotes(name), suggest_control(name));
}

// SDL leaves some keys without a name, and gives others the name of another.
std::string control_name(Control control) {
    if (!is_key(control)) return std::string(control_names.at(control - first_mouse_button));
    const auto key = static_cast<SDL_Scancode>(std::size_t{control});
    const char* const name = SDL_GetScancodeName(key);
    if (SDL_GetScancodeFromName(name) == key) return name;
    return fmt::format("{}{}", numbered_key, std::size_t{control});
}

std::string label_of(Control control) {
    if (!is_key(control))
        return replaced(control_names.at(control - first_mouse_button), "Pad ", "");
    const auto key = static_cast<SDL_Scancode>(std::size_t{control});
    const std::string name = replaced(printed_on(key), "Left ", "");
    return replaced(replaced(name, "Escape", "Esc"), "Return", "Enter");
}

} // namespace gloam
