#include "app/solo_pages.hpp"
#include "match/keeper.hpp"
#include "ui/record_list.hpp"
#include "ui/widgets.hpp"

namespace gloam {

void draw_solo_card(App& app, const AnyGame& game, const std::optional<SavedRun>& saved,
                    const Rect& area) {
    constexpr float well_height = 76;
    constexpr float gap = 16;
    constexpr Vec2 to_line{0, 14};
    Stage& stage = app.stage;
    Rect rest = area;
    if (saved) {
        const Rect well = Rect::at(area.min, {area.size().x, well_height});
        draw_well(stage, well);
        stage.text.draw("Under way", well.centre() - to_line,
                        theme::coloured(theme::body, theme::gold));
        stage.text.draw(saved->summary, well.centre() + to_line,
                        theme::no_wider(theme::aside, area.size().x - gap));
        rest.min.y = well.max.y + gap;
    }
    draw_record_list(stage, main_board(app.keeper(game)->records()), rest);
}

} // namespace gloam
