#pragma once

#include "ui/action_table.hpp"
#include "ui/setting_row.hpp"

#include <memory>

namespace gloam {

// The part of the settings screen that a tab fills.
inline constexpr Rect tab_area{{72, 162}, {860, 552}};

class SettingsTab {
public:
    virtual ~SettingsTab() = default;

    [[nodiscard]] virtual std::string title() const = 0;
    [[nodiscard]] virtual CellRows cells(Stage& stage) = 0;

    // Takes this frame's input and draws. There is a touch while the cursor is on one of its
    // cells, and then it gives a line of help.
    virtual std::string show(Stage& stage, const std::optional<Touch>& touch) = 0;
    virtual void reset(Stage& stage) = 0;

    // What else can be pressed while the cursor is on one of its rows.
    [[nodiscard]] virtual std::vector<Prompt> prompts() const { return {}; }

    // While it asks a question of its own, `ask` has all the input, and draws over the screen.
    [[nodiscard]] virtual bool is_asking() const { return false; }
    virtual void ask(Stage& /*stage*/) {}
};

std::unique_ptr<SettingsTab> sound_tab();
std::unique_ptr<SettingsTab> display_tab();

// It opens on the game of that name, or else on the first.
std::unique_ptr<SettingsTab> controls_tab(std::vector<ActionTable> games, std::string_view first);

} // namespace gloam
