#include "games/campus/screen/controls/controls.hpp"
#include "games/campus/screen/figures/figure.hpp"
#include "games/campus/screen/runner/runner_scene.hpp"
#include "stage/hud_piece.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

namespace gloam::campus {
namespace {

void draw_lead(Stage& stage, const RunnerRules& rules, Student student, const Running& run) {
    constexpr Rect gauge{{84, 58}, {300, 78}};
    const HudPiece piece(stage, anchor::top_left);
    const bool is_dire = run.lead <= rules.stumble;
    const float part = saturate(run.lead / rules.most_lead);
    const Rgb colour = is_dire ? rgb(0xff6858) : rgb(0x6ee0a0);
    draw_panel(stage, {{16, 14}, {340, 100}});
    stage.text.draw(
        fmt::format("{} {:.0f} m", is_dire ? "He's on you!" : "Lead", std::ceil(run.lead)),
        {gauge.centre().x, 38}, theme::coloured(theme::body, colour));
    draw_bar(stage, {gauge, part, 0, colour, colour * 0.55F, 10});
    draw_head(stage, speaker_of(run.chaser), Look::calm, {54, 62}, 40);
    draw_head(stage, speaker_of(student), is_dire ? Look::alarmed : Look::calm,
              {glm::mix(gauge.min.x + 8, gauge.max.x, part), gauge.centre().y}, 32);
}

void draw_way_to_go(Stage& stage, const Setup& setup, const Progress& progress,
                    const Running& run) {
    constexpr Rect panel{{920, 14}, {1264, 100}};
    const HudPiece piece(stage, anchor::top_right);
    const Vec2 top{panel.centre().x, 38};
    draw_panel(stage, panel);
    if (run.is_endless()) {
        stage.text.draw(fmt::format("{} m", floor_to_int(run.her.x) / 5 * 5), top + Vec2(0, 4),
                        theme::heading);
        stage.text.draw(fmt::format("Best: {} m", progress.furthest), top + Vec2(0, 38),
                        theme::body);
        return;
    }
    const bool is_level = run.errand == Errand::level && progress.attempt;
    const float left = (run.course.length - Seconds(run.time)).count();
    stage.text.draw(fmt::format("{}: {:.0f} s",
                                is_level ? setup.title_of(progress.attempt->level) : "Get away",
                                std::ceil(left)),
                    top, theme::no_wider(theme::coloured(theme::body, theme::gold), 300));
    draw_bar(stage, {Rect::around(top + Vec2(-14, 30), {260, 20}),
                     1 - left / run.course.length.count(), 0, theme::gold, theme::trim * 0.7F, 1});
    draw_icon(stage, "campus/art/hud/stairs", top + Vec2(138, 30), 0.7F);
}

} // namespace

void draw_runner_hud(Stage& stage, const Setup& setup, const Progress& progress,
                     const Running& run) {
    constexpr Seconds hinting{6};
    draw_lead(stage, setup.rules.runner, progress.student, run);
    draw_way_to_go(stage, setup, progress, run);
    if (run.marks > no_ticks) stage.text.draw("Run!", {640, 250}, theme::title);

    const HudPiece piece(stage, anchor::bottom);
    if (run.errand == Errand::level && progress.attempt && run.time < hinting) {
        const std::string& hint = setup.campaign.levels[progress.attempt->level].hint;
        if (!hint.empty()) draw_notice(stage, with_controls(stage.devices, hint), {640, 632});
    }
    const Actions& act = actions();
    const bool on_pad = stage.devices.prefers_pad();
    std::vector<Prompt> prompts{{on_pad ? &act.interact : &act.up, "Jump"},
                                {on_pad ? &act.sneak : &act.down, "Slide"}};
    if (const int drinks = progress.bag.counts[Item::energy_drink]; drinks > 0) {
        prompts.push_back({&act.inventory, fmt::format("Energy drink ({})", drinks)});
    }
    draw_prompts(stage, prompts, {640, 684});
}

} // namespace gloam::campus
