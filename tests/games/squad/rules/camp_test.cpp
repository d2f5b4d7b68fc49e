#include "games/squad/support/exercise.hpp"
#include "games/squad/view/quartermaster.hpp"

namespace gloam::squad {
namespace {

using testing::Not;

constexpr auto blades = static_cast<std::size_t>(Skill::blades);

Exercise gymnasium() {
    Exercise scene{"1.....#...", "2.....#...", "......#..."};
    scene.state.company.experience = experience_for(scene.setup.rules, 2);
    scene.stock("wood");
    scene.stock("cloth");
    scene.act(Deed::build_rig, {4, 2}, blades);
    return scene;
}

TEST(Heroes, BackstoriesDifferAndLimitSkillsWhoseCostDoubles) {
    const Rules rules = setup_with("").rules;
    std::set<std::array<int, 4>> builds;
    for (const Backstory& story : rules.backstories)
        builds.insert({story.strength, story.toughness, story.nerve, story.eyes});
    EXPECT_EQ(builds.size(), rules.backstories.size());
    Hero hero{.story = rules.backstories.find("oona").value()};
    EXPECT_EQ(limit_of(rules, hero, Skill::clubs), 5);
    EXPECT_EQ(limit_of(rules, hero, Skill::blades), 2);
    const Company company{.experience = experience_for(rules, 10)};
    hero.skills[Skill::clubs] = 4;
    EXPECT_EQ(points_left(rules, company, hero), 20 - (1 + 2 + 4 + 8));
}

TEST(Heroes, EachOfNineSkillsChangesWhatSheDoes) {
    // All that happens in one fixed routine, as it is told.
    const auto story_with = [](std::optional<Skill> skill) {
        Exercise scene{"1.........", ".........."};
        if (skill) scene.hero().skills[*skill] = highest_skill;
        for (const auto* item : {"pistol", "dart", "bandage", "knife", "pipe"}) scene.give(item);
        scene.stock("full_plate");
        std::string told = scene.act(Deed::take_apart);
        Foe& foe = scene.foe({4, 1}, {.health = 900, .damage = 9, .sight = 9});
        for (const Deed deed : {Deed::shoot, Deed::hurl}) told += scene.act(deed, foe.at);
        for (int i = 0; i < 16; ++i) {
            scene.hero().momentum = i >= 8 ? 2 : 0;
            scene.hero().health = 80;
            foe.at = {2, 1};
            told += scene.act(Deed::step, foe.at) + scene.act(Deed::flag, {}, 2);
        }
        scene.hero().health = 1;
        scene.act(Deed::mend, scene.hero().at);
        return told + std::to_string(scene.events.at(0).amount);
    };
    const std::string unskilled = story_with(std::nullopt);
    ASSERT_EQ(story_with(std::nullopt), unskilled);
    for (const Skill skill : every<Skill>())
        EXPECT_NE(story_with(skill), unskilled) << name_of(skill);
    EXPECT_GE(every<Skill>().size(), 8);
}

TEST(Heroes, ExperienceIsEqualWhereverTheyAreAndNothingIsLearntByDoing) {
    Exercise scene({Drawing{"1."}, {"2"}});
    scene.give("knife");
    scene.foe({2, 1}, {.health = 900, .damage = 3}).health = 1;
    EXPECT_THAT(scene.act(Deed::step, {2, 1}), mentions("reaches level"));
    const Rules& rules = scene.setup.rules;
    EXPECT_GT(points_left(rules, scene.state.company, scene.hero(1)), 0);
    EXPECT_EQ(points_left(rules, scene.state.company, scene.hero(0)),
              points_left(rules, scene.state.company, scene.hero(1)));
    EXPECT_EQ(scene.hero().skills[Skill::blades], 0);
    const auto step_to = [&](int level) {
        return experience_for(rules, level) - experience_for(rules, level - 1);
    };
    EXPECT_NEAR(step_to(9), 1.5 * step_to(8), 3);
}

TEST(Training, TakesTimeInThatSkillsRoom) {
    Exercise scene = gymnasium();
    EXPECT_THAT(scene.act(Deed::train, {}, blades + 1), mentions("training room for clubs"));
    scene.act(Deed::train, {}, blades);
    EXPECT_THAT(scene.act(Deed::step, {2, 1}), mentions("is in training"));
    EXPECT_THAT(scene.wait(23), Not(mentions("rank 1")));
    EXPECT_THAT(scene.wait(), mentions("reaches rank 1 in blades"));
    scene.hero().skills[Skill::blades] = 2;
    EXPECT_THAT(scene.act(Deed::train, {}, blades), mentions("takes 4 skill points"));
}

TEST(Training, AFightAsksWhetherToBreakOffAndLoseTheTime) {
    for (const Deed answer : {Deed::break_off, Deed::train_on}) {
        Exercise scene = gymnasium();
        scene.act(Deed::train, {}, blades);
        scene.wait(15);
        scene.foe({2, 2});
        EXPECT_THAT(scene.wait(), mentions("Break off training?"));
        EXPECT_THAT(scene.wait(), mentions("First say whether"));
        scene.act(answer);
        scene.wait(10);
        EXPECT_EQ(scene.hero().skills[Skill::blades], answer == Deed::train_on ? 1 : 0);
    }
}

TEST(Building, SpendsSalvageOnBareFloorWithinReach) {
    Exercise scene{"1.t...............", ".................."};
    const TileId barricade = scene.setup.rules.tile("barricade");
    EXPECT_THAT(scene.act(Deed::build, {2, 1}, barricade), mentions("enough salvage"));
    scene.stock("wood", 3);
    EXPECT_THAT(scene.act(Deed::build, {3, 1}, barricade), mentions("bare floor"));
    EXPECT_THAT(scene.act(Deed::build, {18, 1}, barricade), mentions("too far"));
    EXPECT_THAT(scene.act(Deed::build, {2, 1}, scene.setup.rules.tile("lava")), mentions("can't"));
    scene.act(Deed::build, {2, 1}, barricade);
    EXPECT_EQ(scene.tile({2, 1}), "barricade");
    EXPECT_EQ(scene.stocked("wood"), 1);
}

TEST(Building, DefencesSlowAndThinAttackersWhoGoRoundOrBreakThrough) {
    // When it first strikes her, and the health that it has left.
    const auto attack = [](const char* near, const char* far) {
        Exercise scene{near, far};
        Foe& foe = scene.foe({10, 1}, {.health = 200, .sight = 12, .land_pace = 2, .tools = 1});
        foe.is_raider = true;
        while (scene.hero().health == 80 && scene.state.turn < 50) scene.wait();
        return std::pair(scene.state.turn, foe.health);
    };
    using testing::Lt;
    using testing::Pair;
    EXPECT_THAT(attack("1.........", ".........."), Pair(9, 200));
    EXPECT_THAT(attack("1...B.....", ".........."), Pair(9, 200));
    EXPECT_THAT(attack("1...B.....", "....=....."), Pair(19, 200));
    EXPECT_THAT(attack("1...A.....", "....#....."), Pair(9, 178));
    EXPECT_THAT(attack("1...B.....", "Y...B....."), Pair(19, Lt(150)));
}

// Takes the goal of the deck that has that plan.
Exercise at_the_goal_of(const std::string& plan, const std::string& toml = "") {
    Exercise scene({Drawing{"1$.....+......<", "2......#......."}, {".>.", "..."}},
                   fmt::format("ship.decks = ['{}', 'bridge']\n{}", plan, toml));
    scene.state.company.raid = {0, 5000};
    scene.act(Deed::secure);
    return scene;
}

TEST(Trading, ComesWithAnOrbitOrAVisitorWithStockAndPricesToMatch) {
    EXPECT_THAT(at_the_goal_of("steerage").act(Deed::buy), mentions("nobody to trade with"));
    Exercise orbit = at_the_goal_of("promenade");
    const Exercise visit = at_the_goal_of("menagerie");
    const Rules& rules = orbit.setup.rules;
    const Market depot = orbit.state.company.market.value();
    const Market visitor = visit.state.company.market.value();
    for (const Item& item : visitor.stock) EXPECT_FALSE(rules.items[item.kind].stacks());
    const ItemId rifle = rules.item("rifle");
    EXPECT_GT(price_to_buy(rules, visitor, rifle), price_to_buy(rules, depot, rifle));
    EXPECT_LT(price_to_sell(rules, visitor, rifle), price_to_buy(rules, depot, rifle));

    const ItemId ware = depot.stock[0].kind;
    orbit.act(Deed::buy);
    EXPECT_EQ(orbit.state.company.credits, 120 - price_to_buy(rules, depot, ware));
    orbit.state.company.credits = 0;
    EXPECT_THAT(orbit.act(Deed::buy), mentions("can't afford"));
    orbit.act(Deed::sell, {}, orbit.in_stash("machete"));
    EXPECT_EQ(orbit.state.company.credits, price_to_sell(rules, depot, rules.item("machete")));
}

TEST(Milestones, AGoalBringsPlotAndArmsAndThenAnAnnouncedCounterattackFromTheStairs) {
    Exercise scene = at_the_goal_of("promenade", "heroes.health = 1000");
    EXPECT_THAT(scene.events.at(0).text, mentions("Ceres", "machete"));
    EXPECT_THAT(scene.events.back().text, mentions("comes in 300 turns"));
    scene.hero().at = {14, 1};
    EXPECT_THAT(scene.act(Deed::climb), mentions("sealed until the counterattack"));
    scene.hero().at = {1, 1};
    EXPECT_THAT(scene.wait(300), mentions("comes in 20 turns", "has begun"));
    int threat = 0;
    for (const Foe& foe : scene.state.decks[0].foes) {
        EXPECT_GT(foe.at.x, 2);
        threat += scene.state.species[foe.species].stats.threat();
    }
    EXPECT_GT(threat, 2 * scene.setup.rules.plan(0).threat);
    EXPECT_THAT(scene.wait(20), mentions("hits"));
    scene.state.decks[0].foes.clear();
    EXPECT_THAT(scene.wait(), mentions("counterattack is beaten"));
}

TEST(Milestones, RaidersFollowASquadThatFallsBackAndComeByTheClock) {
    Exercise scene({Drawing{"1..B..<"}, {">.......<", "........."}},
                   "ship.decks = ['steerage', 'promenade']");
    scene.state.charts.push_back(scene.state.charts[0]);
    scene.state.charts[1].tiles.edit() = Grid<TileId>(scene.state.decks[1].tiles->size());
    scene.state.company.deepest = 1;
    scene.state.company.raid = {1, 10};
    EXPECT_THAT(scene.wait(40), mentions("has begun"));
    EXPECT_THAT(scene.state.decks[0].foes, Not(testing::IsEmpty()));
}

TEST(Milestones, RaidersWhoAreLostCannotKeepTheStairsSealed) {
    Exercise scene{"1#."};
    scene.state.company.raid = {0, 0, true};
    scene.foe({3, 1}).is_raider = true;
    EXPECT_THAT(scene.wait(890), Not(mentions("beaten")));
    EXPECT_THAT(scene.wait(20), mentions("beaten"));
}

TEST(Milestones, TakingTheInnermostDeckWinsOnceItsGuardsAreBeaten) {
    Exercise scene{"1$#."};
    scene.foe({4, 1}, Exercise::dummy, Mood::asleep).is_guard = true;
    EXPECT_THAT(scene.act(Deed::secure), mentions("guards come running"));
    EXPECT_FALSE(scene.state.ending);
    scene.act(Deed::secure);
    EXPECT_EQ(scene.state.ending, Ending::won);
}

} // namespace
} // namespace gloam::squad
