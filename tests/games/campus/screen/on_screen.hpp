#pragma once

#include "drivers/frames.hpp"
#include "drivers/hands.hpp"
#include "games/campus/screen/screens.hpp"
#include "games/campus/support/rehearsal.hpp"

namespace gloam::campus {

// A Rehearsal, which a test may change between ticks, as a screen has it.
class StagedCampaign : public Session<Setup, Input, View> {
public:
    explicit StagedCampaign(Rehearsal staged) : scene(std::move(staged)) {}

    [[nodiscard]] bool is_over() const override { return scene.state.result.has_value(); }
    void take_control() override {}
    [[nodiscard]] const Setup& setup() const override { return scene.setup(); }
    void advance(std::span<const Input> inputs) override { scene.press(inputs.front()); }
    [[nodiscard]] View view(std::size_t /*person*/) const override { return scene.view(); }

    Rehearsal scene;
};

// Played by the test's keys, mouse and pad.
class CampusOnScreen : public testing::Test {
protected:
    Rehearsal& show(Rehearsal staged) {
        screen = make_match_screen(stage, std::make_unique<StagedCampaign>(std::move(staged)));
        play(0.5s);
        return dynamic_cast<StagedCampaign&>(screen->session()).scene;
    }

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
        for (const bool is_down : {true, false}) {
            pad.set(button, is_down);
            play();
        }
    }

    Image look() {
        stage.begin_frame({});
        screen->draw(stage, false);
        stage.end_frame();
        return kept_for_viewing(stage.window.read_frame());
    }

    Stage stage{Window::Kind::offscreen};
    std::unique_ptr<MatchScreen> screen;
};

} // namespace gloam::campus
