#include "games/possess/screen/hud_clock.hpp"

#include "core/text.hpp"
#include "games/possess/screen/portrait.hpp"
#include "stage/camera.hpp"
#include "stage/hud_piece.hpp"

#include <fmt/core.h>

namespace gloam::possess {
namespace {

constexpr Vec2 face_medal{372, 56};
constexpr Vec2 seconds_medal{908, 56};
constexpr Rect long_bar{{404, 22}, {876, 60}};
constexpr Rect resting_bar{{404, 64}, {668, 90}};
constexpr Rect rate_plate{{716, 64}, {876, 90}};
constexpr float bar_rim = 5.5F;
constexpr float under_medal = 8; // of each end of a bar

constexpr TextStyle bar_words{.size = 18, .colour = opaque(theme::bright)};

// The bars' troughs begin where the medals end, so that their last points can be seen.
Rect visible_part(const Rect& bar) {
    return {bar.min + Vec2(under_medal, 0), bar.max - Vec2(under_medal, 0)};
}

Rect stretch_of(const Rect& bar, float from, float to) {
    const Rect trough = visible_part(bar).grown(-bar_rim);
    const auto across = [&](float part) {
        return glm::mix(trough.min.x, trough.max.x, saturate(part));
    };
    return {{across(from), trough.min.y}, {across(to), trough.max.y}};
}

std::string pool_text(const Pool& pool) {
    return fmt::format("{} / {}", points_of(pool.health), points_of(pool.most));
}

// Hatching, so that it reads without its colour.
void draw_cost(Stage& stage, const Rect& bar, const Pool& pool, float cost) {
    constexpr float stripe = 2;
    constexpr float pitch = 5;
    if (cost <= 0) return;
    const Rect part = stretch_of(bar, (pool.health - cost) / pool.most, pool.part());
    stage.canvas.fill(part, faded(cost >= pool.health ? gauge::peril : theme::bright, 0.55F));
    for (int i = 0; pitch * static_cast<float>(i) < part.size().x; ++i) {
        const float x = part.min.x + pitch * static_cast<float>(i);
        stage.canvas.fill({{x, part.min.y}, {std::min(x + stripe, part.max.x), part.max.y}},
                          faded(ink, i == 0 ? 0.9F : 0.4F));
    }
}

// It hangs over the stretch of the bar that her special would take.
void draw_cost_tag(Stage& stage, const Pool& pool, const Ability& special) {
    constexpr Vec2 to_icon{-15, -10};
    constexpr Vec2 to_words{-2, -10};
    const Rect part = stretch_of(long_bar, (pool.health - special.cost) / pool.most, pool.part());
    const Vec2 at{std::max(part.centre().x, long_bar.min.x + 4 * under_medal), long_bar.min.y};
    const bool is_fatal = special.cost >= pool.health;
    draw_icon(stage, is_fatal ? "possess/art/hud/skull" : move_art(special.move), at + to_icon,
              0.44F);
    stage.text.draw(fmt::format("−{:.0f}", special.cost), at + to_words,
                    theme::coloured(theme::aligned(theme::small, Align::left),
                                    is_fatal ? theme::alarm : theme::bright));
}

void draw_stage_marks(Stage& stage, const HealthRules& health) {
    for (const auto& [part, art] : {std::pair(health.worn_at, "possess/art/hud/mark_worn"),
                                    std::pair(health.failing_at, "possess/art/hud/mark_failing")}) {
        draw_icon(stage, art, stretch_of(long_bar, part, part).centre(), 1);
    }
}

// Arrowheads run down the bar that is draining.
void draw_flow(Stage& stage, const Rect& filled, float flow) {
    constexpr float pitch = 30;
    constexpr float fade = 20;
    const Sprite& arrowhead = stage.art.sprite("possess/art/hud/flow");
    for (int i = 0; pitch * (static_cast<float>(i) + flow) < filled.size().x; ++i) {
        const float x = filled.max.x - pitch * (static_cast<float>(i) + flow);
        const float inside = std::min(x - filled.min.x, filled.max.x - x);
        stage.canvas.draw(arrowhead, {.at = {x, filled.centre().y},
                                      .tint = faded(white, 0.3F * smooth(fade / 4, fade, inside))});
    }
}

void draw_resting(Stage& stage, const View& view) {
    constexpr Vec2 to_rest_sign{26, 0};
    constexpr Vec2 to_words{38, 0};
    const Vec2 left{resting_bar.min.x, resting_bar.centre().y};
    const TextStyle words =
        theme::coloured(theme::aligned(theme::small, Align::left), theme::bright);
    if (!view.clock.host) {
        draw_bar(stage, {.area = visible_part(resting_bar), .full = 0, .notches = 0});
        stage.text.draw("No host", resting_bar.centre(),
                        theme::coloured(theme::small, theme::muted));
        return;
    }
    const Pool& witch = view.clock.witch;
    draw_bar(stage,
             {visible_part(resting_bar), witch.part(), 0, gauge::witch, gauge::witch_deep, 0});
    draw_cost(stage, resting_bar, witch, view.possession.cost);
    draw_icon(stage, "possess/art/hud/resting", left + to_rest_sign, 1);
    stage.text.draw("Witch  " + pool_text(witch), left + to_words, words);
}

void draw_rate(Stage& stage, const Clock& clock) {
    draw_bar(stage, {.area = visible_part(rate_plate), .full = 0, .notches = 0});
    stage.text.draw(fmt::format("−{:.{}f} a second", clock.rate, clock.rate < 1 ? 2 : 1),
                    rate_plate.centre(), theme::coloured(theme::small, theme::gold));
}

std::string body_text(const Rules& rules, const View& view) {
    const std::string& title = rules.kinds[view.her().kind].title;
    return view.clock.host ? fmt::format("{}, {}", title, name_of(view.her().decay)) : title;
}

} // namespace

void ClockPiece::advance(const View& view, Seconds elapsed) {
    constexpr float slowest_beat = 0.8F;
    constexpr float fastest_beat = 2.6F; // under the three a second at which flashes do harm
    settle(view, elapsed);
    if (view.outcome) return;
    const float beats = glm::mix(slowest_beat, fastest_beat, peril_of(view.clock));
    phase_ = glm::fract(phase_ + beats * elapsed.count());
}

void ClockPiece::settle(const View& view, Seconds elapsed) {
    constexpr Seconds catching_up{0.9F};
    const float part = view.clock.draining().part();
    if (std::exchange(body_, view.her().tag) != view.her().tag) lost_ = part;
    lost_ = std::max(part, eased(lost_, part, elapsed, catching_up));
}

void ClockPiece::draw(Stage& stage, const Rules& rules, const View& view, float scale) const {
    const HudPiece piece(stage, anchor::top, {}, scale);
    draw_resting(stage, view);
    draw_rate(stage, view.clock);
    draw_draining(stage, rules, view);
    draw_icon(stage, "possess/art/hud/medal", face_medal, 1);
    draw_portrait(stage, {view.her().kind, view.her().decay}, face_medal + under_hat, face_radius);
    draw_seconds(stage, view.clock);
}

void ClockPiece::draw_draining(Stage& stage, const Rules& rules, const View& view) const {
    constexpr float margin = 10;
    constexpr float shield_height = 4;
    constexpr float words_cross_at = 0.5F;
    const Clock& clock = view.clock;
    const Pool& pool = clock.draining();
    const Rect trough = stretch_of(long_bar, 0, 1);
    stage.glow(long_bar.centre(), long_bar.size() * Vec2(0.7F, 1.6F),
               faded(gauge::peril, peril_of(clock) * (0.3F + 0.5F * throb(stage, phase_))));
    draw_bar(stage,
             {visible_part(long_bar), pool.part(), lost_, clock.host ? gauge::host : gauge::witch,
              clock.host ? gauge::host_deep : gauge::witch_deep, 0});
    draw_flow(stage, stretch_of(long_bar, 0, pool.part()), phase_);
    if (clock.host) {
        draw_cost(stage, long_bar, pool, view.special.cost);
        const Rect basic =
            stretch_of(long_bar, pool.part() - view.basic.cost / pool.most, pool.part());
        stage.canvas.fill(basic, opaque(theme::bright));
        draw_stage_marks(stage, rules.health);
        draw_cost_tag(stage, pool, view.special);
    } else {
        draw_cost(stage, long_bar, pool, view.possession.cost);
    }
    std::string words = body_text(rules, view) + "  " + pool_text(pool);
    if (clock.shield > 0) {
        const Rect ward = stretch_of(long_bar, 0, clock.shield / pool.most);
        stage.canvas.fill({{ward.min.x, ward.max.y - shield_height}, ward.max}, opaque(white),
                          opaque(theme::ghostly));
        words += fmt::format("  +{}", points_of(clock.shield));
    }
    // The words keep off the end of the pool, which is what she watches.
    const bool is_low = pool.part() < words_cross_at;
    stage.text.draw(words,
                    {is_low ? trough.max.x - margin : trough.min.x + margin, trough.centre().y},
                    theme::no_wider(theme::aligned(bar_words, is_low ? Align::right : Align::left),
                                    trough.size().x / 2));
}

// A dial that empties with the pool, round its seconds.
void ClockPiece::draw_seconds(Stage& stage, const Clock& clock) const {
    constexpr float dial_radius = 33;
    constexpr float dial_width = 3.5F;
    constexpr int minutes_from = 100;
    constexpr Vec2 to_number{0, -5};
    constexpr Vec2 to_unit{0, 17};
    constexpr Vec2 to_badge{36, 28};
    const float peril = peril_of(clock);
    const Rgb colour = peril > 0 ? theme::alarm : theme::bright;
    const int left = points_of(clock.left.count());
    stage.glow(seconds_medal, Vec2(3 * dial_radius),
               faded(gauge::peril, peril * throb(stage, phase_)));
    draw_icon(stage, "possess/art/hud/medal", seconds_medal, 1);
    stage.canvas.ring({seconds_medal, Vec2(dial_radius), dial_width, dial_width, -pi / 2,
                       -pi / 2 + full_turn * saturate(clock.draining().part())},
                      opaque(clock.host ? gauge::host : gauge::witch));
    const bool in_minutes = left >= minutes_from;
    stage.text.draw(in_minutes ? clock_text(left) : std::to_string(left), seconds_medal + to_number,
                    {.size = in_minutes ? 26.0F : 36.0F, .colour = opaque(colour)});
    stage.text.draw(in_minutes ? "left" : "s left", seconds_medal + to_unit,
                    {.size = 13, .colour = opaque(colour)});
    draw_icon(stage, peril > 0 ? "common/art/warning" : "possess/art/hud/hourglass",
              seconds_medal + to_badge, peril > 0 ? 1 : 0.7F);
}

} // namespace gloam::possess
