#include "games/squad/support/exercise.hpp"

namespace gloam::squad {
namespace {

using Kind = Chore::Kind;
using testing::Not;

constexpr Stats cutter{.health = 9, .damage = 200, .form = Form::cut, .sight = 12};

TEST(TheSquad, HasFromFourToTenAndNobodyTwice) {
    const squad::Setup setup = setup_with(
        "heroes.count = 10\nship = { decks = ['steerage'], outer_length = 52, inner_length = 52 }");
    std::set<std::size_t> stories;
    for (const Hero& hero : start(setup, 1).company.heroes) stories.insert(hero.story);
    EXPECT_EQ(stories.size(), 10);
    EXPECT_THAT(refusal_of([] { return setup_with("heroes.count = 3"); }), mentions("count", "4"));
    EXPECT_THAT(refusal_of([] { return setup_with("heroes.count = 11"); }), mentions("10"));
}

TEST(TheSquad, OneWhoFallsIsRevivedByANeighbourAndMendsBySuppliesOrRest) {
    Exercise scene{"12.3"};
    scene.hero(1).health = 0;
    EXPECT_THAT(scene.act({Deed::step, 1, {3, 1}}), mentions("is unconscious"));
    EXPECT_THAT(scene.act({Deed::mend, 2, {2, 1}}), mentions("only herself or a neighbour"));
    EXPECT_THAT(scene.act(Deed::mend, {2, 1}), mentions("revives"));
    EXPECT_EQ(scene.hero(1).health, 12);
    EXPECT_THAT(scene.act(Deed::mend, {2, 1}), mentions("no medicine"));
    scene.give("bandage");
    scene.act(Deed::mend, {2, 1});
    EXPECT_EQ(scene.hero(1).health, 32);
    scene.run({Kind::rest, 0});
    EXPECT_EQ(scene.hero(1).health, 80);
}

TEST(TheSquad, IsLostWhenAllAreUnconscious) {
    Exercise scene{"1.2"};
    scene.foe({2, 1}, {.health = 9, .damage = 200, .sight = 12});
    EXPECT_THAT(scene.wait(), testing::AllOf(mentions("falls"), Not(mentions("dying"))));
    EXPECT_FALSE(scene.state.ending);
    scene.wait();
    EXPECT_EQ(scene.state.ending, Ending::overrun);
}

TEST(TheSquad, IsLostWhenANeglectedWoundKillsTwentyTurnsAfterItsWarning) {
    Exercise scene{"1.#2"};
    scene.foe({2, 1}, cutter);
    EXPECT_THAT(scene.wait(), mentions("is bleeding"));
    EXPECT_THAT(scene.wait(19), mentions("is dying of her wounds", "20 turns"));
    EXPECT_THAT(scene.wait(19), mentions("five turns to live"));
    EXPECT_FALSE(scene.state.ending);
    scene.wait();
    EXPECT_EQ(scene.state.ending, Ending::bereaved);
}

TEST(TheSquad, OneWhoIsDyingInAHazardIsPulledOutByBeingRevived) {
    Exercise scene{"1a2."};
    scene.hero(1).at = {2, 1};
    scene.hero(1).health = 1;
    EXPECT_THAT(scene.wait(), mentions("dying of the acid"));
    scene.act(Deed::mend, {2, 1});
    scene.wait(30);
    EXPECT_FALSE(scene.state.ending);
    EXPECT_EQ(scene.tile(scene.hero(1).at), "floor");
}

TEST(Turns, AnActionTakesHalfASecondAndARefusalNone) {
    Exercise scene{"1.2"};
    scene.act(Deed::step, {2, 1});
    EXPECT_EQ(scene.hero(1).at, Cell(3, 1));
    EXPECT_THAT(scene.act(Deed::step, {2, 2}), mentions("in the way"));
    EXPECT_EQ(Squad::time(scene.state), ticks(0.5s));
}

TEST(Turns, SheTiresAfterFourActionsUnlessTheyTakeTurns) {
    const auto blows = [](std::size_t strikers) {
        Exercise scene{"1.2"};
        const Foe& foe = scene.foe({2, 1});
        scene.give("halberd", 0);
        scene.give("halberd", 1);
        scene.setup.rules.items.entry("halberd").special = Special::none;
        std::vector<int> dealt(8);
        for (std::size_t i = 0; i < dealt.size(); ++i) dealt[i] = scene.blow_at(foe, i % strikers);
        return dealt;
    };
    const std::vector<int> alone = blows(1);
    EXPECT_TRUE(std::is_sorted(alone.begin(), alone.begin() + 4));
    EXPECT_LT(alone[4], alone[3]);
    EXPECT_LT(alone[7], alone[0] * 2 / 3);
    EXPECT_TRUE(std::ranges::is_sorted(blows(2)));
}

TEST(Turns, OnlyOneWhoIsBusyCanBeTakenFromTheFlank) {
    Exercise scene{".1."};
    scene.foe({1, 1});
    scene.foe({3, 1});
    EXPECT_THAT(scene.wait(3), Not(mentions("flank")));
    scene.act(Deed::step, {1, 1});
    EXPECT_THAT(scene.act(Deed::step, {1, 1}), mentions("from the flank"));
}

TEST(Turns, AnOrderMovesEachHeroOneStepAndTakesATurnForEach) {
    Exercise scene{"1....", "2....", "3...."};
    scene.run({Kind::order, 0, {5, 2}});
    EXPECT_EQ(scene.state.turn, 3);
    for (const Hero& hero : scene.state.company.heroes) EXPECT_EQ(hero.at.x, 2);
}

int acting_among(int foes) {
    Exercise scene{"*......*", "........", "........", "1.......", "........", "........"};
    Stats spitter = Exercise::dummy;
    spitter.form = Form::spit;
    for (int i = 0; i < foes; ++i) scene.foe({2 + i / 5, 2 + i % 5}, spitter);
    scene.wait();
    return static_cast<int>(std::ranges::count(scene.events, What::wounded, &Event::what));
}

TEST(Fights, OneFoeInTenActs) {
    EXPECT_EQ(acting_among(1), 1);
    EXPECT_EQ(acting_among(10), 1);
    EXPECT_EQ(acting_among(11), 2);
    EXPECT_EQ(acting_among(25), 3);
}

TEST(Fights, TheNearestThreatActsWhateverIsAwakeElsewhere) {
    Exercise scene{"1...#...................................."};
    for (int x = 6; x < 40; ++x) scene.foe({x, 1});
    const Foe& further = scene.foe({4, 1});
    scene.foe({2, 1});
    EXPECT_THAT(scene.wait(), mentions("beast hits"));
    EXPECT_EQ(further.at, Cell(4, 1));
}

TEST(Fights, ACrowdKeepsUpWithOneWhoWalksAway) {
    const std::string hall(60, '.');
    Exercise scene({Drawing{hall, "......1" + hall.substr(7), hall}});
    for (int y = 1; y <= 3; ++y)
        scene.foe({5, y}, {.health = 9, .sight = 12, .smell = 8, .land_pace = 2});
    for (int x = 8; x <= 60; ++x) scene.act(Deed::step, {x, 2});
    for (const Foe& foe : scene.state.decks[0].foes) EXPECT_GT(foe.at.x, 45);
}

TEST(Decks, AllRunAtOnceAndEachFightHasItsOwnFoeActing) {
    Exercise scene({Drawing{"1.<"}, {"2.>"}, {"........>"}});
    scene.foe({2, 1});
    scene.foe({2, 1}, Exercise::dummy, Mood::hunting, 1);
    const Foe& roamer = scene.foe({6, 1}, Exercise::dummy, Mood::roaming, 2);
    scene.state.decks[2].foes[0].goal = {1, 1};
    scene.wait(2);
    EXPECT_EQ(scene.hero(0).health, 78);
    EXPECT_EQ(scene.hero(1).health, 78);
    EXPECT_EQ(roamer.at, Cell(5, 1));
}

TEST(Decks, OneHeroMayLeaveAFightByTheStairsAndAFoeFollows) {
    Exercise scene({Drawing{"2#...<.."}, {"...1>"}});
    scene.foe({1, 1}, Exercise::dummy, Mood::hunting, 1);
    scene.act(Deed::climb);
    EXPECT_EQ(scene.hero().deck, 0);
    scene.wait(6);
    EXPECT_EQ(scene.state.decks[0].foes.size(), 1);
    EXPECT_THAT(scene.state.decks[1].foes, testing::IsEmpty());
}

TEST(Chores, OneCommandTakesTheGoalAndOneMoreTakesEverybodyUpTheStairs) {
    Exercise scene({Drawing{"4321....+......$...+...<"}, {".....", "..>..", "....."}});
    EXPECT_THAT(scene.run({Kind::onward, 0}), mentions("You gain"));
    EXPECT_THAT(scene.run({Kind::onward, 0}), mentions("Deck 2"));
    for (const Hero& hero : scene.state.company.heroes) EXPECT_EQ(hero.deck, 1);
}

TEST(Chores, ExploringPicksUpLootAndStopsWhenSomethingNewAppears) {
    Exercise scene{"21.......+........+......"};
    scene.state.decks[0].loot.push_back({{6, 1}, {scene.setup.rules.item("gem")}});
    scene.foe({24, 1}, Exercise::dummy, Mood::asleep);
    EXPECT_THAT(scene.run({Kind::explore, 0}), mentions("finds: gem", "You see the beast"));
    EXPECT_LT(scene.hero().at.x, 21);
    EXPECT_LE(scene.hero().at.x - scene.hero(1).at.x, 2);
}

TEST(Chores, GatheringFetchesOneFromAnotherDeckAndPastABarricade) {
    Exercise scene({Drawing{"2..B.....<"}, {">.........1"}});
    scene.run({Kind::gather, 0});
    EXPECT_EQ(scene.hero(1).deck, 1);
    EXPECT_TRUE(is_gathered(scene.view(), scene.hero()));
}

TEST(Chores, HoldingWaitsWhereSheIsUntilTheCounterattackIsAnnounced) {
    Exercise scene({Drawing{"1$...<"}, {">"}});
    scene.state.company.raid = {0, 100};
    scene.act(Deed::secure);
    EXPECT_THAT(scene.run({Kind::hold, 0}), mentions("comes in 20 turns"));
    EXPECT_EQ(scene.hero().at, Cell(1, 1));
}

TEST(Chores, TheSquadDoesNotMoveTogetherInAFight) {
    Exercise scene{"21...."};
    scene.foe({6, 1});
    EXPECT_THAT(scene.act(Deed::march, {3, 1}), mentions("one hero acts at a time"));
}

} // namespace
} // namespace gloam::squad
