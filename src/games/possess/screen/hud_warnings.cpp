#include "games/possess/screen/hud_warnings.hpp"

#include "games/possess/screen/controls.hpp"
#include "stage/hud_piece.hpp"

#include <fmt/core.h>

namespace gloam::possess {

Warning warning_of(const Clock& clock) {
    constexpr Seconds counted_from{5};
    constexpr float words_from = 0.4F;
    const float peril = peril_of(clock);
    if (clock.left <= counted_from) return Warning::countdown;
    if (peril >= words_from) return Warning::words;
    return peril > 0 ? Warning::edges : Warning::none;
}

void draw_peril_edges(Stage& stage, const Clock& clock, float phase) {
    constexpr float narrowest = 50;
    constexpr float widest = 150;
    constexpr Rgb blood = rgb(0x8a0618);
    const float peril = peril_of(clock);
    if (peril <= 0) return;
    const float depth = glm::mix(narrowest, widest, peril);
    const Rgba edge = faded(blood, peril * (0.45F + 0.25F * throb(stage, phase)));
    const Rgba clear = faded(blood, 0);
    stage.canvas.fill({{0, 0}, {screen_size.x, depth}}, edge, clear);
    stage.canvas.fill({{0, screen_size.y - depth}, screen_size}, clear, edge);
    stage.canvas.fill({{0, 0}, {depth, screen_size.y}}, edge, clear, true);
    stage.canvas.fill({{screen_size.x - depth, 0}, screen_size}, clear, edge, true);
}

void draw_peril_words(Stage& stage, const Rules& rules, const View& view) {
    constexpr Vec2 line{640, 116};
    constexpr Vec2 keys{640, 152};
    constexpr Vec2 shade{260, 30};
    const Warning warning = warning_of(view.clock);
    if (warning < Warning::words) return;
    const HudPiece piece(stage, anchor::top);
    const Actions& act = actions();
    std::string words = "You are dying: take a host";
    if (view.clock.host && warning == Warning::words) {
        words = "This body is giving out";
    } else if (view.clock.host && rules.health.host_death_ends_run) {
        words = "Get out, or die with it!";
    } else if (view.clock.host) {
        words = fmt::format("Get out, or lose {:.0f} of your own!", rules.health.thrown_out);
    }
    stage.blot(line, shade, faded(theme::night, 0.8F));
    stage.text.draw(words, line, {.size = 24, .colour = opaque(theme::alarm)});
    std::vector<gloam::Prompt> ways;
    if (view.possession.charge >= 1) ways.push_back({&act.possess, "Possess"});
    if (view.clock.host) ways.push_back({&act.leave, "Step out"});
    draw_prompts(stage, ways, keys);
}

void draw_countdown(Stage& stage, const Clock& clock, Vec2 head) {
    constexpr float radius = 19;
    constexpr float line = 3;
    if (warning_of(clock) != Warning::countdown) return;
    const HudPiece piece(stage, head);
    const Vec2 at = head - Vec2(0, radius);
    stage.blot(at, Vec2(1.5F * radius), opaque(theme::night));
    stage.canvas.ring({at, Vec2(radius), line, line, -pi / 2,
                       -pi / 2 + full_turn * glm::fract(clock.left.count())},
                      opaque(theme::alarm));
    stage.text.draw(std::to_string(points_of(clock.left.count())), at,
                    theme::coloured(theme::heading, theme::bright));
}

} // namespace gloam::possess
