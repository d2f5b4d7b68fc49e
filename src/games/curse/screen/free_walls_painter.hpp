#pragma once

#include "games/curse/screen/shot.hpp"
#include "games/curse/screen/wall_art.hpp"

namespace gloam::curse {

// The walls that stand outside any building, and the doors that are in no building's front.
class FreeWallsPainter {
public:
    explicit FreeWallsPainter(const Land& land);

    void queue(Shot& shot);

private:
    void draw_free_wall(Shot& shot, Cell cell, float opacity) const;
    void draw_plain_wall(Shot& shot, Cell cell, float opacity) const;
    void draw_massive_wall(Shot& shot, Cell cell, float opacity) const;

    const Land* land_;
    std::vector<GateId> loose_doors_;
    std::vector<WallBuild> builds_; // by style
    Grid<float> wall_opacity_;
};

} // namespace gloam::curse
