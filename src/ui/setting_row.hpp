#pragma once

#include "ui/grid_cursor.hpp"

#include <functional>

namespace gloam {

// A row of the settings screen. It is made anew in each frame, round the value that it shows.
struct SettingRow {
    struct Slider {
        float* value = nullptr; // shown as a percentage
        Range range;
    };
    // All of them are in view, side by side.
    struct Options {
        std::vector<std::string> titles;
        std::size_t picked = 0;
        std::function<void(std::size_t)> pick;
    };

    std::string title;
    std::string help;
    std::variant<Slider, Options> control;
    std::string icon{};
    std::string_view sound = "cursor"; // of a change
};

// Changes its value as the touch asks.
void work_setting(Stage& stage, SettingRow& row, const Rect& area, const Touch& touch);
void draw_setting(Stage& stage, const SettingRow& row, const Rect& area, bool focused);

} // namespace gloam
