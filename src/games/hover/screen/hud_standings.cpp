#include "games/hover/screen/hud_standings.hpp"

namespace gloam::hover {

std::vector<Standing> rows_shown(std::vector<Standing> all, std::optional<Seat> own,
                                 std::size_t most) {
    if (all.size() <= most) return all;
    for (std::size_t i = most; i < all.size(); ++i) {
        if (all[i].seat == own) all[most - 1] = all[i];
    }
    all.resize(most);
    return all;
}

Rect draw_standings(Stage& stage, const HudFrame& frame, const Setup& setup,
                    const std::vector<Standing>& all, std::optional<Seat> own) {
    constexpr float width = standings_width;
    constexpr float pitch = 22;
    constexpr float padding = 7;
    constexpr float share_of_height = 0.26F;
    constexpr float rank_column = 19;
    constexpr float name_column = 41;
    const auto fitting = static_cast<std::size_t>(frame.room().y * share_of_height / pitch);
    const auto rows = rows_shown(all, own, own ? std::max<std::size_t>(fitting, 3) : most_seats);
    const HudPiece piece = frame.piece(frame.at({0, 0}));
    const Vec2 corner = frame.at({0, 0}) + HudFrame::margin;
    const auto row_at = [&](std::size_t row) {
        return corner + Vec2(0, padding + pitch * (static_cast<float>(row) + 0.5F));
    };

    const Rect plate =
        Rect::at(corner, {width, pitch * static_cast<float>(rows.size()) + 2 * padding});
    draw_plate(stage, plate);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const Rgb colour = colour_of(setup, rows[i].seat);
        if (rows[i].seat == own) {
            stage.canvas.fill(Rect::around(row_at(i) + Vec2(width / 2, 0), {width - 10, pitch}),
                              faded(colour, 0.5F), faded(colour, 0.15F), true);
        }
        stage.canvas.fill(Rect::around(row_at(i) + Vec2(name_column - 6, 0), {4, pitch - 7}),
                          opaque(colour));
    }
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const Standing& row = rows[i];
        const Vec2 at = row_at(i);
        const TextStyle style =
            neon::letters(17, row.leads() ? neon::gold : neon::text, row.has_left ? 0.45F : 1);
        if (row.leads()) {
            draw_icon(stage, "common/art/crown", at + Vec2(rank_column, 0), 0.8F);
        } else if (!row.has_left) {
            stage.text.draw(std::to_string(row.rank), at + Vec2(rank_column, 0),
                            neon::letters(17, neon::dim));
        }
        const std::string points = row.has_left ? "left" : std::to_string(row.points);
        const TextStyle figures = theme::no_wider(theme::aligned(style, Align::right), width / 3);
        const float name_room = width - name_column - stage.text.width(points, figures) - 16;
        stage.text.draw(setup.seats[row.seat].name, at + Vec2(name_column, 0),
                        theme::no_wider(theme::aligned(style, Align::left), name_room));
        stage.text.draw(points, at + Vec2(width - 11, 0), figures);
    }
    return frame.on_screen(plate, frame.at({0, 0}));
}

} // namespace gloam::hover
