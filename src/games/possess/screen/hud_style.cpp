#include "games/possess/screen/hud_style.hpp"

#include <fmt/core.h>

namespace gloam::possess {

float peril_of(const Clock& clock) {
    constexpr Seconds host_warning{15};
    constexpr Seconds own_warning{60};
    constexpr float low = 0.3F; // she can have time left, and yet be one blow from the end
    return saturate(1 - std::min(clock.left / (clock.host ? host_warning : own_warning),
                                 clock.draining().part() / low));
}

int points_of(float health) { return static_cast<int>(std::ceil(std::max(health, 0.0F))); }

float throb(const Stage& stage, float phase) {
    return stage.preferences.display.flashes ? (1 + std::sin(phase * full_turn)) / 2 : 1;
}

float making_way(const Stage& stage, float distance) {
    constexpr float crowded_from = 1.08F;
    const float size = stage.preferences.display.interface_size;
    return size > crowded_from ? distance * size : 0;
}

// Only a rules file can give her a boss's move, and those have no pictures of their own.
std::string move_art(Move move) {
    return move > Move::teleport ? "possess/art/hud/skull"
                                 : fmt::format("possess/art/moves/{}", name_of(move));
}

std::string upgrade_art(const Rules& rules, Id<Upgrade> upgrade) {
    return "possess/art/upgrades/" + rules.upgrades.name(upgrade);
}

void draw_slot(Stage& stage, Vec2 at, float scale, bool is_lit) {
    draw_icon(stage, is_lit ? "possess/art/hud/slot_lit" : "possess/art/hud/slot", at, scale);
}

void draw_held(Stage& stage, const Rules& rules, const Held* held, Vec2 at, float scale,
               bool is_lit) {
    constexpr float icon_scale = 0.52F;
    constexpr Vec2 to_count{27, 20};
    draw_slot(stage, at, scale, is_lit);
    if (held == nullptr) return;
    draw_icon(stage, upgrade_art(rules, held->upgrade), at, icon_scale * scale);
    if (held->stacks == 1) return;
    stage.text.draw(fmt::format("×{}", held->stacks), at + to_count * scale,
                    {.size = 17, .colour = opaque(theme::gold), .align = Align::right});
}

void draw_key(Stage& stage, const Action& action, Vec2 centre, float alpha) {
    const auto controls = action.controls(stage.devices, stage.devices.prefers_pad());
    const auto draw = [&](Vec2 left, float strength) {
        return controls.empty() ? draw_unbound(stage, left, strength)
                                : draw_control(stage, controls.front(), left, strength);
    };
    draw(centre - Vec2(draw(centre, 0) / 2, 0), alpha);
}

} // namespace gloam::possess
