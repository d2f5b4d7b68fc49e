#include "app/lost_pads.hpp"
#include "app/online_pages.hpp"
#include "app/party_board.hpp"
#include "app/screens.hpp"
#include "app/settings_page.hpp"
#include "core/text.hpp"
#include "stage/hud_piece.hpp"
#include "ui/menu.hpp"

#include <fmt/core.h>

namespace gloam {
namespace {

// Others are playing, so the match goes on behind whatever she opens.
class OnlineMatchPage : public VisitPage {
public:
    OnlineMatchPage(App& app, std::shared_ptr<Visit> stay, JoinedMatch& match)
        : VisitPage(std::move(stay)), game_(&client().game_of_match()),
          screen_(screens_of(game_->name).match(app.stage, match.session())),
          card_(screens_of(game_->name).controls_card()) {
        screen_->amend(card_);
        card_.rows.push_back({"Chat", {&menu_actions().chat}});
        if (!visit()->request().autopilot && !app.profile.knows_controls(game_->name))
            cover_ = Cover::card;
        const std::size_t people = screen_->session().people();
        if (people > 1 && app.stage.party.size() < people && !visit()->request().autopilot)
            regroup(app.stage);
    }

    [[nodiscard]] std::string title() const override {
        if (board_) return board_->title();
        if (settings_) return settings_->title();
        if (cover_ == Cover::none) return window_title(*game_, "online");
        return window_title(*game_, cover_ == Cover::card ? "controls" : "menu");
    }

private:
    enum class Cover { none, menu, card };

    void show(App& app) override {
        Stage& stage = app.stage;
        if (show_board(app)) return;
        lost_pads_.follow(stage, screen_->session());
        if (lost_pads_.holds_up_play()) lost_pads_.excuse(screen_->session());
        ChatBox& chat = visit()->chat();
        const bool was_typing = chat.is_typing();
        if (const auto line = chat.take_typing(stage)) client().send(*line);
        if (cover_ == Cover::none && menu_actions().pause.pressed(stage.devices)) open_menu(stage);
        if (cover_ == Cover::none && !was_typing) {
            screen_->play(stage);
        } else {
            screen_->idle(stage);
        }
        screen_->draw(stage, cover_ != Cover::none);
        chat.draw_over_match(stage);
        if (cover_ != Cover::none) {
            show_cover(app);
        } else if (menu_actions().chat.pressed(stage.devices)) {
            chat.begin_typing();
        }
        lost_pads_.draw(stage, cover_ == Cover::menu && !settings_);
        warn_of_silence(stage);
        if (screen_->is_finished() && !has_left()) {
            stage.sound.stop_game_sounds();
            app.go_to(online_results_page(visit(), std::move(screen_)));
        }
    }

    // A game that has crashed gets its seats back, but has forgotten who holds which device.
    void regroup(Stage& stage) {
        board_ = PartyBoard::of(stage, *game_, looks_);
        if (!board_) return;
        board_->open();
        let_bots_play_from(0);
    }

    // Whether it has taken the frame.
    bool show_board(App& app) {
        if (!board_) return false;
        screen_->idle(app.stage);
        board_->show(app, looks_);
        const std::size_t seated = app.stage.party.size();
        if (!board_->is_open() || seated >= screen_->session().people()) {
            let_bots_play_from(seated);
            board_.reset();
        }
        return true;
    }

    void let_bots_play_from(std::size_t first) {
        AnySession& session = screen_->session();
        for (std::size_t person = 0; person < session.people(); ++person)
            session.set_stand_in(person, person >= first);
    }

    void open_menu(Stage& stage) {
        stage.sound.play_in_menu("back");
        stage.devices.spend_presses();
        cover_ = Cover::menu;
        menu_ = Menu();
    }

    void show_cover(App& app) {
        constexpr float veil = 0.3F;
        Stage& stage = app.stage;
        if (!settings_) draw_veil(stage, veil);
        if (settings_) {
            if (settings_->show(stage)) settings_.reset();
        } else if (cover_ == Cover::menu) {
            show_menu(app);
        } else {
            draw_controls_card(stage, "How to play " + capitalised(game_->name), card_);
            if (accepted(stage) || backed_out(stage)) {
                app.profile.learn_controls(game_->name);
                cover_ = Cover::none;
            }
        }
        draw_pointer(stage);
    }

    void show_menu(App& app) {
        constexpr Rect panel{{450, 149}, {830, 505}};
        constexpr Vec2 heading{640, 196};
        constexpr MenuLayout layout{.first = {640, 276}};
        enum Row : std::size_t { resume, controls, settings, part };
        Stage& stage = app.stage;
        draw_panel(stage, panel);
        draw_heading(stage, "The match goes on", heading);
        const std::array<MenuRow, 4> rows{{{"Continue"},
                                           {"How to play"},
                                           {"Settings"},
                                           {visit()->is_hosting() ? "Close the room" : "Leave"}}};
        const auto answer = menu_.show(stage, rows, layout);
        if (answer && answer->row == controls) {
            cover_ = Cover::card;
        } else if (answer && answer->row == settings) {
            settings_.emplace(game_->name);
        } else if (answer && answer->row == part) {
            leave(app);
        } else if (answer || backed_out(stage) || menu_actions().pause.pressed(stage.devices)) {
            cover_ = Cover::none;
        }
    }

    void warn_of_silence(Stage& stage) const {
        constexpr Seconds worrying{2};
        constexpr Vec2 place{640, 112};
        const Seconds silence = client().silence();
        if (silence <= worrying) return;
        const HudPiece piece(stage, anchor::top);
        draw_notice(stage, fmt::format("No word from the server for {:.0f} s", silence.count()),
                    place, theme::alarm);
    }

    const AnyGame* game_;
    std::unique_ptr<MatchScreen> screen_;
    ControlsCard card_;
    LostPads lost_pads_;
    std::optional<PartyBoard> board_; // while they take up their devices again
    Picks looks_;
    Cover cover_ = Cover::none;
    Menu menu_;
    std::optional<SettingsScreen> settings_; // over the menu
};

} // namespace

std::unique_ptr<Page> online_match_page(App& app, std::shared_ptr<Visit> visit,
                                        JoinedMatch& match) {
    return std::make_unique<OnlineMatchPage>(app, std::move(visit), match);
}

} // namespace gloam
