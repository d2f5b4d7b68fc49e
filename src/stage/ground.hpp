#pragma once

#include "stage/camera.hpp"
#include "stage/ground_painter.hpp"
#include "stage/mosaic.hpp"
#include "stage/stage.hpp"

namespace gloam {

// A map's ground, painted in pieces just ahead of the camera and forgotten behind it.
class Ground {
public:
    // Paints more over a piece, such as walls. The Album is at the piece's own density.
    using Finish = std::function<void(Image& piece, Cell first_tile, int pixels_a_tile, Album&)>;

    explicit Ground(GroundPlan plan, Finish finish = {})
        : plan_(std::move(plan)), finish_(std::move(finish)) {}
    Ground(const Ground&) = delete;
    Ground& operator=(const Ground&) = delete;

    void draw(Stage& stage, const Camera& camera);

private:
    GroundPlan plan_;
    Finish finish_;
    std::optional<Album> album_;
    std::optional<GroundPainter> painter_;
    std::optional<Mosaic> mosaic_;
};

} // namespace gloam
