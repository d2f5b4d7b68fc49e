// What the cursor shows on the deck: courses, previews and explanations.

#include "games/squad/screen/overlay.hpp"
#include "games/squad/view/prowess.hpp"
#include "games/squad/view/quartermaster.hpp"
#include "games/squad/view/works.hpp"
#include "stage/hud_piece.hpp"
#include "ui/action.hpp"
#include "ui/widgets.hpp"
#include "world/grid_sight.hpp"

#include <fmt/format.h>

namespace gloam::squad {
namespace {

void draw_frame(Stage& stage, const Rect& area, Rgb colour) {
    const std::array corners{area.min, Vec2(area.max.x, area.min.y), area.max,
                             Vec2(area.min.x, area.max.y)};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 next = corners.at((i + 1) % corners.size());
        stage.canvas.fill(
            Rect{glm::min(corners.at(i), next), glm::max(corners.at(i), next)}.grown(1),
            opaque(colour));
    }
}

void shade_reach(const DeckShot& shot, const Terrain& known, Cell from, int radius,
                 bool TileKind::*passes, Rgb colour) {
    each_in_sight(
        known.board, from, radius, [&](Cell at) { return known[at].*passes; },
        [&](Cell at) {
            if (known[at].build != Build::wall)
                shot.stage.canvas.fill(shot.lens.area_of(at), faded(colour, 0.2F));
        });
}

// Gives what to say of it.
std::string draw_course(const DeckShot& shot, const Terrain& known, const Aim& aim) {
    const Hero& hero = shot.view.company.heroes[shot.who];
    const bool is_thrown = aim.order == Order::hurl;
    const auto index = item_for(shot.rules, hero, is_thrown ? Use::missile : Use::gun);
    if (!index) return {};
    const Item& item = hero.gear[*index];
    const ItemKind& kind = shot.rules.items[item.kind];
    const int range = is_thrown ? throw_range(known, hero) : shot_range(known, kind);
    std::vector<Cell> course =
        (is_thrown ? course_of_throw : course_of_shot)(known, hero.at, aim.at, range);
    if (course.empty())
        return known.board.is_within(hero.at, aim.at, range)
                   ? "There is no line to there"
                   : fmt::format("That is beyond its {} tiles", range);

    const auto hit = std::ranges::find_if(
        course, [&](Cell at) { return shot.view.foe_at(shot.deck, at) != nullptr; });
    if (hit != course.end()) course.erase(hit + 1, course.end());
    if (kind.blast > 0)
        shade_reach(shot, known, course.back(), kind.blast, &TileKind::shots, rgb(0xff8030));
    for (const Cell at : course)
        shot.stage.canvas.fill(shot.lens.area_of(at).grown(-1),
                               faded(theme::gold, at == course.back() ? 0.45F : 0.16F));
    draw_route(shot, course);
    const Role role = known[course.back()].role;
    std::string_view warning = role == Role::hull && !is_thrown ? " It would breach the hull!" : "";
    if (role == Role::explosive) warning = " It would set off the drum.";
    const std::string left =
        is_thrown ? std::to_string(item.count) : fmt::format("{} of {}", item.loaded, kind.shots);
    return fmt::format("Her {} ({}) deals {:.0f}.{}", kind.title, left,
                       blow_of(shot.rules, hero, &item) * vigour_of(shot.rules, hero), warning);
}

// It shows the way by which they are expected, and what the thing would cover.
std::string draw_preview(const DeckShot& shot, const Terrain& known, const Aim& aim) {
    constexpr int turret_range = 8;
    const Rules& rules = shot.rules;
    const Hero& hero = shot.view.company.heroes[shot.who];
    const bool is_rig = aim.deed == Deed::build_rig;
    const TileId id = is_rig ? rules.tile("rig") : TileId(aim.index);
    const TileKind& tile = rules.tiles[id];
    for (const Cell at : approach_to(known, shot.chart, hero.at)) {
        shot.stage.blot(shot.lens.to_screen(centre_of(at)), Vec2(shot.lens.tile.y / 6),
                        faded(rgb(0xff4030), 0.9F));
    }
    std::string_view bar = bar_to_building(known, shot.view.company, hero, aim.at, is_rig);
    if (!can_afford(rules, shot.view.company.stash, tile.cost)) bar = "There isn't enough salvage";
    if (tile.role == Role::turret)
        shade_reach(shot, known, aim.at, turret_range, &TileKind::shots, tile.colour);
    if (tile.role == Role::camera)
        shade_reach(shot, known, aim.at, rules.heroes.sight, &TileKind::light, tile.colour);
    if (tile.shines > 0 || is_rig)
        shade_reach(shot, known, aim.at, is_rig ? 1 : tile.shines, &TileKind::light, tile.colour);
    const float size = shot.lens.tile.y / art_pixels_a_tile;
    shot.stage.canvas.draw(shot.wardrobe.tile(shot.stage, id, false, Gauge::on_screen(size)),
                           {.at = shot.lens.to_screen(centre_of(aim.at)),
                            .scale = Vec2(size),
                            .tint = faded(bar.empty() ? white : rgb(0xff4030), 0.8F)});
    if (!bar.empty()) return std::string(bar);
    return fmt::format("Build a {} here.{}", tile.title,
                       shot.chart.way_up ? " They will come along the red dots." : "");
}

} // namespace

