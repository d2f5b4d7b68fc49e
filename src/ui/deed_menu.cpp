#include "ui/deed_menu.hpp"

#include <fmt/core.h>

namespace gloam {
namespace {

// The usual value of each detail for which another is picked.
Picks changed_details(std::span<const Choice> choices, const Picks& picks) {
    Picks usual;
    for (const Choice& choice : choices) {
        if (choice.detail && picked(choice, picks) != picked(choice, {})) {
            usual[choice.key] = choice.usual;
        }
    }
    return usual;
}

} // namespace

void DeedMenu::add(MenuRow row, Deed deed) {
    rows_.push_back(std::move(row));
    deeds_.push_back(std::move(deed));
}

void DeedMenu::add_choice(const Choice& choice, const Picks& picks, const Picker& pick) {
    MenuRow row = row_of(choice, picks);
    row.read_only = !pick;
    add(std::move(row), [&choice, &picks, pick](int step) {
        pick(std::string(choice.key), stepped(choice, picks, step));
    });
}

void DeedMenu::add_details(std::span<const Choice> choices, const Picks& picks,
                           const Picker& pick) {
    for (const Choice& choice : choices) {
        if (choice.detail) add_choice(choice, picks, pick);
    }
    if (!pick) return;
    add({"Put them all back"}, [usual = changed_details(choices, picks), pick](int) {
        for (const auto& [key, value] : usual) pick(key, value);
    });
}

void DeedMenu::add_way_to_details(std::span<const Choice> choices, const Picks& picks, Deed open) {
    if (std::ranges::none_of(choices, &Choice::detail)) return;
    const std::size_t changed = changed_details(choices, picks).size();
    add({changed == 0 ? "More rules" : fmt::format("More rules: {} changed", changed)},
        std::move(open));
}

void DeedMenu::show(Stage& stage, Menu& cursor, const Rect& area) const {
    constexpr float widest_pitch = 54;
    const float pitch = std::min(widest_pitch, area.size().y / static_cast<float>(rows_.size()));
    const MenuLayout layout{.first = {area.centre().x, area.min.y + pitch / 2},
                            .size = {area.size().x, pitch * 0.92F},
                            .pitch = {0, pitch}};
    if (const auto answer = cursor.show(stage, rows_, layout)) deeds_[answer->row](answer->step);
}

} // namespace gloam
