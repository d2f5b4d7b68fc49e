#include "drivers/hands.hpp"
#include "platform/audio_measures.hpp"
#include "ui/menu.hpp"
#include "ui/tick_clock.hpp"

#include <gmock/gmock.h>

#include <set>

namespace gloam {
namespace {

using testing::FieldsAre;
using testing::Optional;

class MenuTest : public testing::Test {
protected:
    std::optional<Menu::Answer> frame(Seconds elapsed = one_tick) {
        const std::array<MenuRow, 3> rows{{{"Play"}, {"Bots", "9"}, {"Quit"}}};
        stage.begin_frame(elapsed);
        const auto answer =
            menu.show(stage, rows, {.first = {640, 100}, .size = {400, 50}, .pitch = {0, 100}});
        stage.end_frame();
        return answer;
    }
    std::optional<Menu::Answer> tap(std::string_view key) {
        push_tap(key);
        return frame();
    }

    Stage stage{Window::Kind::offscreen, Audio::loopback()};
    Menu menu;
};

TEST_F(MenuTest, KeysMoveTheCursorRoundAndChoose) {
    EXPECT_FALSE(tap("Up"));
    EXPECT_THAT(tap("Return"), Optional(FieldsAre(2, 0)));
    tap("Down");
    EXPECT_THAT(tap("Space"), Optional(FieldsAre(0, 0)));
}

TEST_F(MenuTest, LeftAndRightStepAChoiceAndLeaveAButton) {
    EXPECT_FALSE(tap("Right"));
    tap("Down");
    EXPECT_THAT(tap("Right"), Optional(FieldsAre(1, 1)));
    EXPECT_THAT(tap("Left"), Optional(FieldsAre(1, -1)));
}

TEST_F(MenuTest, AHeldDirectionRepeatsAfterAPause) {
    push_down("Down");
    frame();
    frame(Seconds{0.3F});
    EXPECT_EQ(menu.focus(), 1);
    frame(Seconds{0.2F});
    EXPECT_EQ(menu.focus(), 2);
}

TEST_F(MenuTest, TheMousePointsAndClicks) {
    push_pointer({640, 300});
    frame();
    EXPECT_EQ(menu.focus(), 2);
    push_click({630, 200});
    EXPECT_THAT(frame(), Optional(FieldsAre(1, -1)));
    push_click({815, 200});
    EXPECT_THAT(frame(), Optional(FieldsAre(1, 1)));
    push_click({100, 100});
    EXPECT_FALSE(frame());
}

TEST_F(MenuTest, AMouseAtRestDoesNotFightTheKeys) {
    push_pointer({640, 300});
    frame();
    tap("Up");
    frame();
    EXPECT_EQ(menu.focus(), 1);
}

TEST_F(MenuTest, MovingTheCursorIsHeard) {
    frame();
    EXPECT_LT(measures::peak(stage.audio.render(Seconds{0.2F})), 0.001F);
    tap("Down");
    EXPECT_GT(measures::peak(stage.audio.render(Seconds{0.2F})), 0.02F);
}

TEST_F(MenuTest, MovingChoosingAndGoingBackEachPlayOneOfSeveralSounds) {
    for (const auto* key : {"Return", "Down", "Escape"}) {
        std::vector<long> notes;
        for (int press = 0; press < 12; ++press) {
            push_tap(key);
            stage.begin_frame(one_tick);
            backed_out(stage);
            menu.show(stage, std::array<MenuRow, 2>{{{"Play"}, {"Quit"}}}, {});
            stage.end_frame();
            const Samples heard = measures::left(stage.audio.render(Seconds{0.06F}));
            ASSERT_GT(measures::peak(heard), 0.02F) << key;
            const Samples ringing(heard.begin() + sample_rate / 50, heard.end());
            notes.push_back(std::lround(12 * std::log2(measures::brightness(ringing) / 440)));
            stage.audio.render(Seconds{1.2F});
        }
        EXPECT_GE(std::set(notes.begin(), notes.end()).size(), 3U) << key;
        EXPECT_FALSE(std::equal(notes.begin() + 4, notes.end(), notes.begin())) << key;
    }
}

TEST(TickClock, AnyFrameRateGivesSixtyTicksASecond) {
    for (const int rate : {24, 60, 144}) {
        TickClock clock;
        int total = 0;
        for (int i = 0; i < 10 * rate; ++i)
            total += clock.ticks_due(Seconds{1.0F / static_cast<float>(rate)});
        EXPECT_NEAR(static_cast<float>(total) + clock.between(), 600, 0.01F) << rate;
    }
}

} // namespace
} // namespace gloam