void draw_route(const DeckShot& shot, std::span<const Cell> walk) {
    for (const Cell at : walk)
        shot.stage.blot(shot.lens.to_screen(centre_of(at)), Vec2(shot.lens.tile.y / 9 + 1),
                        faded(theme::gold, 0.85F));
}

void draw_aim(const DeckShot& shot, const Aim& aim) {
    const Terrain known{shot.rules, *shot.chart.tiles};
    std::string words(entry_of(aim.order).help);
    if (aim.order == Order::shoot || aim.order == Order::hurl)
        words = draw_course(shot, known, aim);
    if (aim.order == Order::build) words = draw_preview(shot, known, aim);
    draw_frame(shot.stage, shot.lens.area_of(aim.at), theme::gold);
    const HudPiece piece(shot.stage, {deck_area.centre().x, 0});
    draw_notice(shot.stage, words, {deck_area.centre().x, 30});
    const MenuActions& menu = menu_actions();
    draw_prompts(shot.stage,
                 std::array{Prompt{&menu.accept, std::string(entry_of(aim.order).title)},
                            Prompt{&entry_of(Order::next_hero).action, "Next target"},
                            Prompt{&menu.back, "Back"}},
                 {deck_area.centre().x, 74});
}

// Toward the goal or the stairs, while that is out of view.
void draw_bearing(const DeckShot& shot) {
    constexpr Rect frame{{34, 34}, {deck_area.max.x - 34, 636}};
    const Vec2 point = shot.lens.to_screen(centre_of(shot.chart.way_up.value_or(shot.chart.goal)));
    const Rgb colour = shot.chart.way_up ? theme::assent : theme::gold;
    const Vec2 at = frame.nearest(point);
    shot.stage.canvas.ring({at, Vec2(20 + 2 * std::sin(shot.time * 4)), 2, 5}, faded(colour, 0.8F));
    if (at == point) return;
    shot.stage.canvas.draw(
        shot.stage.art.sprite("common/art/arrow"),
        {.at = at, .angle = angle_of(point - deck_area.centre()), .tint = opaque(colour)});
}

void draw_explanation(Stage& stage, std::string_view title, std::string_view text, Vec2 beside) {
    constexpr float margin = 18;
    constexpr float gap = 50;
    const TextStyle style = theme::no_wider(theme::aligned(theme::small, Align::left), 290);
    const Vec2 size{(text.empty() ? stage.text.width(title, theme::body) : style.widest) +
                        2 * margin,
                    draw_prose(stage, text, {}, style, false) + 54};
    const Vec2 shown = size * stage.preferences.display.interface_size;
    const bool fits_right = beside.x + gap + shown.x < deck_area.max.x;
    const Vec2 corner{fits_right ? beside.x + gap : beside.x - gap - shown.x,
                      std::clamp(beside.y + 24, 8.0F, std::max(664 - shown.y, 8.0F))};
    const HudPiece piece(stage, corner);
    draw_panel(stage, Rect::at(corner, size), 0.95F);
    stage.text.draw(
        title, corner + Vec2(margin, 26),
        theme::no_wider(theme::coloured(theme::aligned(theme::body, Align::left), theme::gold),
                        style.widest));
    draw_prose(stage, text, corner + Vec2(margin, 40), style);
}

} // namespace gloam::squad
