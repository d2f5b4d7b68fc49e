#include "games/curse/rules/moves.hpp"

#include <set>

namespace gloam::curse {
namespace {

const std::vector<Pose> four_apart{{{5, 5}}, {{40, 5}}, {{5, 25}}, {{40, 25}}};

const Setup& usual_village() {
    static const Setup setup = prepare({});
    return setup;
}

int lying_about(const State& state, std::string_view name) {
    const ItemKind kind = usual_village().rules.items.find(name).value();
    return static_cast<int>(std::ranges::count_if(
        state.items, [&](const LooseItem& loose) { return loose.item.kind == kind; }));
}

TEST(Ending, TheLastWitchAliveWinsOnTheTickThatTheOtherFalls) {
    Scene scene(at_her_back, {.cursed = bea});
    scene.press(ada, attacking);
    scene.run_until([&] { return !scene[bea].is_alive(); });
    EXPECT_EQ(scene.view(ada).outcome, (Outcome{Result::won, {ada}}));
}

TEST(Ending, AMatchGoesOnWhileTwoLive) {
    Scene scene(four_apart, {.cursed = ada});
    scene.press({cleo, dot}, leaving);
    EXPECT_EQ(scene.state().outcome, std::nullopt);
}

TEST(Ending, TheLastOnesDrawIfTheyDieOnTheSameTick) {
    Scene scene(four_apart, {.cursed = ada});
    scene.press(bea, leaving);
    scene.press({ada, cleo, dot}, leaving);
    EXPECT_EQ(scene.state().outcome, (Outcome{Result::draw, {ada, cleo, dot}}));
}

TEST(Ending, TwoWhoKillEachOtherAtOnceDrawWhicheverHasTheEarlierSeat) {
    Scene scene({{here}, {from_here(1)}}, {.cursed = ada});
    scene[ada].health = scene[bea].health = 1;
    scene.land_at(ada, "exploding_egg", from_here(0.5F));
    EXPECT_EQ(scene.state().outcome, (Outcome{Result::draw, {ada, bea}}));
}

TEST(Ending, TheRestRankByTimeSurvivedAndThoseWhoFellTogetherTie) {
    Scene scene(four_apart, {.cursed = ada});
    scene.press(bea, leaving);
    scene.press({ada, dot}, leaving);
    const auto ranks = [](Seat seat, int place) {
        return AllOf(Field(&Standing::player, seat), Field(&Standing::place, place));
    };
    EXPECT_THAT(standings(*scene.view(cleo).story, 4),
                ElementsAre(ranks(cleo, 1), ranks(ada, 2), ranks(dot, 2), ranks(bea, 4)));
}

TEST(Ending, AMatchThatIsOverNoLongerChanges) {
    Scene scene(face_to_face, {.cursed = ada});
    scene.press(bea, leaving);
    const State over = scene.state();
    scene.hold(ada, going(east));
    scene.run(1s);
    EXPECT_EQ(scene.state(), over);
}

TEST(Ending, TheWinnerIsToldWhoWasCursedAndWhoKilledWhom) {
    Scene scene(at_her_back, {.cursed = ada});
    scene.press(ada, attacking);
    scene.run(1s);
    const Story story = *scene.view(ada).story;
    EXPECT_THAT(story.turns, ElementsAre(AllOf(Field(&Turn::player, ada),
                                               Field(&Turn::ending, Turn::Ending::killed))));
    EXPECT_THAT(story.deaths, ElementsAre(was_by(ada, Harm::Kind::backstab)));
    EXPECT_EQ(standings(story, 2).front().kills, 1);
}

TEST(Beginning, TenPlayUnlessToldOtherwise) { EXPECT_THAT(usual_village().seats, SizeIs(10)); }

TEST(Beginning, EveryoneIsEmptyHandedAndWhole) {
    for (const Witch& witch : start(usual_village(), 0).witches) {
        EXPECT_THAT(witch.items, Each(std::nullopt));
        EXPECT_EQ(witch.health, witch.cursed ? 200 : 100);
        EXPECT_EQ(witch.body.stamina, witch.cursed ? 200 : 100);
    }
}

TEST(Beginning, NoneOfSixteenSeesAnotherWhicheverWaySheTurns) {
    const curse::Setup setup = prepare({.bots = 16});
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        State state = start(setup, seed);
        for (const float way : {east, south, west, north}) {
            const auto events = step(setup, state, std::vector(16, Input{.facing = way, .aim = 9}));
            for (const Witch& witch : state.witches) {
                EXPECT_THAT(observe(setup, state, events, witch.seat).witches, IsEmpty());
            }
        }
    }
}

TEST(Beginning, ASpawnIsPassedOverIfFirelightWouldShowHerToAWitchAtTheMapsEdge) {
    const Scene scene({{{1, 16}}, {{25, 16}}}, {.props = {{"campfire", {27, 16}}}, .cursed = ada});
    const State state = start(scene.setup(), 0);
    for (const Seat seat : {ada, bea}) {
        EXPECT_THAT(observe(scene.setup(), state, {}, seat).witches, IsEmpty());
    }
}

TEST(Beginning, AnyOneOfThemMayBeTheFirstCursed) {
    std::set<Seat> first_cursed;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const State state = start(usual_village(), seed);
        ASSERT_EQ(std::ranges::count_if(state.witches, &Witch::cursed), 1);
        first_cursed.insert(std::ranges::find_if(state.witches, &Witch::cursed)->seat);
    }
    EXPECT_THAT(first_cursed, SizeIs(10));
}

