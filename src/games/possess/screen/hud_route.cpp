#include "games/possess/screen/hud_route.hpp"

#include "core/text.hpp"
#include "games/possess/screen/hud_clock.hpp"
#include "stage/hud_piece.hpp"

#include <fmt/core.h>

namespace gloam::possess {
namespace {

constexpr Rect route_panel{{1030, 12}, {1268, 106}};

void draw_rooms(Stage& stage, const Whereabouts& where) {
    constexpr float widest_pitch = 32;
    constexpr float margin = 34;
    constexpr float thread = 1;
    const Vec2 middle = route_panel.centre() + Vec2(0, 1);
    const float steps = static_cast<float>(std::max(where.rooms - 1, 1));
    const float pitch = std::min(widest_pitch, (route_panel.size().x - 2 * margin) / steps);
    const float width = pitch * static_cast<float>(where.rooms - 1);
    stage.canvas.fill(Rect::around(middle, {width, 2 * thread}), faded(theme::trim, 0.5F));
    for (int room = 0; room < where.rooms; ++room) {
        const Vec2 at = middle + Vec2(pitch * static_cast<float>(room) - width / 2, 0);
        if (room == where.number) {
            stage.glow(at, Vec2(widest_pitch), faded(gauge::host, 0.5F));
            draw_icon(stage, "possess/art/hud/hat", at, 0.55F);
        } else if (room + 1 == where.rooms) {
            draw_icon(stage, "possess/art/hud/skull", at, 0.48F);
        } else {
            draw_icon(stage, room < where.number ? "common/art/diamond" : "possess/art/hud/room",
                      at, 1);
        }
    }
}

std::string room_status(const View& view) {
    if (view.where.doors_open) return "The way is open";
    if (view.boss() != nullptr) return "Beat its master";
    const int waves = view.where.waves_left;
    const std::size_t foes = view.figures.size() - 1 + view.arrivals.size();
    if (waves == 0) return fmt::format("{} left", foes);
    const std::string_view unit = waves == 1 ? "wave" : "waves";
    if (foes == 0) return fmt::format("{} {} to come", waves, unit);
    return fmt::format("{} left, {} more {}", foes, waves, unit);
}

} // namespace

std::string_view level_numeral(int level) {
    return std::to_array<std::string_view>({"I", "II", "III"}).at(level);
}

void draw_route(Stage& stage, const Rules& rules, const View& view) {
    constexpr Vec2 to_line{0, 25};
    constexpr float margin = 22;
    constexpr float time_width = 44;
    const HudPiece piece(stage, anchor::top_right, {0, making_way(stage, ClockPiece::height)});
    const Vec2 middle = route_panel.centre();
    const float width = route_panel.size().x - 2 * margin;
    draw_panel(stage, route_panel, 0.92F);
    stage.text.draw(fmt::format("{}  {}", level_numeral(view.where.level),
                                rules.levels[view.where.level].title),
                    middle - to_line,
                    theme::no_wider(theme::coloured(theme::body, theme::gold), width - margin));
    draw_rooms(stage, view.where);
    const Vec2 to_end{width / 2 - margin / 4, 0};
    const Rgb colour = view.where.doors_open ? theme::assent : theme::parchment;
    stage.text.draw(
        room_status(view), middle + to_line - to_end,
        theme::no_wider(theme::coloured(theme::aligned(theme::small, Align::left), colour),
                        2 * to_end.x - time_width));
    stage.text.draw(clock_text(view.time.count() / ticks_a_second), middle + to_line + to_end,
                    theme::coloured(theme::aligned(theme::small, Align::right), theme::muted));
}

void draw_boss_bar(Stage& stage, const Rules& rules, const Figure& boss, float lost) {
    constexpr Rect bar{{400, 672}, {880, 700}};
    constexpr Vec2 name{640, 656};
    constexpr float rim = 5.5F;
    constexpr float abilities_height = 100;
    constexpr Rgb ember = rgb(0xffb060);
    constexpr Rgb ember_deep = rgb(0xb8402c);
    const HudPiece piece(stage, anchor::bottom, {0, -making_way(stage, abilities_height)});
    const KindRules& kind = rules.kinds[boss.kind];
    draw_bar(stage, {bar, boss.pool.part(), lost, ember, ember_deep, 0});
    for (const Phase& phase : kind.phases) {
        if (phase.below >= 1) continue;
        const float x = glm::mix(bar.min.x + rim, bar.max.x - rim, phase.below);
        stage.canvas.fill({{x - 1, bar.min.y + rim}, {x + 1, bar.max.y - rim}}, faded(ink, 0.8F));
        draw_icon(stage, "common/art/diamond", {x, bar.max.y - 1}, 0.8F);
    }
    draw_icon(stage, "possess/art/hud/skull", {bar.min.x - 2 * rim, bar.centre().y}, 0.85F);
    stage.text.draw(kind.title, name, {.size = 22, .colour = opaque(theme::gold)});
}

} // namespace gloam::possess
