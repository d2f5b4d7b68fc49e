#pragma once

#include "games/campus/screen/pages/backdrop.hpp"
#include "games/campus/screen/pages/page.hpp"
#include "ui/grid_cursor.hpp"

namespace gloam::campus {

// All the modes in which she reads and chooses.
class Pages {
public:
    // The Setup must outlive it.
    explicit Pages(const Setup& setup) : setup_(&setup) {}

    static bool handles(const Mode& mode);

    // Call once a tick.
    void take(const View& view);
    void pass_time(Seconds elapsed);

    // Her `choice`, if she makes one in this frame.
    std::optional<int> read(Stage& stage, const View& view);

    // Says whether it has one. If not, the page stands over the place where she is.
    bool draw_backdrop(Stage& stage, const View& view);
    void draw(Stage& stage, const View& view) const;

private:
    [[nodiscard]] Page page_for(Stage& stage, const View& view) const;

    const Setup* setup_;
    Backdrop backdrop_;
    GridCursor cursor_;
    std::size_t mode_ = 0;
    Ticks changed_{-1}; // when the page last did
    int focus_ = 0;
    float time_ = 0;
    float spoken_ = 0;
};

} // namespace gloam::campus
