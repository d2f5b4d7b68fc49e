#include "app/pages.hpp"
#include "ui/menu.hpp"

namespace gloam {
namespace {

// Its lines come from the table of choices that the game declares.
class SetupPage : public Page {
public:
    SetupPage(const AnyGame& game, Picks picks) : game_(&game), picks_(std::move(picks)) {
        settle_picks();
        menu_ = Menu(choices_.size());
    }

    void frame(App& app) override {
        constexpr Rect panel{{170, 70}, {1110, 650}};
        constexpr Rect preview{{200, 160}, {620, 620}};
        constexpr Vec2 heading{640, 116};
        constexpr MenuLayout layout{.first = {850, 204}, .size = {420, 50}, .pitch = {0, 62}};
        constexpr Vec2 prompts{640, 684};
        Stage& stage = app.stage;
        stage.sound.play_music("menu");
        app.showcase(*game_).draw(stage);
        draw_panel(stage, panel);
        draw_heading(stage, capitalised(game_->name), heading);
        app.showcase(*game_).draw_picks(stage, picks_, preview);

        std::vector<MenuRow> rows;
        rows.reserve(choices_.size());
        for (const Choice& choice : choices_) {
            rows.push_back({choice.title, choice.options[picked(choice, picks_)].title});
        }
        rows.insert(rows.end(), {{"Begin"}, {"Back"}});
        const auto answer = menu_.show(stage, rows, layout);
        const MenuActions& actions = menu_actions();
        draw_prompts(stage,
                     std::array{Prompt{&actions.accept, "Choose"}, Prompt{&actions.back, "Back"}},
                     prompts);
        draw_pointer(stage);

        if (backed_out(stage) || (answer && answer->row > choices_.size())) {
            app.go_to(main_menu_page());
        } else if (answer && answer->row < choices_.size()) {
            step_choice(choices_[answer->row], answer->step);
        } else if (answer) {
            app.profile.keep_picks(game_->name, picks_);
            begin_match(app, *game_, options_from(picks_, 0));
        }
    }

    [[nodiscard]] std::string title() const override { return window_title(*game_, "set-up"); }

private:
    void step_choice(const Choice& choice, int step) {
        const std::size_t count = choice.options.size();
        picks_[choice.key] = choice.options[(picked(choice, picks_) + count + step) % count].value;
        settle_picks();
    }

    // One pick may change what is on offer for another.
    void settle_picks() {
        choices_ = game_->choices(picks_);
        for (const Choice& choice : choices_)
            picks_[choice.key] = choice.options[picked(choice, picks_)].value;
    }

    const AnyGame* game_;
    Picks picks_;
    std::vector<Choice> choices_;
    Menu menu_;
};

} // namespace

std::unique_ptr<Page> setup_page(App& app, const AnyGame& game) {
    return std::make_unique<SetupPage>(game, app.profile.picks(game.name));
}

} // namespace gloam
