#include "ui/ticking_screen.hpp"

#include "match/replay_controls.hpp"

namespace gloam {

TickingScreen::TickingScreen(std::unique_ptr<AnySession> session)
    : session_(std::move(session)), replay_(session_->playback()),
      cuts_(replay_ != nullptr ? replay_->cuts() : 0) {}

void TickingScreen::exhibit(Stage& stage) {
    for (int due = clock_.ticks_due(stage.elapsed); due > 0 && !has_ended(); --due) tick();
    pass({stage.elapsed, has_ended() ? 1 : clock_.between()});
    draw_world(stage);
}

// The last moments are drawn as well as played, so that fires have their sparks.
void TickingScreen::run_ahead(Stage& stage, Seconds until) {
    constexpr int ticks_a_drawing = 15;
    constexpr Ticks drawn_for = ticks(Seconds{1.5F});
    while (time() < ticks(until) && !session_->is_over()) {
        tick();
        pass({one_tick});
        const Ticks left = ticks(until) - time();
        if (left <= drawn_for && left.count() % ticks_a_drawing == 1) draw_world(stage);
    }
}

void TickingScreen::play_on(Stage& stage) {
    if (replay_ != nullptr) {
        watch_on(stage);
        return;
    }
    for (int due = clock_.ticks_due(stage.elapsed); due > 0 && !has_ended(); --due) {
        tick();
        hear();
    }
    pass({stage.elapsed, has_ended() ? 1 : clock_.between()});
}

// It ticks as ever, so that an onlooker can roam while the match is slow or still.
void TickingScreen::watch_on(Stage& stage) {
    constexpr float fastest_heard = 2;
    if (std::exchange(cuts_, replay_->cuts()) != replay_->cuts()) cut();
    for (int due = clock_.ticks_due(stage.elapsed); due > 0; --due) {
        const Ticks before = time();
        tick();
        if (time() != before && replay_->speed() <= fastest_heard) hear();
    }
    pass({stage.elapsed, clock_.between(), session_->is_over() ? 1 : replay_->speed()});
}

void TickingScreen::pass(const Passage& passage) {
    pass_time(passage);
    over_for_ = has_ended() ? over_for_ + passage.elapsed : Seconds();
}

} // namespace gloam
