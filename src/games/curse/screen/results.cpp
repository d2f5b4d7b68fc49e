#include "games/curse/screen/results.hpp"

#include "games/curse/screen/shot.hpp"
#include "games/curse/screen/witch_art.hpp"
#include "games/curse/screen/words.hpp"
#include "ui/widgets.hpp"

#include <fmt/core.h>

namespace gloam::curse {
namespace {

constexpr Seconds between_rows{0.3F};
constexpr float title_height = 84;
constexpr float legend_height = 44;
constexpr float tallest_row = 44;

// Columns, from the left of the rows; the last two from their right.
constexpr float place_column = 22;
constexpr float portrait_column = 66;
constexpr float name_column = 96;
constexpr float chart_column = 222;
constexpr float kills_column = 300;
constexpr float fate_column = 256;

constexpr std::string_view kill_icon = "curse/art/hud/crystal";
constexpr std::string_view death_icon = "curse/art/hud/skull";

void draw_cursed_span(Stage& stage, float from, float to, float y, float alpha) {
    constexpr float half_height = 6;
    const Rect span{{from, y - half_height}, {std::max(to, from + 3), y + half_height}};
    stage.canvas.fill(span.grown(1), faded(rgb(0xf0c8ff), alpha));
    stage.canvas.fill(span, faded(curse_colour, alpha), faded(rgb(0x601c98), alpha));
}

void draw_legend(Stage& stage, Vec2 centre) {
    constexpr float pitch = 150;
    constexpr Vec2 to_words{22, 0};
    const TextStyle style = theme::aligned(theme::small, Align::left);
    const Vec2 first = centre - Vec2(pitch + 30, 0);
    draw_cursed_span(stage, first.x - 20, first.x + 12, first.y, 1);
    draw_icon(stage, kill_icon, first + Vec2(pitch, 0), 0.5F);
    draw_icon(stage, death_icon, first + Vec2(2 * pitch, 0), 0.45F);
    stage.text.draw("Cursed", first + to_words, style);
    stage.text.draw("A kill", first + Vec2(pitch, 0) + to_words, style);
    stage.text.draw("Her death", first + Vec2(2 * pitch, 0) + to_words, style);
}

} // namespace

Results::Results(const Setup& setup, View last)
    : setup_(&setup), view_(std::move(last)),
      standings_(standings(*view_.story, setup.seats.size())) {}

bool Results::draw(Stage& stage, const Rect& area, Seconds time) {
    const auto count = static_cast<float>(standings_.size());
    const float room = area.size().y - title_height - legend_height;
    const float pitch = std::min(tallest_row, room / count);
    const Vec2 corner = area.min + Vec2(0, title_height + (room - pitch * count) / 2);
    const Chart chart{Rect::at(corner, {area.size().x, pitch * count}), pitch,
                      area.min.x + chart_column, area.max.x - kills_column - 40};

    const float progress = time / between_rows - 1;
    const auto out = static_cast<std::size_t>(std::clamp(progress + 1, 0.0F, count));
    const bool complete = progress >= count;
    const Outcome& outcome = view_.outcome.value();
    if (std::exchange(rows_out_, out) != out) {
        const bool won = std::ranges::count(outcome.winners, view_.self.seat) > 0;
        const std::string_view ending = won ? "fanfare" : "defeat";
        stage.sound.play_in_menu(out == standings_.size() ? ending : "tally");
    }

    draw_heading(stage,
                 out == standings_.size() ? verdict(*setup_, outcome, view_.self.seat)
                                          : "How the night went",
                 {area.centre().x, area.min.y + 14});
    draw_axis(stage, chart);
    for (std::size_t i = 0; i < out; ++i) {
        draw_row(stage, chart, standings_[standings_.size() - 1 - i],
                 saturate(progress - static_cast<float>(i)));
    }
    draw_legend(stage, {area.centre().x, area.max.y - 10});
    return complete;
}

float Results::x_at(const Chart& chart, Ticks when) const {
    return glm::mix(chart.from, chart.to, seconds(when) / seconds(view_.time));
}

float Results::y_of(const Chart& chart, Seat player) const {
    const auto row = std::ranges::find(standings_, player, &Standing::player) - standings_.begin();
    return chart.rows.min.y + chart.pitch * (static_cast<float>(row) + 0.5F);
}

void Results::draw_axis(Stage& stage, const Chart& chart) const {
    constexpr int most_marks = 10;
    constexpr Ticks half_minute = ticks(Seconds{30});
    const TextStyle style{.size = 14, .colour = opaque(theme::muted)};
    const float y = chart.rows.min.y - 12;
    const Ticks step = half_minute * (1 + view_.time / (half_minute * most_marks));
    for (Ticks mark{}; mark <= view_.time; mark += step) {
        const float x = x_at(chart, mark);
        stage.canvas.fill({{x, chart.rows.min.y}, {x + 1, chart.rows.max.y}},
                          faded(theme::muted, 0.14F));
        stage.text.draw(countdown_text(mark), {x, y}, style);
    }
    stage.text.draw("Kills", {chart.rows.max.x - kills_column + 8, y}, style);
}

void Results::draw_row(Stage& stage, const Chart& chart, const Standing& standing,
                       float alpha) const {
    const Seat reader = view_.self.seat;
    const float y = y_of(chart, standing.player);
    const Vec2 left{chart.rows.min.x, y};
    const Vec2 right{chart.rows.max.x, y};
    const Rgb colour = standing.place == 1 ? theme::gold : theme::parchment;
    const TextStyle style = theme::coloured(theme::body, colour, alpha);
    if (standing.player == reader) {
        const Vec2 half_row{0, chart.pitch / 2 - 1};
        stage.canvas.fill({left - half_row, right + half_row}, faded(theme::trim, 0.16F * alpha));
    }
    if (standing.place == 1) {
        draw_icon(stage, "curse/art/hud/crown", left + Vec2(place_column, 0), 0.65F,
                  faded(white, alpha));
    } else {
        stage.text.draw(std::to_string(standing.place), left + Vec2(place_column, 0), style);
    }
    const Entrant& entrant = setup_->seats[standing.player];
    const float portrait = chart.pitch / 92;
    draw_portrait(stage, setup_->classes, entrant.look, left + Vec2(portrait_column, 20 * portrait),
                  portrait, faded(white, alpha));
    stage.text.draw(
        entrant.name, left + Vec2(name_column, 0),
        theme::no_wider(theme::aligned(style, Align::left), chart_column - name_column - 10));
    draw_life(stage, chart, standing, alpha);
    stage.text.draw(std::to_string(standing.kills), right - Vec2(kills_column - 8, 0), style);
    stage.text.draw(standing.death ? fate_of(*setup_, *standing.death, reader) : "Survived",
                    right - Vec2(fate_column, 0),
                    {.size = 19,
                     .colour = style.colour,
                     .align = Align::left,
                     .face = Face::italic,
                     .widest = fate_column - 8});
}

// A thread runs from each of her kills to the death that it caused.
void Results::draw_life(Stage& stage, const Chart& chart, const Standing& standing,
                        float alpha) const {
    const float y = y_of(chart, standing.player);
    const float end = x_at(chart, standing.death ? standing.death->when : view_.time);
    stage.canvas.fill({{chart.from, y - 1.5F}, {end, y + 1.5F}}, faded(theme::trim, 0.8F * alpha));
    for (const Turn& turn : view_.story->turns) {
        if (turn.player == standing.player)
            draw_cursed_span(stage, x_at(chart, turn.from), x_at(chart, turn.until), y, alpha);
    }
    for (const Death& death : view_.story->deaths) {
        if (death.by != standing.player || death.player == standing.player) continue;
        const Vec2 kill{x_at(chart, death.when), y};
        const float victim = y_of(chart, death.player);
        const float short_of_it = victim - std::copysign(10.0F, victim - y);
        stage.canvas.fill({kill - Vec2(0.75F, 0), {kill.x + 0.75F, short_of_it}},
                          faded(theme::alarm, 0.5F * alpha));
        draw_icon(stage, kill_icon, kill, 0.5F, faded(white, alpha));
    }
    if (standing.death) draw_icon(stage, death_icon, {end, y}, 0.45F, faded(white, alpha));
}

} // namespace gloam::curse
