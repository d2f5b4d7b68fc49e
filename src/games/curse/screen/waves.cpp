#include "games/curse/screen/waves.hpp"

#include "games/curse/screen/noises.hpp"
#include "stage/hud_piece.hpp"
#include "ui/widgets.hpp"

namespace gloam::curse {
namespace {

// Signs keep clear of the meters above and the slots below.
Rect sign_area_at(float interface_size) {
    return {Vec2(34, 130) * interface_size, screen_size - Vec2(34, 120) * interface_size};
}

// A louder noise makes a wider wave, though never one as wide as it carries.
float wave_radius(const Noise& noise) {
    return noise.kind == Noise::Kind::heartbeat ? 2.4F : std::min(0.7F + 0.17F * noise.range, 4.0F);
}

} // namespace

void Waves::take(const View& view) {
    for (const Event& event : view.events) {
        const auto* noise = std::get_if<Noise>(&event);
        if (noise == nullptr) continue;
        waves_.push_back(
            {*noise, noise->mine == view.self.seat && within(noise->at, view.self.body.at, 1)});
    }
}

void Waves::advance(Seconds elapsed) {
    for (Wave& wave : waves_) wave.age += elapsed;
    std::erase_if(waves_, [](const Wave& wave) { return wave.age >= wave.noise.life; });
}

void Waves::draw_rings(Shot& shot) const {
    constexpr Vec2 flattened{1, 0.66F};
    constexpr float ring_lag = 0.2F;
    for (const Wave& wave : waves_) {
        const float radius = wave_radius(wave.noise);
        if (!shot.visible.grown(radius).contains(wave.noise.at)) continue;
        const int rings = wave.own ? 1 : 2 + static_cast<int>(wave.noise.kind != Noise::Kind::step);
        for (int i = 0; i < rings; ++i) {
            const float part = wave.part() - ring_lag * static_cast<float>(i);
            if (part <= 0) break;
            const float spread = radius * (1 - squared(1 - part));
            const float alpha = (wave.own ? 0.3F : 0.85F) * smooth(1, 0.25F, wave.part());
            shot.stage.canvas.ring(
                {wave.noise.at, flattened * spread, 0.045F, std::min(0.35F, 0.4F * spread)},
                faded(look_of(wave.noise.kind).colour, alpha));
        }
    }
}

void Waves::draw_signs(Shot& shot, const Projection& lens) const {
    constexpr float sign_size = 0.62F;
    constexpr float to_arc = 19;
    const Rect sign_area = sign_area_at(shot.stage.preferences.display.interface_size);
    const auto is_beside_a_witch = [&](Vec2 place) {
        return std::ranges::any_of(shot.witches,
                                   [&](Vec2 feet) { return within(feet, place, 2.2F); });
    };
    for (const Wave& wave : waves_) {
        const Vec2 place = lens.to_screen(wave.noise.at);
        const bool on_screen = whole_screen.contains(place);
        // Where she sees who made it, or sees everything, the rings say enough.
        if (wave.own || !shot.view.self.is_alive() || is_beside_a_witch(wave.noise.at)) continue;
        const NoiseLook look = look_of(wave.noise.kind);
        const float alpha = smooth(1, 0.4F, wave.part());
        const Vec2 outward = place - sign_area.centre();
        const Vec2 room = sign_area.size() / 2.0F / glm::max(glm::abs(outward), 1.0F);
        const Vec2 at = on_screen ? place : sign_area.centre() + outward * std::min(room.x, room.y);
        const HudPiece piece(shot.stage, at);
        if (!on_screen) {
            const float angle = angle_of(outward);
            shot.stage.blot(at, Vec2(to_arc + 8), faded(ink, 0.6F * alpha));
            shot.stage.canvas.ring(
                {at, Vec2(to_arc + 14 * wave.part()), 2, 7, angle - 0.8F, angle + 0.8F},
                faded(look.colour, alpha));
        }
        draw_icon(shot.stage, "curse/art/hud/wave_" + std::string(look.icon), at,
                  on_screen ? sign_size : 1.3F * sign_size, faded(look.colour, 0.9F * alpha));
    }
}

} // namespace gloam::curse
