// A building's directory, and how a level went.

#include "games/campus/screen/figures/figure.hpp"
#include "games/campus/screen/pages/page.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

namespace gloam::campus {
namespace {

constexpr Rect directory_panel{{290, 110}, {990, 610}};
constexpr Rect score_panel{{300, 150}, {980, 570}};

Rect directory_row(std::size_t index, std::size_t count) {
    const float pitch = std::min(62.0F, 270 / static_cast<float>(count));
    return Rect::around({640, 272 + pitch * static_cast<float>(index)}, {620, pitch - 8});
}

struct ScoreLine {
    std::string_view icon;
    std::string_view title;
    std::string value;
    std::string best; // before this
    bool is_best = false;
};

void draw_score_line(Stage& stage, const ScoreLine& line, Vec2 centre) {
    const Rect area = Rect::around(centre, {400, 84});
    const Vec2 left{area.min.x + 84, centre.y};
    draw_well(stage, area);
    draw_icon(stage, fmt::format("campus/art/hud/{}", line.icon), left - Vec2(42, 0), 1.2F);
    stage.text.draw(line.value, left - Vec2(0, 12),
                    theme::coloured(theme::aligned(theme::heading, Align::left), theme::bright));
    stage.text.draw(line.title, left + Vec2(0, 20),
                    theme::coloured(theme::aligned(theme::small, Align::left), theme::muted));
    if (line.best.empty()) return;
    stage.text.draw(line.is_best ? "A new best!" : "Best: " + line.best,
                    {area.max.x - 20, centre.y},
                    theme::coloured(theme::aligned(theme::body, Align::right),
                                    line.is_best ? theme::gold : theme::muted));
}

std::array<ScoreLine, 2> score_lines_of(const Setup& setup, const Debriefing& done) {
    const Score& score = done.score;
    const Score best = done.best_before.value_or(score);
    const auto if_any = [&](std::string text) { return done.best_before ? std::move(text) : ""; };
    const ScoreLine time{"stopwatch", "Time", stopwatch_text(score.time),
                         if_any(stopwatch_text(best.time)), score.time < best.time};
    if (!done.level) {
        return {ScoreLine{"shoe", "Distance", fmt::format("{} m", done.metres),
                          fmt::format("{} m", done.furthest_before),
                          done.metres > done.furthest_before},
                time};
    }
    const bool is_course = setup.campaign.levels[*done.level].course.has_value();
    return {time,
            {is_course ? "shoe" : "eye", is_course ? "Stumbles" : "Sightings",
             std::to_string(score.sightings), if_any(std::to_string(best.sightings)),
             score.sightings < best.sightings}};
}

std::string_view praise_for(const Setup& setup, const Debriefing& done) {
    if (!done.level) return "Caught, but it was only a dare.";
    const int slips = done.score.sightings;
    if (setup.campaign.levels[*done.level].course) {
        return slips == 0 ? "Not a foot wrong." : "Bruised, but at large.";
    }
    if (slips == 0) return "Nobody saw a thing.";
    return slips < 3 ? "They have a rough description." : "They could draw you from memory.";
}

} // namespace

PageButtons buttons_of(const Page& page, const Choosing& choosing) {
    const std::vector<LevelId> levels = page.setup.campaign.levels_in(choosing.building);
    PageButtons buttons;
    for (std::size_t i = 0; i < levels.size(); ++i) {
        buttons.push_back({{directory_row(i, levels.size()), "", static_cast<int>(i),
                            page.progress.is_open(levels[i])}});
    }
    buttons.push_back({{Rect::around({640, 560}, {260, 46}), "Not now", Choosing::leave}});
    return buttons;
}

void draw_page(const Page& page, const Choosing& choosing) {
    Stage& stage = page.stage;
    const Campaign& campaign = page.setup.campaign;
    const Building& building = campaign.buildings[choosing.building];
    draw_panel(stage, directory_panel);
    draw_heading(stage, building.title, {640, 158});
    stage.text.draw(building.blurb, {640, 216}, theme::no_wider(theme::aside, 620));

    const std::vector<LevelId> levels = campaign.levels_in(choosing.building);
    for (std::size_t i = 0; i < levels.size(); ++i) {
        const Rect row = directory_row(i, levels.size());
        const bool is_open = page.progress.is_open(levels[i]);
        const bool is_course = campaign.levels[levels[i]].course.has_value();
        const auto at = [&](float x) { return Vec2(row.min.x + x, row.centre().y); };
        const TextStyle left = theme::aligned(theme::body, Align::left);
        draw_button(stage, row, std::cmp_equal(page.focus, i), is_open ? 1 : 0.5F);
        const std::string_view kind = is_course ? "campus/art/hud/shoe" : "campus/art/hud/stairs";
        draw_icon(stage, is_open ? kind : "campus/art/hud/padlock", at(40), 0.75F);
        stage.text.draw(
            page.setup.title_of(levels[i]), at(72),
            theme::no_wider(theme::coloured(left, is_open ? theme::bright : theme::muted), 290));
        if (const auto& best = page.progress.bests[levels[i]]) {
            draw_icon(stage, "campus/art/hud/stopwatch", at(390), 0.6F);
            stage.text.draw(stopwatch_text(best->time), at(412), left);
            draw_icon(stage, is_course ? kind : "campus/art/hud/eye", at(526), 0.6F);
            stage.text.draw(std::to_string(best->sightings), at(550), left);
        } else if (is_open) {
            stage.text.draw("Next", at(526), theme::coloured(left, theme::gold));
        }
    }
}

PageButtons buttons_of(const Page& /*page*/, const Debriefing& debriefing) {
    const auto at = [](float x) { return Rect::around({x, 516}, {280, 48}); };
    if (debriefing.is_first) return {{{at(640), "Go on", Debriefing::go_on}}};
    return {{{at(490), "Go on", Debriefing::go_on}, {at(790), "Again", Debriefing::again}}};
}

void draw_page(const Page& page, const Debriefing& debriefing) {
    Stage& stage = page.stage;
    draw_panel(stage, score_panel);
    draw_heading(stage,
                 debriefing.level ? page.setup.title_of(*debriefing.level) : "The endless tunnel",
                 {640, 198});
    stage.text.draw(praise_for(page.setup, debriefing), {640, 256}, theme::aside);
    stage.glow({424, 390}, Vec2(130), faded(theme::gold, 0.3F));
    draw_figure(stage, {page.her(), debriefing.level ? Act::triumph : Act::puff, page.time},
                {424, 462}, 160);
    const std::array<ScoreLine, 2> lines = score_lines_of(page.setup, debriefing);
    draw_score_line(stage, lines[0], {738, 330});
    draw_score_line(stage, lines[1], {738, 424});
}

} // namespace gloam::campus
