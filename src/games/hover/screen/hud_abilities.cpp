#include "games/hover/screen/hud_abilities.hpp"

#include <fmt/core.h>

namespace gloam::hover {
namespace {

constexpr Seconds refusal_shown{0.45F};

struct AbilityDial {
    std::string_view emblem;
    Rgb colour{};
    float full = 1;
    bool is_ready = true;
    bool is_in_use = false;
    Seconds wait{};
    float flash = 0; // it has just become ready
};

AbilityDial cooldown_dial(std::string_view emblem, Rgb colour, const Spell& cooldown, Ticks now) {
    constexpr float flashes_for = 0.4F;
    const bool is_ready = !cooldown.is_on(now);
    const bool was_used = cooldown.until > no_ticks;
    return {.emblem = emblem,
            .colour = colour,
            .full = cooldown.part_gone(static_cast<float>(now.count())),
            .is_ready = is_ready,
            .wait = cooldown.until - now,
            .flash =
                is_ready && was_used ? smooth(flashes_for, 0, seconds(now - cooldown.until)) : 0};
}

std::array<AbilityDial, ability_count> dials_of(const Craft& craft, Ticks now, const Rules& rules) {
    AbilityDial spikes = cooldown_dial("spikes", neon::violet, craft.spikes_cooldown, now);
    if (craft.spikes.is_on(now)) {
        spikes.is_in_use = true;
        spikes.full = 1 - craft.spikes.part_gone(static_cast<float>(now.count()));
    }
    return {cooldown_dial("rocket", neon::pink, craft.rocket_cooldown, now), spikes,
            cooldown_dial("dash", neon::cyan, craft.dash_cooldown, now),
            AbilityDial{.emblem = "flame",
                        .colour = neon::amber,
                        .full = craft.fuel / rules.flame.fuel,
                        .is_ready = craft.is_flaming || craft.fuel >= rules.flame.every,
                        .is_in_use = craft.is_flaming}};
}

void draw_dial_face(Stage& stage, const AbilityDial& dial, Vec2 at) {
    constexpr Rgba waiting{0.42F, 0.44F, 0.6F, 0.6F};
    const float flash = stage.preferences.display.flashes ? dial.flash : 0;
    const float swell = 1 + 0.25F * dial.flash + (dial.is_in_use ? 0.15F : 0);
    draw_emblem(stage, "socket", 1, {.at = at});
    draw_emblem(stage, dial.emblem, 0.8F,
                {.at = at, .scale = Vec2(swell), .tint = dial.is_ready ? opaque(white) : waiting});
    if (dial.is_in_use || flash > 0)
        stage.glow(at, {52, 52}, faded(dial.colour, dial.is_in_use ? 0.5F : 0.8F * flash));
}

void draw_dial_rim(Stage& stage, const AbilityDial& dial, Vec2 at) {
    constexpr float top = -pi / 2;
    if (dial.full <= 0) return;
    const float end = top + full_turn * saturate(dial.full);
    const Rgba colour = opaque(glm::mix(dial.colour, white, dial.is_ready ? 0.15F : 0));
    stage.canvas.ring({at, {27, 27}, 1.5F, dial.is_ready ? 11.0F : 4.0F, top, end}, colour,
                      Blend::normal);
    stage.canvas.ring({at, {25, 25}, 1.5F, 1.5F, top, end}, colour, Blend::normal);
}

float draw_ability_control(Stage& stage, std::optional<Control> control, Vec2 left, float alpha) {
    return control ? draw_control(stage, *control, left, alpha) : draw_unbound(stage, left, alpha);
}

} // namespace

void AbilityDials::answer(const Craft& craft, const Input& input, Ticks now, const Rules& rules) {
    const auto dials = dials_of(craft, now + one_tick, rules);
    const std::array asked{input.rocket, input.spikes, input.dash.has_value(), input.flame};
    for (std::size_t i = 0; i < ability_count; ++i) {
        if (asked.at(i) && !dials.at(i).is_ready) refused_for_.at(i) = refusal_shown;
    }
}

void AbilityDials::advance(Seconds elapsed) {
    for (Seconds& left : refused_for_) left = std::max(left - elapsed, Seconds());
}

void AbilityDials::draw(Stage& stage, const HudFrame& frame, const Craft& craft, Ticks now,
                        const Rules& rules, const std::optional<AbilityControls>& controls) const {
    constexpr float pitch = 72;
    constexpr float to_control = 37;
    const Vec2 foot = frame.at({0.5F, 1});
    const HudPiece piece = frame.piece(foot);
    const auto dials = dials_of(craft, now, rules);

    // A long name on a key widens its place.
    std::array<float, ability_count> widths{};
    std::array<Vec2, ability_count> places{};
    float across = 0;
    for (std::size_t i = 0; i < ability_count; ++i) {
        if (controls) widths.at(i) = draw_ability_control(stage, controls->at(i), foot, 0);
        const float room = std::max(pitch, widths.at(i) + 4);
        const float shaking = refused_for_.at(i) / refusal_shown;
        places.at(i) = {across + room / 2 + 5 * shaking * std::sin(shaking * 20), 0};
        across += room;
    }
    for (Vec2& place : places) place += foot - Vec2(across / 2, controls ? 58 : 44);

    // Like is drawn with like, which saves batches.
    for (std::size_t i = 0; i < ability_count; ++i)
        draw_dial_face(stage, dials.at(i), places.at(i));
    for (std::size_t i = 0; i < ability_count; ++i) draw_dial_rim(stage, dials.at(i), places.at(i));
    for (std::size_t i = 0; i < ability_count; ++i) {
        const Vec2 at = places.at(i);
        if (const float cue = refused_for_.at(i) / refusal_shown; cue > 0) {
            stage.glow(at, {50, 50}, faded(rgb(0xff3050), 0.8F * cue));
            draw_emblem(stage, "refused", 1, {.at = at, .tint = faded(white, saturate(3 * cue))});
        } else if (const float wait = dials.at(i).wait.count(); wait > 0) {
            stage.text.draw(fmt::format("{:.1f}", std::ceil(wait * 10) / 10), at,
                            neon::letters(21));
        }
        if (controls)
            draw_ability_control(stage, controls->at(i), at + Vec2(-widths.at(i) / 2, to_control),
                                 1);
    }
}

} // namespace gloam::hover
