#pragma once

#include "games/campus/view/view.hpp"
#include "stage/stage.hpp"

#include <deque>

namespace gloam::campus {

// The lines of the story that come over her walkie-talkie, one at a time, while she plays on.
class Radio {
public:
    void take(const View& view);
    void pass_time(Seconds elapsed);
    void draw(Stage& stage, Student her) const;

    [[nodiscard]] const Line* on_air() const { return lines_.empty() ? nullptr : &lines_.front(); }

private:
    std::deque<Line> lines_;
    float age_ = 0;  // of the first
    float left_ = 0; // likewise
};

} // namespace gloam::campus
