#include "app/lost_pads.hpp"
#include "app/map_reloader.hpp"
#include "app/pages.hpp"
#include "app/screens.hpp"
#include "app/settings_page.hpp"
#include "app/solo_exits.hpp"
#include "app/solo_pages.hpp"
#include "app/tutorial_pages.hpp"
#include "core/error.hpp"
#include "match/solo.hpp"
#include "ui/menu.hpp"

namespace gloam {
namespace {

class MatchPage : public Page {
public:
    // `looking` is paused with no menu, so that she sees where a saved run stands, or from the
    // editor what she has just saved.
    enum class Mode { playing, paused, card, looking };

    MatchPage(OpenMatch match, Mode mode)
        : match_(std::move(match)), reloader_(match_), tutor_(match_.screen->session().tutor()),
          card_(screens_of(match_.game->name).controls_card()), mode_(mode) {
        match_.screen->amend(card_);
    }

    void frame(App& app) override {
        constexpr float veil = 0.5F;
        Stage& stage = app.stage;
        if (!app.is_running() && solo() != nullptr) solo()->save();
        const bool is_reloaded = reloader_.follow(stage, match_);
        if (is_reloaded) lost_pads_ = {};
        lost_pads_.follow(stage, match_.screen->session());
        if (is_reloaded && mode_ != Mode::playing) {
            stage.sound.pause();
            if (mode_ == Mode::paused && !settings_) mode_ = Mode::looking;
        }
        if (mode_ == Mode::playing) {
            play(app);
            lost_pads_.draw(stage, false);
            reloader_.draw(stage);
            return;
        }
        match_.screen->draw(stage, true);
        if (!settings_ && mode_ != Mode::looking) draw_veil(stage, veil);
        if (settings_) {
            if (settings_->show(stage)) settings_.reset();
        } else if (mode_ == Mode::card) {
            show_card(app);
        } else if (mode_ == Mode::looking) {
            offer_to_carry_on(stage);
        } else {
            show_pause_menu(app);
            lost_pads_.draw(stage, true);
        }
        reloader_.draw(stage);
        draw_pointer(stage);
    }

    [[nodiscard]] std::string title() const override {
        if (settings_) return settings_->title();
        if (mode_ == Mode::playing)
            return window_title(*match_.game, tutor_ != nullptr ? "tutorial" : "");
        return window_title(*match_.game, mode_ == Mode::card ? "controls" : "paused");
    }

    [[nodiscard]] MatchScreen* match_screen() override { return match_.screen.get(); }

private:
    [[nodiscard]] Solo* solo() const { return match_.screen->session().solo(); }

    void play(App& app) {
        Stage& stage = app.stage;
        const bool interrupted = (stage.devices.was_interrupted() || lost_pads_.holds_up_play()) &&
                                 !match_.options.autopilot;
        const bool is_taken =
            match_.screen->takes_back() && menu_actions().back.pressed(stage.devices);
        if ((menu_actions().pause.pressed(stage.devices) && !is_taken) || interrupted) {
            stage.sound.play_in_menu("back");
            stage.sound.pause();
            mode_ = Mode::paused;
            menu_ = Menu();
            exits_ = SoloExits();
        } else {
            match_.screen->play(stage);
        }
        match_.screen->draw(stage, mode_ != Mode::playing);
        if (mode_ == Mode::playing && match_.screen->is_finished()) finish(app);
    }

    void finish(App& app) {
        app.stage.sound.stop_game_sounds();
        if (tutor_ == nullptr) {
            app.go_to(results_page({match_.game, match_.options, std::move(match_.screen)}));
            return;
        }
        if (!match_.options.autopilot) app.profile.finish_tutorial(match_.game->name);
        app.go_to(farewell_page(*match_.game, tutor_->syllabus()));
    }

    void carry_on(Stage& stage) {
        stage.sound.resume();
        mode_ = Mode::playing;
    }

    void offer_to_carry_on(Stage& stage) {
        constexpr Rect pill{{510, 586}, {770, 630}};
        const MenuActions& actions = menu_actions();
        draw_pill(stage, pill);
        draw_prompts(stage,
                     std::array{Prompt{&actions.accept, "Play on"}, Prompt{&actions.back, "Menu"}},
                     pill.centre());
        if (accepted(stage)) {
            carry_on(stage);
        } else if (backed_out(stage)) {
            mode_ = Mode::paused;
        }
    }

