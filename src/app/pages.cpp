// What many pages have in common.

#include "app/pages.hpp"

#include "core/text.hpp"

namespace gloam {

void draw_menu_panel(App& app, const AnyGame& game, std::string_view title, const Rect& panel) {
    constexpr float to_heading = 46;
    app.stage.sound.play_theme(game.name);
    app.showcase(game).draw(app.stage);
    draw_panel(app.stage, panel);
    draw_heading(app.stage, title, {panel.centre().x, panel.min.y + to_heading});
}

void draw_menu_prompts(Stage& stage) {
    constexpr Vec2 place{640, 688};
    const MenuActions& actions = menu_actions();
    stage.blot(place, {220, 34}, faded(theme::night, 0.8F));
    draw_prompts(
        stage, std::array{Prompt{&actions.accept, "Choose"}, Prompt{&actions.back, "Back"}}, place);
    draw_pointer(stage);
}

std::string window_title(const AnyGame& game, std::string_view page) {
    return "Gloam: " + capitalised(game.name) + (page.empty() ? "" : ", ") + std::string(page);
}

} // namespace gloam
