#pragma once

#include "drivers/eyes.hpp"
#include "drivers/frames.hpp"
#include "drivers/hands.hpp"
#include "games/possess/game.hpp"
#include "games/possess/screen/screens.hpp"
#include "support/matchers.hpp"

namespace gloam::possess {

// A run whose State a test may change between ticks.
class StagedRun : public Session<Setup, Input, View> {
public:
    [[nodiscard]] bool is_over() const override { return state.chronicle.ending.has_value(); }
    void take_control() override {}
    [[nodiscard]] const Setup& setup() const override { return setup_; }
    void advance(std::span<const Input> inputs) override {
        asked.push_back(inputs.front());
        events_ = step(setup_, state, inputs);
    }
    [[nodiscard]] View view(std::size_t /*person*/ = 0) const override {
        return observe(setup_, state, events_, Seat(0));
    }

    [[nodiscard]] Id<Upgrade> upgrade(std::string_view name) const {
        return setup_.rules.upgrades.find(name).value_or(Id<Upgrade>());
    }

private:
    Setup setup_ = prepare({});
    Events events_;

public:
    State state = start(setup_, 1);
    std::vector<Input> asked;
};

// The first room on screen, played by the test's keys, mouse and pad.
class RunOnScreen : public testing::Test {
protected:
    void play(Seconds time = one_tick) {
        for (Ticks played{}; played < ticks(time); ++played) {
            stage.elapsed = Seconds{1.0001F * tick_seconds};
            stage.devices.poll();
            screen->play(stage);
        }
    }
    void tap(std::initializer_list<std::string_view> keys) {
        for (const std::string_view key : keys) {
            push_tap(key);
            play();
        }
    }
    void press(VirtualPad& pad, SDL_GameControllerButton button) {
        pad.set(button, true);
        play();
        pad.set(button, false);
        play();
    }

    Image frame_of(const auto& draw) {
        stage.begin_frame({});
        draw();
        stage.end_frame();
        return kept_for_viewing(stage.window.read_frame());
    }
    Image look() {
        return frame_of([&] { screen->draw(stage, false); });
    }

    Stage stage{Window::Kind::offscreen};
    std::unique_ptr<MatchScreen> screen = make_match_screen(stage, std::make_unique<StagedRun>());
    StagedRun& run = dynamic_cast<StagedRun&>(screen->session());
};

} // namespace gloam::possess
