#include "ui/grid_cursor.hpp"

namespace gloam {
namespace {

int count_of(const auto& list) { return static_cast<int>(list.size()); }

int column_nearest(const std::vector<Rect>& row, float across) {
    const auto distance = [&](const Rect& cell) { return std::abs(cell.centre().x - across); };
    return static_cast<int>(std::ranges::min_element(row, {}, distance) - row.begin());
}

} // namespace

Touch GridCursor::take(Stage& stage, const CellRows& rows) {
    at_.y = std::min(at_.y, count_of(rows) - 1);
    at_.x = std::min(at_.x, count_of(rows[at_.y]) - 1);
    Touch touch;
    point(stage, rows, touch);
    if (!touch.grip) steer(stage, rows, touch);
    if (touch.chosen) stage.devices.spend_presses();
    touch.at = at_;
    return touch;
}

void GridCursor::steer(Stage& stage, const CellRows& rows, Touch& touch) {
    const Cell way = steering_.read(stage);
    const std::vector<Rect>& row = rows[at_.y];
    if (way.y != 0) {
        const int next = (at_.y + count_of(rows) + way.y) % count_of(rows);
        move_to(stage, {column_nearest(rows[next], across_), next});
    } else if (row.size() == 1) {
        touch.step = way.x;
    } else if (way.x != 0) {
        move_to(stage, {std::clamp(at_.x + way.x, 0, count_of(row) - 1), at_.y});
        across_ = row[at_.x].centre().x;
    }
    touch.chosen = menu_actions().accept.pressed(stage.devices);
    touch.steered = touch.chosen || way != Cell(0);
    if (touch.steered) following_ = false;
}

void GridCursor::point(Stage& stage, const CellRows& rows, Touch& touch) {
    const Action& click = menu_actions().click;
    const auto pointer = stage.pointer();
    const bool clicked = click.pressed(stage.devices);
    gripping_ = gripping_ && !clicked && click.held(stage.devices);
    if (gripping_) touch.grip = pointer;
    following_ = following_ || clicked || stage.devices.pointer_moved();
    if (gripping_ || !following_ || !pointer || !whole_screen.contains(*pointer)) return;
    for (int y = 0; y < count_of(rows); ++y) {
        for (int x = 0; x < count_of(rows[y]); ++x) {
            if (!rows[y][x].contains(*pointer)) continue;
            move_to(stage, {x, y});
            across_ = pointer->x;
            touch.chosen = gripping_ = clicked;
            if (clicked) touch.grip = pointer;
        }
    }
}

void GridCursor::move_to(Stage& stage, Cell cell) {
    if (std::exchange(at_, cell) != cell) stage.sound.play_in_menu("cursor");
}

} // namespace gloam
