#include "ui/record_list.hpp"

#include "core/text.hpp"
#include "ui/widgets.hpp"

namespace gloam {
namespace {

constexpr float record_pitch = 44;
constexpr float record_heading_height = 38;

void draw_record(Stage& stage, const Record& record, std::size_t place, const Rect& row,
                 bool is_marked) {
    constexpr float place_width = 44;
    constexpr float time_width = 70;
    constexpr float margin = 12;
    constexpr Vec2 to_summary{place_width, 14};
    constexpr Vec2 to_details{place_width, 33};
    const Vec2 medal{row.min.x + place_width / 2, row.centre().y};
    if (is_marked)
        stage.canvas.fill(row, faded(theme::gold, 0.24F), faded(theme::gold, 0.04F), true);
    if (place == 0) {
        draw_icon(stage, "common/art/crown", medal, 0.9F);
    } else {
        stage.text.draw(std::to_string(place + 1), medal,
                        theme::coloured(theme::body, theme::trim));
    }
    TextStyle style{.size = 17,
                    .colour = opaque(is_marked ? theme::gold : theme::parchment),
                    .align = Align::left,
                    .widest = row.size().x - place_width - time_width};
    stage.text.draw(record.summary, row.min + to_summary, style);
    stage.text.draw(clock_text(record.time.count() / ticks_a_second),
                    {row.max.x - margin, row.centre().y}, theme::aligned(style, Align::right));
    style.size = 13;
    stage.text.draw(fmt::format("{}, seed {}", record.date, record.seed), row.min + to_details,
                    theme::coloured(style, theme::muted));
}

} // namespace

void draw_record_list(Stage& stage, std::span<const Record> board, const Rect& area,
                      std::optional<std::size_t> marked) {
    draw_well(stage, area);
    stage.text.draw(board.empty() ? "Your best" : board.front().board,
                    {area.centre().x, area.min.y + record_heading_height / 2},
                    theme::coloured(theme::body, theme::gold));
    if (board.empty()) {
        stage.text.draw("Nothing yet", area.centre(), theme::coloured(theme::aside, theme::muted));
    }
    const auto room =
        static_cast<std::size_t>((area.size().y - record_heading_height) / record_pitch);
    Rect row = Rect::at(area.min + Vec2(0, record_heading_height), {area.size().x, record_pitch});
    for (std::size_t line = 0; line < std::min(room, board.size()); ++line) {
        const std::size_t place = line + 1 == room ? std::max(line, marked.value_or(0)) : line;
        draw_record(stage, board[place], place, row, place == marked);
        row = row.moved({0, record_pitch});
    }
}

} // namespace gloam
