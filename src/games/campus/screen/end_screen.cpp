#include "games/campus/screen/end_screen.hpp"

#include "core/text.hpp"
#include "games/campus/screen/pages/page.hpp"
#include "match/records.hpp"
#include "ui/record_list.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

namespace gloam::campus {
namespace {

std::pair<std::string_view, std::string_view> verdict_on(const Setup& setup, const View& view) {
    if (view.outcome && view.outcome->result == Result::won) {
        if (setup.is_try_out())
            return {"Floor finished", "Save the map in Tiled, and try it again."};
        return {"The college is saved", "Continue this campaign to better your times."};
    }
    if (std::holds_alternative<InJail>(view.mode) && setup.rules.court.strict) {
        return {"Expelled", "They say that it is a very nice car park."};
    }
    return {"Gone home for the night", "The charter will keep until you come back."};
}

void draw_deeds(Stage& stage, const View& view, const Rect& area) {
    const Deeds& deeds = view.progress.deeds;
    const auto rows = std::to_array<std::tuple<std::string_view, std::string_view, std::string>>(
        {{"hud/stopwatch", "Time", clock_text(view.time.count() / ticks_a_second)},
         {"hud/eye", "Sightings", std::to_string(deeds.sightings)},
         {"hud/speech", "Arguments won",
          fmt::format("{} of {}", deeds.arguments_won, deeds.arguments)},
         {"hud/shoe", "Escapes", std::to_string(deeds.escapes)},
         {"hud/gavel", "Arrests", std::to_string(deeds.arrests)},
         {"items/donut", "Donuts served", std::to_string(deeds.donuts)}});
    const float pitch = area.size().y / rows.size();
    Vec2 at = area.min + Vec2(38, pitch / 2);
    draw_well(stage, area);
    for (const auto& [icon, title, value] : rows) {
        draw_icon(stage, fmt::format("campus/art/{}", icon), at, 0.95F);
        stage.text.draw(
            value, at + Vec2(38, -10),
            theme::coloured(theme::aligned(theme::heading, Align::left), theme::bright));
        stage.text.draw(title, at + Vec2(38, 18),
                        theme::coloured(theme::aligned(theme::small, Align::left), theme::muted));
        at.y += pitch;
    }
}

void draw_bests(Stage& stage, const Setup& setup, const Progress& progress, const Rect& area) {
    const float pitch =
        std::min((area.size().y - 16) / static_cast<float>(progress.bests.size()), 40.0F);
    const TextStyle right = theme::aligned(theme::small, Align::right);
    float y = area.min.y + 8 + pitch / 2;
    draw_well(stage, area);
    for (const LevelId level : setup.campaign.levels.ids()) {
        const std::optional<Score>& best = progress.bests[level];
        stage.text.draw(setup.title_of(level), {area.min.x + 20, y},
                        theme::coloured(theme::aligned(theme::small, Align::left),
                                        best ? theme::parchment : theme::muted, best ? 1 : 0.6F));
        if (best) {
            const bool is_course = setup.campaign.levels[level].course.has_value();
            stage.text.draw(stopwatch_text(best->time), {area.max.x - 130, y}, right);
            draw_icon(stage, is_course ? "campus/art/hud/shoe" : "campus/art/hud/eye",
                      {area.max.x - 96, y}, 0.45F);
            stage.text.draw(std::to_string(best->sightings), {area.max.x - 58, y}, right);
            if (best->sightings == 0)
                draw_icon(stage, "campus/art/hud/star", {area.max.x - 28, y}, 0.5F);
        }
        y += pitch;
    }
}

} // namespace

void draw_transcript(Stage& stage, const Setup& setup, const View& view, const Solo* solo,
                     const Rect& area, Seconds time) {
    const bool is_won = view.outcome && view.outcome->result == Result::won;
    const auto [headline, remark] = verdict_on(setup, view);
    const Vec2 corner = area.min;
    draw_medallion(
        stage,
        {speaker_of(view.progress.student), is_won ? Mood::pleased : Mood::worried, time.count()},
        corner + Vec2(56, 46), 46);
    stage.text.draw(headline, corner + Vec2(118, 30),
                    theme::coloured(theme::aligned(theme::title, Align::left),
                                    is_won ? theme::gold : theme::alarm));
    stage.text.draw(remark, corner + Vec2(120, 70), theme::aligned(theme::aside, Align::left));
    draw_deeds(stage, view, Rect{{0, 104}, {270, 562}}.moved(corner));
    draw_bests(stage, setup, view.progress, Rect{{284, 104}, {752, 562}}.moved(corner));

    const Rect board = Rect{{766, 104}, {1088, 562}}.moved(corner);
    if (solo != nullptr && solo->is_kept()) {
        draw_record_list(stage, main_board(solo->records()), board);
    } else {
        draw_well(stage, board);
        stage.text.draw("This is not recorded", board.centre(),
                        theme::coloured(theme::aside, theme::muted));
    }
}

} // namespace gloam::campus
