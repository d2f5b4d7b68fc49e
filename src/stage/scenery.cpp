#include "stage/scenery.hpp"

namespace gloam {
namespace {

// In pixels to a unit. At steps of an eighth, a tile of 40 units is a whole number of them.
float scenery_density(const Detail& detail, float window) {
    constexpr float least = 0.5F;
    // Enlarging it costs about a third of what drawing it at full size does.
    constexpr float worth_enlarging = 0.7F;
    if (detail.most_lines == 0) return window;
    const float wanted = std::min(window * detail.resolution, detail.most_lines / screen_size.y);
    const float density = std::max(least, std::round(wanted * 8) / 8);
    return density <= worth_enlarging * window ? density : window;
}

} // namespace

Detail detail_at(Quality quality) {
    switch (quality) {
    case Quality::low:
        return {
            .resolution = 0.5F, .most_lines = 540, .particles = 0.3F, .weather = 0, .halos = false};
    case Quality::medium:
        return {.resolution = 0.625F, .most_lines = 720, .particles = 0.6F, .weather = 0.5F};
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
    // Whole pixels are crisper than smoothed ones, and cheaper.
    target->set_smooth(std::fmod(window, density) != 0);
    stage.canvas.flush();
    stage.window.draw_on(&*target);
    stage.canvas.refit({{}, density, density});
    stage.art.use_density(density);
    is_small_ = true;
}

Scenery::~Scenery() { leave(); }

void Scenery::look_through(Camera& camera) {
    camera.may_shake = stage_->preferences.display.shake;
    stage_->canvas.clip(camera.area());
    stage_->canvas.project(camera.projection());
}

void Scenery::show(const Rect& area) {
    leave();
    const auto& target = stage_->small_scenery;
    if (!target) return;
    const Sprite part{&*target, {area.min / screen_size, area.max / screen_size}, {}};
    stage_->canvas.stretch(part, area, opaque(white), Blend::replace);
    stage_->canvas.flush();
}

void Scenery::leave() {
    stage_->canvas.clip();
    stage_->canvas.refit(stage_->canvas.window_fit());
    if (!std::exchange(is_small_, false)) return;
    stage_->window.draw_on(nullptr);
    stage_->art.use_density(stage_->art.window_density());
}

} // namespace gloam
