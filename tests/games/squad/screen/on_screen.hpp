#pragma once

#include "drivers/frames.hpp"
#include "drivers/hands.hpp"
#include "games/squad/screen/deck/tile_view.hpp"
#include "games/squad/screen/screens.hpp"
#include "games/squad/support/exercise.hpp"

namespace gloam::squad {

using SquadSession = Session<Setup, Command, View>;

// An Exercise, which a test may change between turns, as a screen has it.
class StagedShip : public SquadSession {
public:
    explicit StagedShip(Exercise staged) : scene(std::move(staged)) {}

    [[nodiscard]] bool is_over() const override { return scene.state.ending.has_value(); }
    void take_control() override {}
    [[nodiscard]] const Setup& setup() const override { return scene.setup; }
    void advance(std::span<const Command> commands) override { scene.act(commands.front()); }
    [[nodiscard]] View view(std::size_t /*person*/) const override { return scene.view(); }

    Exercise scene;
};

// A match screen on a Stage, whose frames the test runs.
struct Bridge {
    Bridge(Stage& on, std::unique_ptr<AnySession> session)
        : stage(&on), screen(make_match_screen(on, std::move(session))) {}

    [[nodiscard]] SquadSession& session() const {
        return dynamic_cast<SquadSession&>(screen->session());
    }
    void play(int frames = 1) const {
        for (int i = 0; i < frames; ++i) {
            stage->elapsed = Seconds{0.1F};
            stage->devices.poll();
            screen->play(*stage);
        }
    }
    // Until any chore is done, and the camera has caught up.
    void settle() const {
        for (int turn = -1; std::exchange(turn, session().view(0).turn) != session().view(0).turn;)
            play(12);
    }
    // Where a tile that far from the acting hero is, once it has.
    [[nodiscard]] Vec2 pixel_of(Cell offset) const {
        const float lowered = session().tutor() != nullptr ? 1.5F : 0.4F;
        return deck_area.centre() + (Vec2(offset) - Vec2(0, lowered)) * tile_on_screen;
    }
    Image look() const {
        stage->begin_frame({});
        screen->draw(*stage, false);
        stage->end_frame();
        return kept_for_viewing(stage->window.read_frame());
    }

    Stage* stage;
    std::unique_ptr<MatchScreen> screen;
};

} // namespace gloam::squad