TEST(Beginning, SixThrowablesAPlayerLieAboutWithRocksCommonestAndExplodingEggsRarest) {
    const State state = start(usual_village(), 0);
    EXPECT_EQ(std::ssize(state.items) - lying_about(state, "potion"), 60);
    EXPECT_GT(lying_about(state, "exploding_egg"), 0);
    for (const auto* name : {"slime_egg", "trap_rune", "teleport_rune"}) {
        EXPECT_GT(lying_about(state, "rock"), lying_about(state, name));
        EXPECT_LT(lying_about(state, "exploding_egg"), lying_about(state, name));
    }
}

TEST(Beginning, ThereAreFivePotionsEvenForTwoPlayers) {
    EXPECT_EQ(lying_about(start(prepare({.bots = 2}), 0), "potion"), 5);
}

TEST(Beginning, EveryItemLiesWhereAWitchCanStand) {
    const Terrain untouched;
    const Footing footing{usual_village(), untouched};
    for (const LooseItem& loose : start(usual_village(), 0).items) {
        EXPECT_TRUE(footing.has_room(loose.item.at));
    }
}

TEST(Spectating, ADeadWitchLiesStillUntilSheChoosesToWatch) {
    Scene scene(four_apart, {.cursed = bea});
    scene.press(ada, leaving);
    EXPECT_EQ(pace_of(scene, ada, going(east)), 0);
    EXPECT_EQ(scene.view(ada).self.life, Life::fallen);
    scene.press(ada, {.spectate = true});
    EXPECT_GT(pace_of(scene, ada, going(east)), 5.5F);
}

// Ada has died where she stood, and watches as a ghost.
Scene haunted_by_ada(const std::vector<Pose>& witches, const Setting& setting) {
    Scene scene(witches, setting);
    scene.press(ada, leaving);
    scene.press(ada, {.spectate = true});
    scene.forget();
    return scene;
}

TEST(Spectating, AGhostPassesThroughWallsButStaysOnTheMap) {
    Scene scene = haunted_by_ada(four_apart, {.map = field_with_wall(8), .cursed = bea});
    scene.hold(ada, going(east));
    scene.run(10s);
    EXPECT_THAT(scene[ada].body.at, is_at({48, 5}));
}

TEST(Spectating, AGhostFollowsEachLivingPlayerInTurnUntilSheMovesOff) {
    Scene scene = haunted_by_ada(four_apart, {.cursed = bea});
    scene.press(ada, attacking);
    scene.press(ada, attacking);
    pace_of(scene, cleo, going(east));
    EXPECT_EQ(scene[ada].body.at, scene[cleo].body.at);
    scene.press(ada, using_item);
    EXPECT_EQ(scene[ada].following, bea);
    scene.press(bea, leaving);
    EXPECT_EQ(scene[ada].following, cleo);
    scene.press(ada, going(east));
    EXPECT_EQ(scene[ada].following, std::nullopt);
}

TEST(Spectating, AGhostSeesEverythingTheCursedOneAndOtherGhostsIncluded) {
    Scene scene = haunted_by_ada(four_apart, {.cursed = dot});
    scene.lay("rock", {45, 15});
    scene.press(bea, leaving);
    const View view = scene.view(ada);
    EXPECT_TRUE(view.everyone.at(dot).cursed);
    EXPECT_EQ(view.everyone.at(bea).life, Life::fallen);
    EXPECT_THAT(view.items, SizeIs(1));
    EXPECT_THAT(scene.told<Death>(ada), ElementsAre(Field(&Death::cause, Harm{Harm::Kind::left})));
}

TEST(Spectating, AGhostNeitherAttacksNorIsAttacked) {
    Scene scene = haunted_by_ada(face_to_face, {});
    swing(scene, bea);
    scene.land_at(bea, "exploding_egg", from_here(-2));
    scene.press(ada, attacking);
    scene.run(1s);
    EXPECT_THAT(scene.events<Hit>(), IsEmpty());
}

TEST(Spectating, TheLivingCannotTellThatAGhostIsThere) {
    Scene haunted = haunted_by_ada(face_to_face, {.map = field('m')});
    haunted.lay("rock", here);
    Scene quiet = haunted;
    for (int i = 0; i < 120; ++i) {
        haunted.press(ada, {.move = heading(static_cast<float>(i) / 5), .door = true});
        quiet.step();
        ASSERT_EQ(haunted.view(bea), quiet.view(bea));
    }
    EXPECT_THAT(haunted.view(bea).witches, IsEmpty());
}

} // namespace
} // namespace gloam::curse
