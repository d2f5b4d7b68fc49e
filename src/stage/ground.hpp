#pragma once

#include "stage/camera.hpp"
#include "stage/ground_painter.hpp"
#include "stage/stage.hpp"

namespace gloam {

// A map's ground, painted in chunks just ahead of the camera and forgotten behind it.
class Ground {
public:
    explicit Ground(GroundPlan plan) : plan_(std::move(plan)) {}
    Ground(const Ground&) = delete;
    Ground& operator=(const Ground&) = delete;

    void draw(Stage& stage, const Camera& camera);

private:
    static constexpr int chunk_tiles = 4;

    struct Chunk {
        Cell place{};
        Texture texture;
    };

    Chunk* find(Cell place);
    Chunk& paint(Stage& stage, Cell place);

    GroundPlan plan_;
    std::optional<GroundPainter> painter_;
    float density_ = 0;
    std::vector<Chunk> chunks_;
};

} // namespace gloam
