#include "stage/hud_piece.hpp"

namespace gloam {
namespace {

Projection fit_of_piece(const Projection& window, float size, Vec2 anchor, Vec2 shift) {
    return {window.to_screen(anchor * (1 - size) + shift), window.unit * size, window.unit * size};
}

} // namespace

HudPiece::HudPiece(Stage& stage, Vec2 anchor, Vec2 shift, float scale)
    : stage_(&stage),
      fit_before_(stage.canvas.refit(fit_of_piece(stage.canvas.window_fit(),
                                                  stage.preferences.display.interface_size * scale,
                                                  anchor, shift))),
      density_before_(stage.art.use_density(stage.art.window_density() *
                                            stage.preferences.display.interface_size * scale)) {}

HudPiece::~HudPiece() {
    stage_->canvas.refit(fit_before_);
    stage_->art.use_density(density_before_);
}

} // namespace gloam
