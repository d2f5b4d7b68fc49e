#pragma once

#include "games/curse/view/view.hpp"
#include "stage/stage.hpp"

namespace gloam::curse {

// The match's story as a chart: a line of life for each witch, marked with her turns under the
// curse and her kills. The lines come out one by one, from the first to fall up to the winner.
class Results {
public:
    // The View must be of a match that is over.
    Results(const Setup& setup, View last);

    // Says whether all of it is out by `time`.
    bool draw(Stage& stage, const Rect& area, Seconds time);

private:
    struct Chart {
        Rect rows; // from the winner's top to the last one's bottom
        float pitch = 0;
        float from = 0; // the x of the match's start, and of its end
        float to = 0;
    };

    [[nodiscard]] float x_at(const Chart& chart, Ticks when) const;
    [[nodiscard]] float y_of(const Chart& chart, Seat player) const;
    void draw_axis(Stage& stage, const Chart& chart) const;
    void draw_row(Stage& stage, const Chart& chart, const Standing& standing, float alpha) const;
    void draw_life(Stage& stage, const Chart& chart, const Standing& standing, float alpha) const;

    const Setup* setup_;
    View view_;
    std::vector<Standing> standings_;
    std::size_t rows_out_ = 0;
};

} // namespace gloam::curse
