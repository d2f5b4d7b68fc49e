#include "games/squad/screen/helm/sheet_cursor.hpp"

#include "ui/action.hpp"

namespace gloam::squad {

Rect SheetCursor::area_of_row(std::size_t row) const {
    const float pitch = list.size().y / rows_shown;
    return Rect::at(list.min + Vec2(0, pitch * static_cast<float>(row - first_)),
                    {list.size().x, pitch});
}

Rect SheetCursor::area_of_option(std::size_t option) {
    return Rect::at({detail.min.x + 208 * static_cast<float>(option), 586}, {196, 46});
}

// A click picks a row, and a click on the picked row or on a button does the thing.
bool SheetCursor::point(Stage& stage, const OpenSheet& sheet) {
    const auto pointer = stage.pointer();
    if (!pointer || !menu_actions().click.pressed(stage.devices)) return false;
    for (std::size_t i = 0; i < sheet.rows[row_].options.size(); ++i) {
        if (!area_of_option(i).contains(*pointer)) continue;
        option_ = i;
        return true;
    }
    for (std::size_t i = first_; i < std::min(first_ + rows_shown, sheet.rows.size()); ++i) {
        if (area_of_row(i).contains(*pointer)) return std::exchange(row_, i) == i;
    }
    return false;
}

std::optional<Wish> SheetCursor::read(Stage& stage, const OpenSheet& sheet) {
    constexpr int notch = 3; // rows
    static const Action wheel_up{"Wheel Up"};
    static const Action wheel_down{"Wheel Down"};
    if (sheet.rows.empty()) return std::nullopt;
    const auto count = static_cast<int>(sheet.rows.size());
    const std::size_t before = row_;
    const Cell way = steering_.read(stage);
    const int rolled =
        notch * (int{wheel_down.pressed(stage.devices)} - int{wheel_up.pressed(stage.devices)});
    const int row = std::clamp(static_cast<int>(row_) + rolled, 0, count - 1);
    row_ = static_cast<std::size_t>((row + way.y + count) % count);
    const bool is_chosen = point(stage, sheet) || menu_actions().accept.pressed(stage.devices);
    first_ = std::clamp(first_, row_ - std::min(row_, rows_shown - 1), row_);

    const std::vector<SheetRow::Option>& options = sheet.rows[row_].options;
    if (row_ != before) option_ = 0;
    option_ = static_cast<std::size_t>(std::clamp(
        static_cast<int>(option_) + way.x, 0, std::max(static_cast<int>(options.size()) - 1, 0)));
    if (row_ != before || way.x != 0) stage.sound.play_in_menu("cursor");
    if (!is_chosen || options.empty()) return std::nullopt;
    return options[option_].wish;
}

} // namespace gloam::squad
