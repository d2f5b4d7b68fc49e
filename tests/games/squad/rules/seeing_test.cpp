#include "games/squad/support/exercise.hpp"

namespace gloam::squad {
namespace {

void put_out_torches(Exercise& scene) {
    for (Hero& hero : scene.state.company.heroes) hero.gear.clear();
    scene.state.charts[0].tiles.edit() = Grid<TileId>(scene.state.decks[0].tiles->size());
    refresh(scene.setup, scene.state);
}

TEST(Seeing, ThePlayerSeesWhatAnyHeroSeesAndNoMore) {
    Exercise scene{"1..#2..#..."};
    scene.foe({3, 1}, Exercise::dummy, Mood::asleep);
    scene.foe({7, 1}, Exercise::dummy, Mood::asleep);
    scene.foe({9, 1}, Exercise::dummy, Mood::asleep);
    const View view = scene.view();
    EXPECT_EQ(view.foes.size(), 2);
    EXPECT_EQ(view.foe_at(0, {9, 1}), nullptr);
    EXPECT_EQ((*view.charts[0].tiles)[Cell(9, 1)], unknown_tile);
    EXPECT_EQ(view.bestiary->size(), 2);
}

TEST(Seeing, AWallBesideSeenFloorIsRevealedButNotInView) {
    Exercise scene{"1......."};
    put_out_torches(scene);
    const Grid<TileId>& known = *scene.state.charts[0].tiles;
    EXPECT_EQ(known[Cell(4, 2)], scene.setup.rules.tile("wall"));
    EXPECT_FALSE(scene.sees({2, 2}));
    EXPECT_EQ(known[Cell(5, 2)], unknown_tile);
}

TEST(Seeing, WhatIsOutOfViewIsRememberedAsItWas) {
    Exercise scene{"1/.c"};
    scene.act(Deed::change, {2, 1}, static_cast<std::size_t>(Verb::shut));
    scene.state.decks[0].tiles.edit()[{4, 1}] = scene.setup.rules.tile("rubble");
    scene.wait();
    EXPECT_FALSE(scene.sees({4, 1}));
    EXPECT_EQ((*scene.view().charts[0].tiles)[Cell(4, 1)], scene.setup.rules.tile("crate"));
}

TEST(Light, FromADarkCorridorSheSeesALitRoomTwelveTilesOff) {
    Exercise scene{"1...............*"};
    put_out_torches(scene);
    std::string seen;
    for (int x = 1; x <= 17; ++x) seen += scene.sees({x, 1}) ? 'x' : '.';
    EXPECT_EQ(seen, "xxx.....xxxxx....");
    EXPECT_EQ(scene.state.charts[0].seen({10, 1})->glow, Glow::lamp);
    scene.give("torch");
    EXPECT_EQ(scene.state.charts[0].seen({5, 1})->glow, Glow::torch);
    scene.give("mirror");
    EXPECT_TRUE(scene.sees({14, 1}));
    EXPECT_FALSE(scene.sees({15, 1}));
}

constexpr Stats gunner{.health = 9, .damage = 8, .form = Form::shot, .sight = 12};

TEST(Light, ACameraSeesForTheSquadUntilItIsShot) {
    Exercise scene{"1#C...*"};
    EXPECT_TRUE(scene.sees({5, 1}));
    scene.foe({6, 1}, gunner).goal = {4, 1};
    EXPECT_THAT(scene.wait(), mentions("shoots at the camera"));
    EXPECT_FALSE(scene.sees({5, 1}));
}

TEST(Light, AFoeShootsAtAMirrorOrAtWhereItGuessesItsHolderIs) {
    std::string told;
    for (int seed = 0; seed < 12; ++seed) {
        Exercise scene{"1####", ".####", ".|..."};
        scene.state.random = Random(seed);
        scene.give("mirror");
        scene.hero().at = {1, 1};
        scene.state.decks[0].tiles.edit()[{1, 2}] = scene.setup.rules.tile("curtain");
        Foe& foe = scene.foe({5, 3}, gunner);
        for (int i = 0; i < 6; ++i) {
            foe.mood = Mood::hunting;
            foe.goal = {3, 3};
            foe.at = {5, 3};
            told += scene.wait();
        }
    }
    EXPECT_THAT(told, mentions("smashes", "guess at her mirror"));
}

} // namespace
} // namespace gloam::squad
