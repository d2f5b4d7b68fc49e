#include "stage/scenery.hpp"

namespace gloam {
namespace {

// In pixels to a unit. Art is prepared in steps of a quarter, and lies pixel on pixel at those.
float scenery_density(const Detail& detail, float window) {
    constexpr float least = 0.5F;
    if (detail.most_lines == 0) return window;
    const float wanted = std::min(window * detail.resolution, detail.most_lines / screen_size.y);
    return std::max(least, std::floor(wanted * 4 + 0.1F) / 4);
}

} // namespace

Detail detail_at(Quality quality) {
    switch (quality) {
    case Quality::low:
        return {
            .resolution = 0.5F, .most_lines = 540, .particles = 0.3F, .weather = 0, .halos = false};
    case Quality::medium:
        return {.resolution = 0.75F, .most_lines = 720, .particles = 0.6F, .weather = 0.5F};
    default: return {};
    }
}

Scenery::Scenery(Stage& stage) : stage_(&stage) {
    const float window = stage.canvas.window_fit().unit;
    const float density = scenery_density(detail_at(stage.preferences.display.quality), window);
    std::optional<Texture>& target = stage.small_scenery;
    if (density >= window) {
        target.reset();
        return;
    }
    const Cell size = screen_size * density;
    if (!target || target->size() != size) target = stage.window.make_target(size);
    stage.canvas.flush();
    stage.window.draw_on(&*target);
    stage.canvas.refit({{}, density, density});
    stage.art.use_density(density);
    is_small_ = true;
}

Scenery::~Scenery() { leave(); }

void Scenery::look_through(Camera& camera) {
    camera.may_shake = stage_->preferences.display.shake;
    stage_->canvas.project(camera.projection());
}

void Scenery::show() {
    leave();
    if (const auto& target = stage_->small_scenery)
        stage_->canvas.stretch(*target, whole_screen, Blend::replace);
}

void Scenery::leave() {
    stage_->canvas.refit(stage_->canvas.window_fit());
    if (!std::exchange(is_small_, false)) return;
    stage_->canvas.flush();
    stage_->window.draw_on(nullptr);
    stage_->art.use_density(stage_->art.window_density());
}

} // namespace gloam
