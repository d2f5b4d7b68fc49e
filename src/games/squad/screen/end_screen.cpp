#include "games/squad/screen/overlay.hpp"
#include "games/squad/screen/screens.hpp"
#include "match/records.hpp"
#include "ui/record_list.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

namespace gloam::squad {
namespace {

std::pair<std::string, std::string> verdict_on(const Reckoning& end) {
    const Company& company = end.view.company;
    const DeckPlan& plan = end.rules.plan(company.deepest);
    const std::string where = fmt::format("on deck {}, {}.", company.deepest + 1, plan.title);
    switch (end.view.ending.value_or(Ending::gave_up)) {
    case Ending::won: return {"The ship is yours", plan.plot};
    case Ending::overrun: return {"Overrun", "The last of the squad fell " + where};
    case Ending::bereaved: return {"One did not come home", "Nobody reached her in time, " + where};
    default: return {"Back to the shuttle", "The squad gave up its claim " + where};
    }
}

void draw_feats(Stage& stage, const View& view, const Rect& area) {
    constexpr std::size_t columns = 4;
    const Feats& feats = view.company.feats;
    const auto figures = std::to_array<std::pair<std::string_view, int>>(
        {{"Turns", view.turn},
         {"Decks reached", static_cast<int>(view.company.deepest) + 1},
         {"Foes beaten", feats.foes},
         {"Counterattacks beaten", feats.raids},
         {"Health lost", feats.wounds},
         {"Falls", feats.falls},
         {"Things put together", feats.crafted},
         {"Things built", feats.built}});
    const Vec2 pitch = (area.size() + 8.0F) / Vec2(columns, 2);
    for (std::size_t i = 0; i < figures.size(); ++i) {
        const Rect cell =
            Rect::at(area.min + pitch * Vec2(Cell(i % columns, i / columns)), pitch - 8.0F);
        draw_well(stage, cell);
        stage.text.draw(std::to_string(figures.at(i).second), cell.centre() - Vec2(0, 12),
                        theme::coloured(theme::heading, theme::bright));
        stage.text.draw(figures.at(i).first, cell.centre() + Vec2(0, 18),
                        theme::coloured(theme::small, theme::muted));
    }
}

} // namespace

void draw_reckoning(Stage& stage, const Reckoning& end, const Rect& area, Seconds time) {
    const auto [headline, words] = verdict_on(end);
    const Vec2 corner = area.min;
    stage.text.draw(headline, corner + Vec2(8, 30),
                    theme::coloured(theme::aligned(theme::title, Align::left),
                                    end.view.ending == Ending::won ? theme::gold : theme::alarm));
    draw_prose(stage, words, corner + Vec2(10, 62),
               theme::no_wider(theme::aligned(theme::aside, Align::left), 736));

    const std::vector<Hero>& heroes = end.view.company.heroes;
    const Rect parade = Rect{{0, 190}, {752, 378}}.moved(corner);
    const float pitch = parade.size().x / static_cast<float>(heroes.size());
    draw_well(stage, parade);
    Vec2 feet{parade.min.x + pitch / 2, parade.max.y - 44};
    for (const Hero& hero : heroes) {
        end.wardrobe.draw_hero(stage, hero, {feet, false, time.count()},
                               Gauge::on_screen(std::min(pitch / 56, 2.0F)));
        stage.text.draw(end.rules.backstories[hero.story].name, feet + Vec2(0, 22),
                        theme::no_wider(theme::body, pitch - 6));
        feet.x += pitch;
    }
    draw_feats(stage, end.view, Rect{{0, 388}, {752, 562}}.moved(corner));

    const Rect board = Rect{{766, 10}, {1088, 562}}.moved(corner);
    if (end.solo != nullptr && end.solo->is_kept()) {
        draw_record_list(stage, main_board(end.solo->records()), board);
    } else {
        draw_well(stage, board);
        stage.text.draw("This is not recorded", board.centre(),
                        theme::coloured(theme::aside, theme::muted));
    }
}

} // namespace gloam::squad
