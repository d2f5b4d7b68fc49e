#include "stage/ground.hpp"

namespace gloam {

void Ground::draw(Stage& stage, const Camera& camera) {
    constexpr int piece_tiles = 4;
    constexpr std::size_t most_pieces = 130;
    constexpr float painted_ahead = 3; // tiles
    const auto pixels_a_tile =
        static_cast<int>(std::lround(art_pixels_a_tile * camera.art_scale() * stage.art.density()));
    if (!painter_ || !mosaic_ || painter_->pixels_a_tile() != pixels_a_tile) {
        GroundPainter& painter = painter_.emplace(plan_, pixels_a_tile);
        Album& album = album_.emplace(pixels_a_tile);
        mosaic_.emplace(stage.window, piece_tiles, most_pieces, [&, this](Cell first) {
            Image piece = painter.paint(first, piece_tiles);
            if (finish_) finish_(piece, first, painter.pixels_a_tile(), album);
            return piece;
        });
    }
    const Rect visible = camera.visible();
    // The canvas rounds to whole pixels, which may bring a little more into view.
    mosaic_->draw(stage.canvas, visible.grown(0.1F),
                  camera.projection().unit * stage.canvas.pixels_a_unit());
    // One a frame keeps ahead of any runner, and never makes a frame late.
    mosaic_->prepare(visible.grown(painted_ahead), 1);
}

} // namespace gloam
