#include "e2e/sofa.hpp"

namespace gloam {
namespace {

using testing::ElementsAre;

TEST_F(OnASofa, FourPadsPlayFromTheStartScreenToTheAwardsThoughOneIsUnplugged) {
    ASSERT_NO_FATAL_FAILURE(open_set_up_with_pads(4));
    for (const std::size_t pad : {1, 2, 3}) ASSERT_EQ(press(pad), "Gloam: Hover, players");
    press(3, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    press(2, SDL_CONTROLLER_BUTTON_DPAD_LEFT); // past the two that are taken
    look();
    ASSERT_EQ(press(2, SDL_CONTROLLER_BUTTON_START), "Gloam: Hover, set-up");
    look();
    ASSERT_NO_FATAL_FAILURE(begin_with_pads());
    const auto seated = entrants();
    EXPECT_THAT(seated, ElementsAre("Player 1 cyan", "Player 2 magenta", "Player 3 cobalt",
                                    "Player 4 violet", "bot", "bot"));
    for (const std::size_t pad : {0, 1, 2, 3}) EXPECT_THAT(thrusting_by(pad), ElementsAre(pad));

    pads[1].reset();
    ASSERT_EQ(run(), "Gloam: Hover, paused");
    look();
    pads[1].emplace();
    run();
    ASSERT_EQ(press(1), "Gloam: Hover");
    for (const std::size_t pad : {0, 1, 2, 3}) EXPECT_THAT(thrusting_by(pad), ElementsAre(pad));

    brawl_to_the_end();
    const hover::View last = session().view(0);
    ASSERT_TRUE(last.outcome);
    EXPECT_GE(last.time, ticks(Seconds{60}));
    EXPECT_GT(std::ranges::count_if(std::span(last.craft).first(4),
                                    [](const hover::Craft& one) { return one.points > 0; }),
              1);
    ASSERT_EQ(run(2), "Gloam: Hover, results");
    press(3);
    look();
    ASSERT_EQ(press(2), "Gloam: Hover");
    EXPECT_EQ(entrants(), seated);
}

TEST_F(OnASofa, ABotDrivesForWhoeverIsUnpluggedUntilSheIsBack) {
    ASSERT_NO_FATAL_FAILURE(open_set_up_with_pads(2));
    press(1);
    press(0);
    ASSERT_NO_FATAL_FAILURE(begin_with_pads());
    pads[1].reset();
    ASSERT_EQ(run(), "Gloam: Hover, paused");
    ASSERT_EQ(press(0), "Gloam: Hover");
    bool is_driven = false;
    for (int i = 0; i < 10 && !is_driven; ++i) is_driven = !thrusting().empty();
    EXPECT_TRUE(is_driven);

    pads[1].emplace("Another make");
    run();
    EXPECT_THAT(thrusting(), testing::IsEmpty());
    EXPECT_THAT(thrusting_by(1), ElementsAre(1));

    ASSERT_EQ(press(1, SDL_CONTROLLER_BUTTON_START), "Gloam: Hover, paused");
    pads[1].reset();
    press(0, SDL_CONTROLLER_BUTTON_DPAD_UP);
    press(0);
    ASSERT_EQ(run(), "Gloam: Hover, results") << "the rest can end the round without her";
    press(0);                                  // skips the ceremony
    press(0, SDL_CONTROLLER_BUTTON_DPAD_LEFT); // round to Quit
    press(0);
    EXPECT_FALSE(app.is_running());
}

TEST_F(OnASofa, TwoShareTheKeyboard) {
    run();
    tap({"Return", "Down"});
    run(3);
    look();
    ASSERT_EQ(tap({"Return", "S", "Up"}), "Gloam: Hover, set-up") << "steering joins nobody";
    look();
    ASSERT_EQ(tap({"L"}), "Gloam: Hover, players");
    look();
    tap({"Space", "Down"});
    ASSERT_EQ(app.stage.party.size(), 1U) << "the first has left";
    tap({"Up", "D"});
    look();
    ASSERT_EQ(tap({"Return"}), "Gloam: Hover, set-up");
    look();
    ASSERT_EQ(tap({"Return"}), "Gloam: Hover, controls");
    look();
    ASSERT_EQ(tap({"Return"}), "Gloam: Hover");
    EXPECT_THAT(entrants(),
                ElementsAre("Player 1 amber", "Player 2 lime", "bot", "bot", "bot", "bot"));
    while (session().view(0).time < ticks(Seconds{0.2F})) play(Seconds{1});
    push_down("Up");
    EXPECT_THAT(thrusting(), ElementsAre(1));
    push_up("Up");
    push_down("W");
    EXPECT_THAT(thrusting(), ElementsAre(0));
}

TEST_F(OnASofa, SomeoneAloneJoinsNothingAndMayChangeDevices) {
    ASSERT_NO_FATAL_FAILURE(open_set_up_with_pads(1));
    ASSERT_NO_FATAL_FAILURE(begin_with_pads());
    EXPECT_EQ(session().people(), 1U);
    EXPECT_THAT(thrusting_by(0), ElementsAre(0));
    EXPECT_THAT(thrusting(), testing::IsEmpty());
    push_down("Up");
    EXPECT_THAT(thrusting(), ElementsAre(0));
}

} // namespace
} // namespace gloam
