#pragma once

#include "stage/camera.hpp"
#include "stage/ground_painter.hpp"
#include "stage/mosaic.hpp"
#include "stage/stage.hpp"

namespace gloam {

// A map's ground, painted in pieces just ahead of the camera and forgotten behind it.
class Ground {
public:
    explicit Ground(GroundPlan plan) : plan_(std::move(plan)) {}
    Ground(const Ground&) = delete;
    Ground& operator=(const Ground&) = delete;

    void draw(Stage& stage, const Camera& camera);

private:
    GroundPlan plan_;
    std::optional<GroundPainter> painter_;
    std::optional<Mosaic> mosaic_;
};

} // namespace gloam
