#include "games/hover/screen/world_painter.hpp"

#include "games/hover/screen/arena_painter.hpp"
#include "games/hover/screen/craft_labels.hpp"
#include "games/hover/screen/craft_painter.hpp"
#include "games/hover/screen/weapons_painter.hpp"
#include "games/hover/screen/weather.hpp"
#include "stage/scenery.hpp"

namespace gloam::hover {
namespace {

Rgb ambient_on(const Stage& stage, const Arena& arena) {
    return arena.sky.ambient * ambient_gain(stage.preferences.display.brightness);
}

} // namespace

WorldPainter::WorldPainter(const Setup& setup, View first)
    : setup_(&setup), arena_(std::make_unique<ArenaPainter>(setup)) {
    cut_to(std::move(first));
}

WorldPainter::~WorldPainter() = default;

void WorldPainter::cut_to(View view) {
    fleet_ = std::make_unique<Fleet>();
    effects_ = std::make_unique<Effects>(*setup_);
    view_ = std::move(view);
    fleet_->take(view_);
    step_ = 0;
}

void WorldPainter::load(Stage& stage, std::span<const Pane> panes) {
    const Scenery scenery(stage);
    fit(stage, panes);
    arena_->load(stage, art_scale_);
    for (const Entrant& entrant : setup_->seats) {
        const CraftArt loaded(stage.art, setup_->liveries, entrant.livery,
                              art_scale_ * drawn_size(setup_->rules.craft));
    }
}

void WorldPainter::take(View view) {
    constexpr float longest_step = 4;
    // While a match runs ahead there are no frames, and effects would pile up.
    constexpr int most_ticks_a_frame = 16;
    if (++taken_since_frame_ > most_ticks_a_frame) pass(Seconds{tick_seconds});
    step_ = std::clamp(view.now() - view_.now(), 0.0F, longest_step);
    view_ = std::move(view);
    fleet_->take(view_);
    effects_->take(view_);
    for (const Event& event : view_.events) {
        const auto* deed = std::get_if<Deed>(&event);
        if (deed != nullptr && deed->kind == Deed::Kind::hit_bumper)
            arena_->strike_bumper(deed->at, time_.count());
    }
}

void WorldPainter::advance(Seconds elapsed, float between, float speed) {
    taken_since_frame_ = 0;
    // The last View stands for good, and mustn't be neared again in every tick.
    between_ = view_.outcome ? 1 : between;
    pass(elapsed * speed);
}

void WorldPainter::pass(Seconds time) {
    time_ += time;
    effects_->advance(time);
}

Motion WorldPainter::motion_of(Seat seat) const { return fleet_->motion_of(seat, now()); }

void WorldPainter::fit(Stage& stage, std::span<const Pane> panes) {
    if (panes.empty()) return;
    art_scale_ = 0;
    for (const Pane& pane : panes) art_scale_ = std::max(art_scale_, pane.camera.art_scale());
    arena_->fit(stage, art_scale_, ambient_on(stage, setup_->arena));
}

Shot WorldPainter::shot_of(Stage& stage, const Pane& pane) const {
    return {.stage = stage,
            .setup = *setup_,
            .view = view_,
            .pane = pane,
            .visible = pane.camera.visible(),
            .art_scale = art_scale_,
            .now = now(),
            .time = time_.count(),
            .ambient = ambient_on(stage, setup_->arena)};
}

void WorldPainter::draw(Stage& stage, std::span<const Pane> panes) {
    Scenery scenery(stage);
    fit(stage, panes);
    std::vector<Pane> shaken(panes.begin(), panes.end());
    for (Pane& pane : shaken) {
        pane.camera.advance(time_);
        if (pane.viewer) pane.camera.shake(effects_->shaking(*pane.viewer));
        scenery.look_through(pane.camera);
        Shot shot = shot_of(stage, pane);
        draw_scenery(shot);
    }
    for (const Pane& pane : shaken) {
        scenery.show(pane.camera.area());
        if (!pane.labelled) continue;
        stage.canvas.clip(pane.camera.area());
        Shot shot = shot_of(stage, pane);
        draw_craft_labels(shot, *fleet_, effects_->points());
    }
}

// The arena's own light is in the backdrop. All light that moves is added over it.
void WorldPainter::draw_scenery(Shot& shot) {
    constexpr float longest_trail = 12; // tiles
    std::vector<CraftPainter> painters;
    for (const Craft& craft : view_.craft) {
        if (craft.has_left || !shot.shows(craft.motion.at, longest_trail)) continue;
        painters.emplace_back(shot, *fleet_, craft, arena_->lamplight_at(craft.motion.at));
    }
    arena_->draw_backdrop(shot);
    effects_->draw_marks(shot);
    for (const CraftPainter& craft : painters) craft.draw_shadow();
    for (const CraftPainter& craft : painters) craft.draw_trails();
    for (const CraftPainter& craft : painters) craft.draw_light_on_floor();
    draw_flames(shot);
    for (const CraftPainter& craft : painters) craft.draw_jets();

    arena_->queue_props(shot);
    for (const CraftPainter& craft : painters) {
        shot.upright.add(craft.place().y, [&craft] { craft.draw_body(); });
        arena_->queue_walls_before(shot, craft.place());
    }
    shot.upright.draw_all();
    for (const CraftPainter& craft : painters) craft.draw_through_wall();

    draw_rockets(shot);
    effects_->draw_particles(shot);
    for (const CraftPainter& craft : painters) craft.draw_auras();
    arena_->draw_halos(shot);
    draw_weather(shot);
}

} // namespace gloam::hover
