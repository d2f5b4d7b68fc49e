#pragma once

#include "ui/widgets.hpp"

namespace gloam {

// What a game tells a newcomer: its idea in a few lines, and its controls.
struct ControlsCard {
    struct Tip {
        std::string icon;
        std::string title;
        std::string text;
    };
    struct Row {
        std::string title;
        std::vector<const Action*> actions{};
        std::string desk_words{}; // for what isn't a button, such as "Mouse"
        std::string pad_words{};
        std::vector<const Action*> second_layout{}; // in a game where two may share the keyboard
    };

    std::vector<Tip> tips;
    std::vector<Row> rows;
};

void draw_controls_card(Stage& stage, std::string_view title, const ControlsCard& card);

} // namespace gloam
