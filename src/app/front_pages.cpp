// The start screen and the main menu.

#include "app/live_play.hpp"
#include "app/online_pages.hpp"
#include "app/replays.hpp"
#include "app/screens.hpp"
#include "app/settings_page.hpp"
#include "app/solo_pages.hpp"
#include "app/tutorial_pages.hpp"
#include "catalog/games.hpp"
#include "ui/menu.hpp"

namespace gloam {
namespace {

// The main menu keeps to the side, since whoever is played behind it is in the middle.
constexpr float menu_middle = 230;

void draw_logo(Stage& stage, Vec2 at, float scale) {
    constexpr Vec2 shadow{520, 210};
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
        stage.sound.play_theme(all_games().front().name);
        app.showcase(all_games().front()).draw(stage);
        draw_logo(stage, logo + Vec2(0, 3 * std::sin(time)), 1);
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

// A row of the main menu.
struct Destination {
    std::string title;
    std::string blurb;
    std::function<void(App&)> go;
    const AnyGame* game = nullptr; // it stands behind the menu once the row has had the cursor
};

std::vector<Destination> destinations(const std::optional<SavedRun>& saved) {
    std::vector<Destination> all;
    all.reserve(all_games().size() + 2);
    if (saved) {
        const AnyGame& game = *saved->game;
        all.push_back({"Continue", capitalised(game.name) + ": " + saved->summary,
                       [&game](App& app) { continue_run(app, game); }, &game});
    }
    all.push_back({"Tutorial", "Learn to see, sneak, hide and fight, in about three minutes.",
                   [](App& app) { begin_tutorial(app, all_games().front()); },
                   &all_games().front()});
    for (const AnyGame& game : all_games()) {
        all.push_back({capitalised(game.name), std::string(screens_of(game.name).blurb),
                       [&game](App& app) { app.go_to(setup_page(app, game)); }, &game});
    }
    all.push_back({"Host", "Open a room on this machine for your friends.",
                   [](App& app) { app.go_to(host_page(app)); }});
    all.push_back({"Join", "Play in a friend's room, or on a server.",
                   [](App& app) { app.go_to(join_page(app)); }});
    all.push_back({"Replays", "Watch a saved match through anyone's eyes.",
                   [](App& app) { app.go_to(replays_page()); }});
    all.push_back(
        {"Settings", "Sound, display and controls.", [](App& app) { app.go_to(settings_page()); }});
    all.push_back({"Quit", "", [](App& app) { app.quit(); }});
    return all;
}

// The rows stand on the foot of the screen, and close up if they would reach the logo.
MenuLayout main_menu_layout(std::size_t rows) {
    constexpr float highest = 185;
    constexpr float lowest = 625;
    constexpr float widest_pitch = 45;
    const auto steps = static_cast<float>(rows - 1);
    const float pitch = std::min(widest_pitch, (lowest - highest) / steps);
    return {.first = {menu_middle, lowest - pitch * steps},
            .size = {280, pitch - 3},
            .pitch = {0, pitch}};
}

// It stands beside the tutorial's row, and takes neither the cursor nor any press.
void invite_newcomer(Stage& stage, Vec2 row_end, Seconds time) {
    constexpr Vec2 size{196, 40};
    constexpr float to_arrow = 18;
    const Vec2 arrow = row_end + Vec2(to_arrow + 3 * std::sin(time.count() * 4), 0);
    const Vec2 middle = row_end + Vec2(2 * to_arrow + size.x / 2, 0);
    stage.blot(arrow, Vec2(size.y / 1.5F), opaque(theme::night));
    stage.canvas.draw(stage.art.sprite("common/art/arrow"), {.at = arrow, .angle = pi});
    draw_pill(stage, Rect::around(middle, size));
    stage.text.draw("New? Start here", middle, theme::coloured(theme::body, theme::gold));
}

class MainMenuPage : public Page {
public:
    // With no game to begin on, the cursor is on a saved run, or else on the first game.
    explicit MainMenuPage(const AnyGame* focused) : behind_(focused) {}

    void frame(App& app) override {
        constexpr Vec2 to_corner{166, 46}; // from the middle of an end row
        constexpr Vec2 blurb{840, 676};
        constexpr Vec2 blurb_margins{56, 42};
        Stage& stage = app.stage;
        if (destinations_.empty()) open(app);
        const MenuLayout layout = main_menu_layout(destinations_.size());
        const Vec2 last =
            layout.first + layout.pitch * static_cast<float>(destinations_.size() - 1);
        show_game_behind(app);
        draw_logo_above(stage, layout.first.y - to_corner.y);
        draw_panel(stage, {layout.first - to_corner, last + to_corner});

        std::vector<MenuRow> rows;
        rows.reserve(destinations_.size());
        for (const Destination& destination : destinations_) rows.push_back({destination.title});
        const auto answer = menu_.show(stage, rows, layout);
        time_ += stage.elapsed;
        if (!app.profile.finished_tutorial(all_games().front().name)) {
            const Vec2 row = layout.first + layout.pitch * static_cast<float>(row_of("Tutorial"));
            invite_newcomer(stage, row + Vec2(to_corner.x, 0), time_);
        }
        if (const std::string_view words = destinations_[menu_.focus()].blurb; !words.empty()) {
            const float width = stage.text.width(words, theme::aside);
            draw_pill(stage, Rect::around(blurb, blurb_margins + Vec2(width, 0)));
            stage.text.draw(words, blurb, theme::aside);
        }
        draw_pointer(stage);

        if (backed_out(stage)) {
            app.go_to(start_page());
        } else if (answer) {
            destinations_[answer->row].go(app);
        }
    }

    [[nodiscard]] std::string title() const override { return "Gloam: main menu"; }
    [[nodiscard]] MatchScreen* match_screen() override { return live_.match(); }

private:
    void open(App& app) {
        const std::optional<SavedRun> saved = latest_saved_run(app);
        destinations_ = destinations(saved);
        const bool continues = saved && behind_ == nullptr;
        if (behind_ == nullptr) behind_ = saved ? saved->game : &all_games().front();
        menu_ = Menu(continues ? 0 : row_of(capitalised(behind_->name)));
    }

    [[nodiscard]] std::size_t row_of(std::string_view title) const {
        return std::ranges::find(destinations_, title, &Destination::title) - destinations_.begin();
    }

    // It shrinks to make room for a long menu.
    static void draw_logo_above(Stage& stage, float panel_top) {
        constexpr float full_height = 210;
        constexpr float full_scale = 0.72F;
        const float height = std::min(panel_top, full_height);
        draw_logo(stage, {menu_middle, height / 2}, full_scale * height / full_height);
    }

    void show_game_behind(App& app) {
        if (const AnyGame* const game = destinations_[menu_.focus()].game) behind_ = game;
        const bool has_moved = std::exchange(last_focus_, menu_.focus()) != menu_.focus();
        if (has_moved || app.stage.devices.pointer_moved()) live_.hold_off();
        app.stage.sound.play_theme(behind_->name);
        live_.show(app, *behind_);
    }

    std::vector<Destination> destinations_;
    Menu menu_;
    const AnyGame* behind_;
    LivePlay live_;
    std::size_t last_focus_ = 0;
    Seconds time_{};
};

} // namespace

std::unique_ptr<Page> start_page() { return std::make_unique<StartPage>(); }
std::unique_ptr<Page> main_menu_page() { return std::make_unique<MainMenuPage>(nullptr); }

std::unique_ptr<Page> main_menu_page(const AnyGame& focused) {
    return std::make_unique<MainMenuPage>(&focused);
}

} // namespace gloam
