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
        constexpr MenuLayout layout{.first = {850, 194}, .size = {420, 48}, .pitch = {0, 57}};
        Stage& stage = app.stage;
        draw_menu_panel(app, *game_, capitalised(game_->name), panel);
        app.showcase(*game_).draw_picks(stage, picks_, preview);

        std::vector<MenuRow> rows;
        rows.reserve(choices_.size());
        for (const Choice& choice : choices_) rows.push_back(row_of(choice, picks_));
        rows.insert(rows.end(), {{"Begin"}, {"Back"}});
        const auto answer = menu_.show(stage, rows, layout);
        draw_menu_prompts(stage);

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
        picks_[choice.key] = stepped(choice, picks_, step);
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
