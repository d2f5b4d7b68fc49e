#include "core/text.hpp"
#include "games/squad/screen/overlay.hpp"
#include "ui/action.hpp"
#include "ui/letters.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

namespace gloam::squad {
namespace {

// Says whether it has one.
bool draw_picture(const DeckShot& shot, const SheetRow& row, Vec2 at, float size) {
    const Gauge gauge = Gauge::on_screen(size);
    if (row.item) shot.wardrobe.draw_item(shot.stage, *row.item, {.at = at}, gauge);
    if (row.tile) {
        shot.stage.canvas.draw(shot.wardrobe.tile(shot.stage, *row.tile, false, gauge),
                               {.at = at + Vec2(0, 4 * size), .scale = Vec2(size * 0.7F)});
    }
    if (row.species) {
        const float smaller = size * 0.75F;
        shot.wardrobe.draw_foe(shot.stage, shot.view.lore(*row.species).species,
                               {at + Vec2(0, 22 * smaller), false, shot.time},
                               Gauge::on_screen(smaller));
    }
    return row.item || row.tile || row.species;
}

void draw_rows(const DeckShot& shot, const OpenSheet& sheet, const SheetCursor& cursor) {
    Stage& stage = shot.stage;
    const Rect& list = SheetCursor::list;
    const std::size_t end = std::min(cursor.first() + SheetCursor::rows_shown, sheet.rows.size());
    draw_well(stage, list);
    for (std::size_t i = cursor.first(); i < end; ++i) {
        const SheetRow& row = sheet.rows[i];
        const Rect area = cursor.area_of_row(i);
        const float y = area.centre().y;
        if (i == cursor.row())
            stage.canvas.fill(area, faded(theme::trim, 0.4F), faded(theme::trim, 0.12F), true);
        const float indent = draw_picture(shot, row, {area.min.x + 22, y}, 0.78F) ? 46 : 12;
        const TextStyle style =
            theme::coloured(theme::aligned(theme::body, Align::left),
                            row.is_lit ? theme::gold : theme::parchment, row.is_dim ? 0.5F : 1);
        const float room = area.size().x - indent - 30 - stage.text.width(row.note, theme::small);
        const std::vector<std::string> lines =
            wrapped(stage.text, row.title, theme::no_wider(style, room));
        if (!lines.empty())
            stage.text.draw(lines[0] + (lines.size() > 1 ? "…" : ""), {area.min.x + indent, y},
                            style);
        stage.text.draw(
            row.note, {area.max.x - 14, y},
            theme::aligned(theme::coloured(theme::small, row.is_lit ? theme::gold : theme::muted),
                           Align::right));
    }
    if (sheet.rows.size() <= SheetCursor::rows_shown) return;
    const float each = list.size().y / static_cast<float>(sheet.rows.size());
    stage.canvas.fill({{list.max.x - 4, list.min.y + each * static_cast<float>(cursor.first())},
                       {list.max.x, list.min.y + each * static_cast<float>(end)}},
                      opaque(theme::trim));
}

void draw_detail(const DeckShot& shot, const SheetRow& row, std::size_t option) {
    Stage& stage = shot.stage;
    const Rect& area = SheetCursor::detail;
    const Vec2 picture{area.centre().x, area.min.y + 62};
    const bool has_picture = row.item || row.tile || row.species;
    draw_well(stage, area);
    if (has_picture) stage.glow(picture, {130, 70}, faded(theme::ghostly, 0.3F));
    draw_picture(shot, row, picture, 2.4F);
    TextStyle style = theme::no_wider(theme::aligned(theme::body, Align::left), area.size().x - 32);
    style.size = 17;
    draw_prose(stage, row.text, area.min + Vec2(16, has_picture ? 126 : 14), style);
    for (std::size_t i = 0; i < row.options.size(); ++i) {
        const Rect button = SheetCursor::area_of_option(i);
        draw_button(stage, button, i == option, row.is_dim ? 0.6F : 1);
        stage.text.draw(row.options[i].title, button.centre(),
                        theme::no_wider(theme::body, button.size().x - 24));
    }
}

} // namespace

float draw_prose(Stage& stage, std::string_view text, Vec2 corner, const TextStyle& style,
                 bool draws) {
    const float pitch = style.size * 1.25F;
    float height = 0;
    for (const std::string_view paragraph : split(text, '\n')) {
        if (paragraph.empty()) continue;
        for (const std::string& line : wrapped(stage.text, paragraph, style)) {
            if (draws) stage.text.draw(line, corner + Vec2(0, height + pitch / 2), style);
            height += pitch;
        }
        height += pitch / 3;
    }
    return height;
}

void draw_sheet(const DeckShot& shot, const OpenSheet& sheet, const SheetCursor& cursor) {
    Stage& stage = shot.stage;
    const Vec2 corner{SheetCursor::list.min.x, SheetCursor::panel.min.y};
    draw_panel(stage, SheetCursor::panel);
    stage.text.draw(sheet.title, corner + Vec2(0, 36), theme::aligned(theme::heading, Align::left));
    stage.text.draw(sheet.aside, corner + Vec2(0, 68),
                    theme::no_wider(theme::aligned(theme::aside, Align::left), 770));
    draw_button(stage, SheetCursor::close, false);
    stage.text.draw("Close", SheetCursor::close.centre(), theme::body);
    draw_rows(shot, sheet, cursor);
    if (cursor.row() < sheet.rows.size())
        draw_detail(shot, sheet.rows[cursor.row()], cursor.option());
}

void draw_tidings(Stage& stage, const Event& event, bool waits) {
    const TextStyle style = theme::no_wider(theme::aligned(theme::body, Align::left), 620);
    const float height = draw_prose(stage, event.text, {}, style, false);
    const Rect panel =
        Rect::around(deck_area.centre() - Vec2(0, 30), {700, height + (waits ? 160.0F : 120.0F)});
    draw_panel(stage, panel);
    draw_heading(stage,
                 event.what == Event::What::report ? fmt::format("{}, on autopilot", event.subject)
                                                   : event.subject,
                 {panel.centre().x, panel.min.y + 44});
    draw_prose(stage, event.text, panel.min + Vec2(40, 96), style);
    if (waits)
        draw_prompts(stage, std::array{Prompt{&menu_actions().accept, "Go on"}},
                     {panel.centre().x, panel.max.y - 38});
}

} // namespace gloam::squad
