#pragma once

#include "app/pages.hpp"
#include "match/map_watch.hpp"

namespace gloam {

// Keeps a local match on the latest save of the map that it was asked to be on.
class MapReloader {
public:
    explicit MapReloader(const OpenMatch& match);

    // Puts another screen in `match` if the map has been saved and can be played, and says so.
    bool follow(Stage& stage, OpenMatch& match);

    // That it has reloaded, for a moment; or why it can't, for as long as that lasts.
    void draw(Stage& stage) const;

private:
    std::optional<MapWatch> watch_;
    std::string error_;
    Seconds notice_left_{};
};

} // namespace gloam
