#include "app/online_pages.hpp"
#include "app/replays.hpp"
#include "core/error.hpp"
#include "ui/menu.hpp"

namespace gloam {
namespace {

// A match's results, and then a row of buttons.
class ResultsBoard {
public:
    ResultsBoard(const AnyGame& game, std::unique_ptr<MatchScreen> screen)
        : game_(&game), screen_(std::move(screen)) {}

    // The button that is chosen in this frame.
    std::optional<std::size_t> show(Stage& stage, std::span<const MenuRow> buttons) {
        constexpr Rect panel{{70, 22}, {1210, 640}};
        constexpr float margin = 26;
        constexpr Vec2 middle{640, 676};
        constexpr Vec2 pitch{240, 0};
        constexpr Vec2 note_place{640, 608};
        constexpr Seconds long_after{600};
        time_ += stage.elapsed;
        stage.sound.play_music("results");
        screen_->draw(stage, true);
        draw_panel(stage, panel);
        all_out_ = screen_->draw_results(stage, panel.grown(-margin), time_);
        if (!all_out_) {
            draw_prompts(stage, std::array{Prompt{&menu_actions().accept, "Skip"}}, middle);
            if (accepted(stage)) time_ = long_after;
            return std::nullopt;
        }
        if (!note_.empty())
            draw_notice(stage, note_, note_place, saved_ ? theme::assent : theme::alarm);
        const Vec2 first = middle - pitch * (static_cast<float>(buttons.size() - 1) / 2);
        const auto answer = menu_.show(stage, buttons, {first, {224, 48}, pitch});
        return answer ? std::optional(answer->row) : std::nullopt;
    }

    // `if_empty` is what she is told when there is nothing to save.
    void save(std::string_view replay, std::string_view if_empty) {
        if (saved_) return;
        try {
            note_ = replay.empty() ? std::string(if_empty)
                                   : "Saved as " + save_replay(game_->name, replay).string();
            saved_ = !replay.empty();
        } catch (const Error& error) {
            note_ = error.what();
        }
    }

    [[nodiscard]] bool is_all_out() const { return all_out_; }
    [[nodiscard]] const AnyGame& game() const { return *game_; }
    [[nodiscard]] AnySession& session() { return screen_->session(); }

private:
    const AnyGame* game_;
    std::unique_ptr<MatchScreen> screen_;
    Seconds time_{};
    Menu menu_;
    std::string note_;
    bool all_out_ = false;
    bool saved_ = false;
};

class ResultsPage : public Page {
public:
    explicit ResultsPage(OpenMatch match)
        : options_(std::move(match.options)), board_(*match.game, std::move(match.screen)) {}

    void frame(App& app) override {
        enum Row : std::size_t { again, save, main_menu, quit };
        std::vector<MenuRow> rows{{"Play again"}, {"Save replay"}, {"Main menu"}, {"Quit"}};
        const bool has_replays = board_.game().watch != nullptr;
        if (!has_replays) rows.erase(rows.begin() + save);
        auto chosen = board_.show(app.stage, rows);
        if (!has_replays && chosen && *chosen >= save) ++*chosen;
        draw_pointer(app.stage);
        if (chosen == again) begin_match(app, board_.game(), options_);
        if (chosen == save) board_.save(board_.session().replay(), "This match was not recorded.");
        if (chosen == quit) app.quit();
        if (chosen == main_menu || (board_.is_all_out() && backed_out(app.stage)))
            app.go_to(main_menu_page(board_.game()));
    }

    [[nodiscard]] std::string title() const override {
        return window_title(board_.game(), "results");
    }

private:
    MatchOptions options_;
    ResultsBoard board_;
};

class OnlineResultsPage : public VisitPage {
public:
    OnlineResultsPage(std::shared_ptr<Visit> stay, std::unique_ptr<MatchScreen> screen)
        : VisitPage(std::move(stay)), board_(client().game_of_match(), std::move(screen)) {}

    [[nodiscard]] std::string title() const override {
        return window_title(board_.game(), "results");
    }

private:
    void show(App& app) override {
        enum Row : std::size_t { lobby, save, part };
        Stage& stage = app.stage;
        ChatBox& chat = visit()->chat();
        if (const auto line = chat.take_typing(stage)) client().send(*line);
        const std::array<MenuRow, 3> rows{{{"Back to the lobby"},
                                           {"Save replay"},
                                           {visit()->is_hosting() ? "Close the room" : "Leave"}}};
        const auto chosen = board_.show(stage, rows);
        chat.draw_over_match(stage);
        draw_pointer(stage);
        if (menu_actions().chat.pressed(stage.devices)) chat.begin_typing();
        if (board_.is_all_out() && visit()->request().autopilot) visit()->ready_up();
        if (chosen == save)
            board_.save(visit()->replay(), "The replay has not come yet; try again.");
        if (chosen == part) {
            leave(app);
        } else if (chosen == lobby || backed_out(stage)) {
            app.go_to(lobby_page(visit()));
        }
    }

    ResultsBoard board_;
};

} // namespace

std::unique_ptr<Page> results_page(OpenMatch match) {
    return std::make_unique<ResultsPage>(std::move(match));
}

std::unique_ptr<Page> online_results_page(std::shared_ptr<Visit> visit,
                                          std::unique_ptr<MatchScreen> screen) {
    return std::make_unique<OnlineResultsPage>(std::move(visit), std::move(screen));
}

} // namespace gloam
