#include "app/pages.hpp"
#include "ui/menu.hpp"

namespace gloam {
namespace {

class ResultsPage : public Page {
public:
    explicit ResultsPage(OpenMatch match) : match_(std::move(match)) {}

    void frame(App& app) override {
        constexpr Rect panel{{70, 22}, {1210, 640}};
        constexpr float margin = 26;
        constexpr MenuLayout layout{.first = {400, 676}, .size = {224, 48}, .pitch = {240, 0}};
        constexpr Seconds long_after{600};
        enum Row : std::size_t { again, main_menu, quit };
        Stage& stage = app.stage;
        time_ += stage.elapsed;
        stage.sound.play_music("results");
        match_.screen->draw(stage, true);
        draw_panel(stage, panel);

        if (!match_.screen->draw_results(stage, panel.grown(-margin), time_)) {
            draw_prompts(stage, std::array{Prompt{&menu_actions().accept, "Skip"}},
                         layout.first + layout.pitch);
            if (accepted(stage)) time_ = long_after;
        } else {
            const std::array<MenuRow, 3> rows{{{"Play again"}, {"Main menu"}, {"Quit"}}};
            const auto answer = menu_.show(stage, rows, layout);
            if (answer && answer->row == again) begin_match(app, *match_.game, match_.options);
            if (answer && answer->row == quit) app.quit();
            if (backed_out(stage) || (answer && answer->row == main_menu))
                app.go_to(main_menu_page());
        }
        draw_pointer(stage);
    }

    [[nodiscard]] std::string title() const override {
        return window_title(*match_.game, "results");
    }

private:
    OpenMatch match_;
    Seconds time_{};
    Menu menu_;
};

} // namespace

std::unique_ptr<Page> results_page(OpenMatch match) {
    return std::make_unique<ResultsPage>(std::move(match));
}

} // namespace gloam
