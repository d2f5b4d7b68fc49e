#include "app/map_card.hpp"
#include "app/pages.hpp"
#include "ui/deed_menu.hpp"

namespace gloam {
namespace {

// Its lines come from the table of choices that the game declares.
class SetupPage : public Page {
public:
    SetupPage(const AnyGame& game, Picks picks)
        : game_(&game), picks_(std::move(picks)), map_card_(game) {
        settle_picks();
    }

    void frame(App& app) override {
        constexpr Rect panel{{40, 70}, {1240, 650}};
        constexpr Rect preview{{70, 160}, {410, 620}};
        constexpr Rect menu_area{{430, 160}, {850, 626}};
        constexpr Rect map_area{{872, 160}, {1212, 620}};
        Stage& stage = app.stage;
        draw_menu_panel(app, *game_, capitalised(game_->name), panel);
        app.showcase(*game_).draw_picks(stage, picks_, preview);
        map_card_.draw(stage, choices_, picks_, map_area);
        if (in_details_) {
            details_menu().show(stage, details_cursor_, menu_area);
        } else {
            const DeedMenu menu = main_choices(app);
            if (!cursor_) cursor_.emplace(menu.size() - 2); // on Begin
            menu.show(stage, *cursor_, menu_area);
        }
        draw_menu_prompts(stage);
        if (backed_out(stage) && !std::exchange(in_details_, false)) app.go_to(main_menu_page());
    }

    [[nodiscard]] std::string title() const override {
        return window_title(*game_, in_details_ ? "more rules" : "set-up");
    }

private:
    DeedMenu main_choices(App& app) {
        DeedMenu menu;
        for (const Choice& choice : choices_) {
            if (!choice.detail) menu.add_choice(choice, picks_, picker());
        }
        menu.add_way_to_details(choices_, picks_, [this](int) { in_details_ = true; });
        menu.add({"Begin"}, [this, &app](int) { begin(app); });
        menu.add({"Back"}, [&app](int) { app.go_to(main_menu_page()); });
        return menu;
    }

    DeedMenu details_menu() {
        DeedMenu menu;
        menu.add_details(choices_, picks_, picker());
        menu.add({"Back"}, [this](int) { in_details_ = false; });
        return menu;
    }

    DeedMenu::Picker picker() {
        return [this](const std::string& key, const std::string& value) {
            // What she has left as usual stays so, as the number of bots follows the map.
            for (const Choice& choice : choices_) {
                if (picks_[choice.key] == choice.usual) picks_.erase(choice.key);
            }
            picks_[key] = value;
            settle_picks();
        };
    }

    void begin(App& app) {
        app.profile.keep_picks(game_->name, picks_);
        begin_match(app, *game_, options_from(picks_, 0));
    }

    // One pick may change what is on offer for another.
    void settle_picks() {
        choices_ = game_->choices(picks_);
        for (const Choice& choice : choices_)
            picks_[choice.key] = choice.options[picked(choice, picks_)].value;
    }

    const AnyGame* game_;
    Picks picks_;
    MapCard map_card_;
    std::vector<Choice> choices_;
    std::optional<Menu> cursor_;
    Menu details_cursor_;
    bool in_details_ = false;
};

} // namespace

std::unique_ptr<Page> setup_page(App& app, const AnyGame& game) {
    return std::make_unique<SetupPage>(game, app.profile.picks(game.name));
}

} // namespace gloam
