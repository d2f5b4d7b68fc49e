#include "app/map_card.hpp"
#include "app/pages.hpp"
#include "app/party_board.hpp"
#include "app/solo_pages.hpp"
#include "app/tutorial_pages.hpp"
#include "catalog/games.hpp"
#include "match/seating.hpp"
#include "ui/deed_menu.hpp"
#include "ui/party_cards.hpp"

namespace gloam {
namespace {

// Its lines come from the table of choices that the game declares.
class SetupPage : public Page {
public:
    SetupPage(App& app, const AnyGame& game, Picks picks)
        : game_(&game), picks_(std::move(picks)), map_card_(game),
          board_(PartyBoard::of(app.stage, game, picks_)), saved_(saved_run(app, game)) {
        settle_picks();
    }

    void frame(App& app) override {
        constexpr Rect panel{{40, 70}, {1240, 650}};
        constexpr Rect preview{{70, 160}, {410, 620}};
        constexpr Rect menu_area{{430, 160}, {850, 626}};
        constexpr Rect map_area{{872, 160}, {1212, 620}};
        Stage& stage = app.stage;
        if (board_ && board_->show(app, picks_)) return;
        if (board_) count_people(stage.party);
        draw_menu_panel(app, *game_, capitalised(game_->name), panel);
        draw_people(app, preview);
        map_card_.draw(stage, choices_, picks_, map_area);
        if (game_->solo) draw_solo_card(app, *game_, saved_, map_area);
        if (in_details_) {
            details_menu().show(stage, details_cursor_, menu_area);
        } else {
            const DeedMenu menu = main_choices(app);
            const std::size_t below = (saved_ ? 2 : 1) + (offers_tutorial() ? 1 : 0);
            if (!cursor_) cursor_.emplace(menu.size() - 1 - below); // on Continue or Begin
            menu.show(stage, *cursor_, menu_area);
        }
        draw_menu_prompts(stage);
        if (backed_out(stage) && !std::exchange(in_details_, false))
            app.go_to(main_menu_page(*game_));
    }

    [[nodiscard]] std::string title() const override {
        if (board_ && board_->is_open()) return board_->title();
        return window_title(*game_, in_details_ ? "more rules" : "set-up");
    }

private:
    void draw_people(App& app, Rect area) {
        constexpr float invitation_height = 56;
        Showcase& showcase = app.showcase(*game_);
        if (board_ && app.stage.party.size() < board_->desk().sharing().most) {
            area.max.y -= invitation_height;
            draw_invitation(app.stage, board_->desk(), {area.centre().x, area.max.y + 36});
        }
        if (board_ && people_ > 1) {
            draw_party_tiles(app.stage, board_->desk(), showcase, area);
        } else {
            showcase.draw_picks(app.stage, picks_, area);
        }
    }

    // The first game's is in the main menu.
    [[nodiscard]] bool offers_tutorial() const {
        return game_->tutorial != nullptr && game_ != all_games().data();
    }

    DeedMenu main_choices(App& app) {
        DeedMenu menu;
        if (board_) {
            menu.add({people_ == 1 ? "Add players" : std::to_string(people_) + " players"},
                     [this](int) {
                         if (board_) board_->open();
                     });
        }
        for (const Choice& choice : choices_) {
            const bool is_on_board = choice.personal && people_ > 1;
            if (!choice.detail && !is_on_board) menu.add_choice(choice, picks_, picker());
        }
        menu.add_way_to_details(choices_, picks_, [this](int) { in_details_ = true; });
        if (saved_) menu.add({"Continue"}, [this, &app](int) { continue_run(app, *game_); });
        menu.add({saved_ ? "Begin anew" : "Begin"}, [this, &app](int) { begin(app); });
        if (offers_tutorial()) {
            menu.add({"Tutorial"}, [this, &app](int) { begin_tutorial(app, *game_); });
        }
        menu.add({"Back"}, [this, &app](int) { app.go_to(main_menu_page(*game_)); });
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
            forget_usual_picks();
            picks_[key] = value;
            settle_picks();
        };
    }

    // What she has left as usual stays so, as the number of bots follows the map and the people.
    void forget_usual_picks() {
        for (const Choice& choice : choices_) {
            if (picks_[choice.key] == choice.usual) picks_.erase(choice.key);
        }
    }

    void count_people(const Party& party) {
        const std::size_t people = std::max<std::size_t>(party.size(), 1);
        if (std::exchange(people_, people) == people) return;
        forget_usual_picks();
        settle_picks();
        cursor_.reset();
    }

    void begin(App& app) {
        MatchOptions options = options_from(picks_, 0);
        if (people_ > 1) {
            options.people = app.stage.party.people(picks_);
            forget_usual_picks(); // the next round may be for fewer
        }
        app.profile.keep_picks(game_->name, picks_);
        begin_match(app, *game_, std::move(options));
    }

    // One pick may change what is on offer for another.
    void settle_picks() {
        Picks asked = picks_;
        asked[std::string(people_key)] = std::to_string(people_);
        choices_ = game_->choices(asked);
        for (const Choice& choice : choices_)
            picks_[choice.key] = choice.options[picked(choice, picks_)].value;
    }

    const AnyGame* game_;
    Picks picks_;
    MapCard map_card_;
    std::optional<PartyBoard> board_; // if several can play
    std::optional<SavedRun> saved_;
    std::size_t people_ = 1;
    std::vector<Choice> choices_;
    std::optional<Menu> cursor_;
    Menu details_cursor_;
    bool in_details_ = false;
};

} // namespace

std::unique_ptr<Page> setup_page(App& app, const AnyGame& game) {
    return std::make_unique<SetupPage>(app, game, app.profile.picks(game.name));
}

} // namespace gloam
