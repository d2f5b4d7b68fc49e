#include "games/hover/screen/couch.hpp"
#include "games/hover/screen/shot.hpp"
#include "games/hover/screen/split.hpp"
#include "platform/audio_measures.hpp"
#include "support/matchers.hpp"

namespace gloam::hover {
namespace {

using testing::ElementsAre;

TEST(Split, OneHasTheScreenTwoHaveHalvesAndMoreHaveQuarters) {
    EXPECT_THAT(split_among(1), ElementsAre(whole_screen));
    EXPECT_THAT(split_among(2), ElementsAre(Rect{{0, 0}, {640, 720}}, Rect{{640, 0}, {1280, 720}}));
    for (const std::size_t people : {3U, 4U}) {
        EXPECT_THAT(split_among(people),
                    ElementsAre(Rect{{0, 0}, {640, 360}}, Rect{{640, 0}, {1280, 360}},
                                Rect{{0, 360}, {640, 720}}, Rect{{640, 360}, {1280, 720}}));
    }
}

TEST(Split, OnlineEachPersonsCraftAndRocketsComeFromHerOwnView) {
    const Scene scene(parked(2), small_lot());
    View shown = scene.view(ada);
    View hers = scene.view(bea);
    shown.rockets = {{.owner = ada}, {.owner = bea, .angle = 1}};
    hers.rockets = {{.owner = ada, .angle = 2}, {.owner = bea, .angle = 3}};
    hers.craft[ada].motion.at = hers.craft[bea].motion.at = {1, 1};
    take_own_part(shown, hers);
    EXPECT_THAT(shown.craft[ada].motion.at, is_at({16, 12}));
    EXPECT_THAT(shown.craft[bea].motion.at, is_at({1, 1}));
    EXPECT_THAT(shown.rockets, ElementsAre(Rocket{.owner = ada}, Rocket{.owner = bea, .angle = 3}));
}

TEST_F(OnCouch, EachPartIsEdgedInItsPlayersLiveryAndShowsOnlyHerCooldowns) {
    for (const std::size_t people : {2U, 3U, 4U}) {
        Couch couch(stage, Scene(parked(5, people), small_lot()), {people});
        couch.run_ahead(0.1s);
        const Image before = couch.look();
        const Seat last(people - 1);
        couch.scene[last].rocket_cooldown = Spell::starting(no_ticks, 5s);
        couch.run(one_tick);
        const Image now = couch.look();
        for (std::size_t person = 0; person < people; ++person) {
            const Rect part = split_among(people).at(person);
            const Cell divider{part.min.x > 0 ? 642 : 637, part.centre().y};
            const Rgb livery = colour_of(couch.scene.setup(), Seat(person));
            EXPECT_LT(glm::distance(Rgb(to_colour(now[divider])), livery), 0.05F);
            const Rect dials = Rect::around({part.centre().x, part.max.y - 44}, {240, 44});
            EXPECT_EQ(changed(before, now, dials) > 0.03F, person == last) << people << person;
        }
    }
}

TEST_F(OnCouch, WithThreeTheSpareQuarterShowsTheWholeArenaAndTheStandings) {
    Couch couch(stage, Scene(parked(5, 3), small_lot()), {3});
    couch.run_ahead(0.1s);
    const Image before = couch.look();
    couch.scene[dot].motion.at = {54, 22};
    couch.scene[dot].points = 500;
    couch.run(2 * one_tick);
    const Image now = couch.look();
    EXPECT_GT(changed(before, now, Rect::around({1251, 624}, {24, 24})), 0.1F);
    EXPECT_GT(changed(before, now, {{649, 369}, {781, 400}}), 0.05F);
}

TEST_F(OnCouch, AQuartersHudFollowsTheInterfaceSizeAndLeavesHerCraftInSight) {
    Couch couch(stage, Scene(parked(8, 4), small_lot()), {4});
    couch.run_ahead(0.1s);
    couch.strike(bea, ada);
    couch.strike(ada, bea);
    couch.run_ahead(0.1s);
    const auto at_size = [&](float size) {
        stage.preferences.display.interface_size = size;
        return couch.look();
    };
    const Image small = at_size(0.75F);
    const Image large = at_size(1.5F);
    EXPECT_GT(changed(small, large, {{0, 0}, {640, 360}}), 0.08F);
    EXPECT_LT(changed(small, large, Rect::around({320, 176}, {28, 28})), 0.01F);
}

TEST_F(OnCouch, APrivateRoundIsCountedInBeforeItsFirstTick) {
    Couch couch(stage, Scene(parked(2), small_lot()));
    constexpr Rect count = {{590, 160}, {690, 260}};
    EXPECT_GT(measures::peak(couch.run(0.4s)), 0.05F);
    const Image three = couch.look();
    couch.run(0.8s);
    EXPECT_GT(changed(three, couch.look(), count), 0.05F);
    couch.run(1.1s);
    EXPECT_EQ(couch.scene.state().time, no_ticks);
    couch.run(0.3s);
    EXPECT_GT(couch.scene.state().time, no_ticks);
}

TEST_F(OnCouch, ARoundThatOthersPlayInWaitsForNoCount) {
    Couch couch(stage, Scene(parked(2), small_lot()), {.is_private = false});
    couch.run(0.1s);
    EXPECT_EQ(couch.scene.state().time, ticks(0.1s));
}

TEST_F(OnCouch, EndingTheRoundEndsItAsItStandsWithItsAwards) {
    Couch couch(stage, Scene(parked(4, 3), small_lot()), {3});
    couch.run_ahead(0.1s);
    couch.strike(bea, dot);
    EXPECT_FALSE(couch.screen().is_finished());
    couch.screen().end_round();
    EXPECT_TRUE(couch.screen().is_finished());
    EXPECT_THAT(couch.scene.state().outcome.value_or(Outcome()).scores,
                ElementsAre(0, 750, 0, 100));
}

TEST_F(OnCouch, TheEndIsAnnouncedWithoutGivingTheAwardsAway) {
    Couch couch(stage, Scene(parked(2), small_lot("[round]\nlength = 60\n")));
    couch.run_ahead(0.1s);
    couch.strike(ada, bea);
    couch.scene.state().time = ticks(59.5s);
    couch.run(0.3s);
    const Image playing = couch.look();
    couch.run(1s);
    const Image over = couch.look();
    EXPECT_GT(changed(playing, over, Rect::around(whole_screen.centre(), {300, 60})), 0.1F);
    EXPECT_LT(changed(playing, over, {{16, 16}, {184, 66}}), 0.002F);
    EXPECT_FALSE(couch.screen().is_finished());
    couch.run(2.5s);
    EXPECT_TRUE(couch.screen().is_finished());
}

TEST_F(OnCouch, AnOnlookerFollowsTheLeaderAndHasNoDials) {
    Couch couch(stage, Scene({{{17, 12}}, {{39, 12}}}, small_lot()), {.looks_on = true});
    couch.scene[bea].points = 100;
    couch.run_ahead(3s);
    const Image following_bea = couch.look();
    const Rgb middle = mean_colour(following_bea, Rect::around({640, 356}, {30, 30}));
    EXPECT_GT(middle.r, middle.g + 0.1F) << "Bea's craft is magenta, and Ada's cyan";
    EXPECT_LT(changed(following_bea, Image(following_bea.size(), following_bea[{640, 560}]),
                      {{490, 630}, {790, 690}}),
              0.05F);
}

} // namespace
} // namespace gloam::hover
