#pragma once

#include "core/time.hpp"
#include "stage/stage.hpp"

namespace gloam::campus {

// A few words in a bubble, which stay for as long as they take to read.
struct Speech {
    std::string_view text{};
    float age = 0;

    [[nodiscard]] float length() const;
    [[nodiscard]] bool is_over() const { return text.empty() || age >= length(); }
};

// Its tail points down at `tip`, and it keeps within `room`. The canvas is drawing on the screen.
void draw_speech(Stage& stage, const Speech& speech, Vec2 tip, const Rect& room);

} // namespace gloam::campus
