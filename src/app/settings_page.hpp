#pragma once

#include "app/app.hpp"
#include "app/settings_tab.hpp"

namespace gloam {

// The settings screen. It leaves the right of the window open, so that what is behind it, a match
// or a showcase, is a sample of what she changes. It changes only the Stage, which the App saves.
class SettingsScreen {
public:
    // `game` is the one whose controls it shows first.
    explicit SettingsScreen(std::string_view game);

    // Takes this frame's input and draws. It says whether she is done.
    bool show(Stage& stage);

    // For the window.
    [[nodiscard]] std::string title() const;

private:
    std::string show_tabs(Stage& stage, const std::optional<Touch>& touch);
    std::string show_buttons(Stage& stage, const std::optional<Touch>& touch);
    void turn_to(Stage& stage, std::size_t tab);
    void draw_footer(Stage& stage, std::string_view help, bool in_tab) const;

    std::array<std::unique_ptr<SettingsTab>, 3> tabs_;
    std::size_t tab_ = 0;
    GridCursor cursor_;
    bool doubting_reset_ = false;
    bool done_ = false;
};

// The screen as the main menu leads to it.
std::unique_ptr<Page> settings_page();

} // namespace gloam
