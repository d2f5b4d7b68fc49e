#include "app/pages.hpp"
#include "app/replay_bar.hpp"
#include "app/replays.hpp"
#include "app/screens.hpp"

namespace gloam {
namespace {

class ReplayPage : public Page {
public:
    ReplayPage(const AnyGame& game, std::unique_ptr<MatchScreen> screen)
        : game_(&game), screen_(std::move(screen)), bar_(*screen_->session().playback()) {}

    void frame(App& app) override {
        Stage& stage = app.stage;
        const ReplayBar::Answer answer = bar_.take_input(stage);
        if (answer == ReplayBar::Answer::none) {
            screen_->play(stage);
        } else {
            screen_->idle(stage);
        }
        screen_->draw(stage, false);
        bar_.draw(stage);
        draw_pointer(stage);
        if (answer != ReplayBar::Answer::leave) return;
        stage.sound.stop_game_sounds();
        stage.sound.play_in_menu("back");
        app.go_to(replays_page());
    }

    [[nodiscard]] std::string title() const override { return window_title(*game_, "replay"); }

private:
    const AnyGame* game_;
    std::unique_ptr<MatchScreen> screen_;
    ReplayBar bar_;
};

} // namespace

// The moments before `from` are played, so that their waves and sparks are there.
std::unique_ptr<Page> replay_page(Stage& stage, OpenReplay replay, Seconds from) {
    constexpr Ticks run_up = ticks(Seconds{2});
    ReplayControls& playback = *replay.session->playback();
    from = std::min(from, Seconds{seconds(playback.length())});
    playback.seek(ticks(from) - run_up);
    auto screen = screens_of(replay.game->name).match(stage, std::move(replay.session));
    screen->run_ahead(stage, from);
    return std::make_unique<ReplayPage>(*replay.game, std::move(screen));
}

} // namespace gloam
