// The start screen and the main menu.

#include "app/online_pages.hpp"
#include "app/replays.hpp"
#include "app/screens.hpp"
#include "catalog/games.hpp"
#include "ui/menu.hpp"

namespace gloam {
namespace {

void draw_logo(App& app, Vec2 at, float scale) {
    constexpr Vec2 shadow{520, 210};
    Stage& stage = app.stage;
    stage.sound.play_music("menu");
    app.showcase(all_games().front()).draw(stage);
    stage.blot(at, shadow * scale, faded(theme::night, 0.8F));
    draw_icon(stage, "common/art/logo", at, scale);
}

class StartPage : public Page {
public:
    void frame(App& app) override {
        constexpr Vec2 logo{640, 140};
        constexpr Vec2 motto{640, 262};
        constexpr Vec2 prompt{640, 650};
        constexpr Vec2 prompt_size{220, 46};
        Stage& stage = app.stage;
        time_ += stage.elapsed;
        const float time = time_.count();
        draw_logo(app, logo + Vec2(0, 3 * std::sin(time)), 1);
        stage.blot(motto, {300, 34}, faded(theme::night, 0.9F));
        stage.text.draw("Games of light, sound and nerve", motto,
                        {.size = 25, .face = Face::italic});
        stage.glow(prompt, prompt_size, faded(theme::gold, 0.2F + 0.15F * std::sin(time * 3)));
        draw_pill(stage, Rect::around(prompt, prompt_size));
        draw_prompts(stage, std::array{Prompt{&menu_actions().accept, "Press to begin"}}, prompt);
        draw_pointer(stage);
        if (accepted(stage)) app.go_to(main_menu_page());
    }

    [[nodiscard]] std::string title() const override { return "Gloam: start"; }

private:
    Seconds time_{};
};

class MainMenuPage : public Page {
public:
    void frame(App& app) override {
        constexpr Vec2 logo{640, 105};
        constexpr MenuLayout layout{.first = {640, 400}, .size = {280, 42}, .pitch = {0, 45}};
        constexpr Rect panel{{474, 354}, {806, 671}};
        constexpr Vec2 blurb{640, 693};
        Stage& stage = app.stage;
        draw_logo(app, logo, 0.72F);
        draw_panel(stage, panel);

        const auto games = all_games();
        std::vector<MenuRow> rows;
        for (const AnyGame& game : games) rows.push_back({capitalised(game.name)});
        rows.insert(rows.end(), {{"Host"}, {"Join"}, {"Replays"}, {"Start screen"}, {"Quit"}});
        const auto answer = menu_.show(stage, rows, layout);
        if (const std::string_view words = blurb_of(menu_.focus()); !words.empty()) {
            stage.blot(blurb, {480, 36}, faded(theme::night, 0.8F));
            stage.text.draw(words, blurb, theme::aside);
        }
        draw_pointer(stage);

        if (backed_out(stage)) {
            app.go_to(start_page());
        } else if (answer && answer->row < games.size()) {
            app.go_to(setup_page(app, games[answer->row]));
        } else if (answer) {
            choose(app, static_cast<Row>(answer->row - games.size()));
        }
    }

    [[nodiscard]] std::string title() const override { return "Gloam: main menu"; }

private:
    enum class Row { host, join, replays, start_screen, quit }; // after the games

    static std::string_view blurb_of(std::size_t row) {
        const auto games = all_games();
        if (row < games.size()) return screens_of(games[row].name).blurb;
        switch (static_cast<Row>(row - games.size())) {
        case Row::host: return "Open a room on this machine for your friends.";
        case Row::join: return "Play in a friend's room, or on a server.";
        case Row::replays: return "Watch a saved match through anyone's eyes.";
        default: return "";
        }
    }

    static void choose(App& app, Row row) {
        switch (row) {
        case Row::host: app.go_to(host_page(app)); break;
        case Row::join: app.go_to(join_page(app)); break;
        case Row::replays: app.go_to(replays_page()); break;
        case Row::start_screen: app.go_to(start_page()); break;
        case Row::quit: app.quit(); break;
        }
    }

    Menu menu_;
};

} // namespace

std::unique_ptr<Page> start_page() { return std::make_unique<StartPage>(); }
std::unique_ptr<Page> main_menu_page() { return std::make_unique<MainMenuPage>(); }

} // namespace gloam