    void show_card(App& app) {
        draw_controls_card(app.stage, "How to play " + capitalised(match_.game->name), card_);
        if (!accepted(app.stage) && !backed_out(app.stage)) return;
        app.profile.learn_controls(match_.game->name);
        carry_on(app.stage);
    }

    [[nodiscard]] std::vector<MenuRow> pause_rows() const {
        std::vector<MenuRow> rows{
            {lost_pads_.any() ? "Continue with a bot" : "Continue"}, {"How to play"}, {"Settings"}};
        if (tutor_ != nullptr) {
            rows.insert(rows.end(), {{"Skip this lesson"}, {"Leave the tutorial"}});
        } else if (solo() != nullptr) {
            std::ranges::move(exits_.rows(*solo()), std::back_inserter(rows));
        } else {
            rows.push_back({"End the round"});
        }
        return rows;
    }

    void show_pause_menu(App& app) {
        constexpr Rect bare_panel{{450, 149}, {830, 281}};
        constexpr Vec2 heading{640, 196};
        constexpr MenuLayout layout{.first = {640, 276}};
        enum Row : std::size_t { resume, controls, settings, cut_short, leave };
        Stage& stage = app.stage;
        const std::vector<MenuRow> rows = pause_rows();
        draw_panel(stage, {bare_panel.min,
                           bare_panel.max + layout.pitch * static_cast<float>(rows.size())});
        draw_heading(stage, "Paused", heading);
        const auto answer = menu_.show(stage, rows, layout);
        if (solo() != nullptr && tutor_ == nullptr) {
            const int exit = static_cast<int>(menu_.focus()) - static_cast<int>(cut_short);
            if (take_solo_exit(app, exit, answer.has_value())) return;
        }
        if (answer && answer->row == controls) {
            mode_ = Mode::card;
        } else if (answer && answer->row == settings) {
            settings_.emplace(match_.game->name);
        } else if (answer && answer->row == leave) {
            leave_for(app, main_menu_page(*match_.game));
        } else if (answer || backed_out(stage) || menu_actions().pause.pressed(stage.devices)) {
            lost_pads_.excuse(match_.screen->session());
            if (answer && answer->row == cut_short) cut_it_short();
            carry_on(stage);
        }
    }

    // Says whether this frame's input is dealt with.
    bool take_solo_exit(App& app, int focus, bool is_chosen) {
        const SoloExits::Deed deed = exits_.follow(app, *match_.game, *solo(), focus, is_chosen);
        if (deed == SoloExits::Deed::leave) leave_for(app, main_menu_page());
        if (deed == SoloExits::Deed::give_up) {
            match_.screen->end_round();
            carry_on(app.stage);
        }
        return deed != SoloExits::Deed::nothing || exits_.is_saving() || (is_chosen && focus >= 0);
    }

    static void leave_for(App& app, std::unique_ptr<Page> page) {
        app.stage.sound.resume();
        app.stage.sound.stop_game_sounds();
        app.go_to(std::move(page));
    }

    void cut_it_short() {
        if (tutor_ != nullptr) {
            tutor_->skip();
        } else {
            match_.screen->end_round();
        }
    }

    OpenMatch match_;
    MapReloader reloader_;
    LostPads lost_pads_;
    Tutor* tutor_; // if it is a tutorial
    ControlsCard card_;
    Mode mode_;
    Menu menu_;
    SoloExits exits_;
    std::optional<SettingsScreen> settings_; // over the menu
};

} // namespace

OpenMatch show_match(Stage& stage, const AnyGame& game, const MatchOptions& options,
                     std::unique_ptr<AnySession> session) {
    return {&game, options, screens_of(game.name).match(stage, std::move(session))};
}

std::unique_ptr<Page> match_page(App& app, OpenMatch match) {
    // A tutorial shows each control as it is needed.
    const bool is_first = !match.options.autopilot && match.screen->session().tutor() == nullptr &&
                          !app.profile.knows_controls(match.game->name);
    return std::make_unique<MatchPage>(std::move(match),
                                       is_first ? MatchPage::Mode::card : MatchPage::Mode::playing);
}

std::unique_ptr<Page> waiting_match_page(OpenMatch match) {
    return std::make_unique<MatchPage>(std::move(match), MatchPage::Mode::looking);
}

void begin_match(App& app, const AnyGame& game, MatchOptions options) {
    options.seed = fresh_seed();
    try {
        enter_match(app, game, options, game.open(options));
    } catch (const Error& error) {
        app.go_to(refusal_page(game, error.what()));
    }
}

} // namespace gloam
