#include "games/campus/bot/wits.hpp"
#include "games/campus/support/rehearsal.hpp"
#include "support/matchers.hpp"

namespace gloam::campus {
namespace {

Rehearsal escaping() {
    Rehearsal scene(Sketch{{"1.........E.X"}});
    scene.be_caught();
    scene.choose(Ploy::escape);
    return scene;
}

Input sure_footed(const Setup& setup, const Running& run) {
    const Hurdle* hurdle = bot::next_hurdle(run);
    return hurdle != nullptr ? bot::clearing(*hurdle, run, setup.rules.runner) : Input();
}

// With nothing in her way but what the test puts there.
Running& cleared(Rehearsal& scene) {
    auto& run = scene.as<Running>();
    run.hurdles.clear();
    run.pickups.clear();
    run.laid_to = 1e4;
    run.lead = 5;
    return run;
}

TEST(Runner, EachObstacleIsPassedOnlyInItsOwnWay) {
    for (const Hazard hazard : every<Hazard>()) {
        for (const Input& input : {Input(), Input{.jump = true}, Input{.sneak = true}}) {
            Rehearsal scene = escaping();
            Running& run = cleared(scene);
            run.hurdles = {{hazard, run.her.x + 2.8F - box_of(hazard).centre().x}};
            scene.press(input);
            scene.run(1.5s, {.sneak = input.sneak});
            const bool passes = is_overhead(hazard) ? input.sneak : input.jump;
            EXPECT_NEAR(run.lead, passes ? 5 : 2, 0.01) << name_of(hazard);
        }
    }
}

TEST(Runner, APickupAndADrinkGrowHerLead) {
    Rehearsal scene = escaping();
    Running& run = cleared(scene);
    run.pickups = {{run.her.x + 2, 1}};
    scene.run(1s, {.drink = true});
    EXPECT_FLOAT_EQ(run.lead, 6);
    scene.bag().counts[Item::energy_drink] = 1;
    scene.run(2s, {.drink = true});
    EXPECT_GT(run.lead, 7.5);
    EXPECT_FALSE(scene.bag().has(Item::energy_drink));
}

TEST(Runner, LastingThirtyEverFasterSecondsEscapesToTheFloorThatSheLeft) {
    Rehearsal scene = escaping();
    const Vec2 place = scene.her().at;
    Running last = scene.as<Running>();
    while (scene.is<Running>()) {
        ASSERT_GE(scene.as<Running>().pace(), last.pace());
        last = scene.as<Running>();
        scene.press(sure_footed(scene.setup(), last));
    }
    EXPECT_NEAR(seconds(last.time), 30, 0.05);
    EXPECT_GT(last.pace(), 1.3F * last.course.pace.x);
    EXPECT_TRUE(scene.is<Walking>());
    EXPECT_EQ(scene.her().at, place);
}

TEST(Runner, BeingCaughtIsArrest) {
    Rehearsal scene = escaping();
    EXPECT_TRUE(scene.run_until([&] { return scene.is<InCourt>(); }, 20s));
}

TEST(Runner, TheEndlessTunnelKeepsHerBestDistanceAndChargesNobody) {
    Rehearsal scene = Rehearsal::campaign();
    scene.go_in("");
    for (Ticks time{}; time < 20s; ++time)
        scene.press(sure_footed(scene.setup(), scene.as<Running>()));
    ASSERT_TRUE(scene.run_until([&] { return scene.is<Debriefing>(); }));
    const int best = scene.as<Debriefing>().metres;
    EXPECT_GT(best, 160);

    scene.choose(Debriefing::again);
    ASSERT_TRUE(scene.run_until([&] { return scene.is<Debriefing>(); }));
    EXPECT_LT(scene.as<Debriefing>().metres, best);
    EXPECT_EQ(scene.state.progress.furthest, best);
    EXPECT_EQ(scene.state.progress.deeds.arrests, 0);
}

// GLOAM_SEEDS=1000 runs that many seeds of each.
TEST(Runner, EveryCourseCanBePassedWithoutAStumble) {
    const Rehearsal fleeing = escaping();
    const campus::Setup& setup = fleeing.setup();
    std::vector<CourseRules> courses{setup.rules.runner.escape, setup.rules.runner.endless};
    courses.back().length = courses.back().quickening + 20s;
    for (const Level& level : shipped_campaign().levels) {
        if (level.course) courses.push_back(*level.course);
    }
    ASSERT_EQ(courses.size(), 6);

    const char* const asked = std::getenv("GLOAM_SEEDS");
    const int seeds = parse_number<int>(asked != nullptr ? asked : "").value_or(20);
    for (const CourseRules& course : courses) {
        for (int seed = 0; seed < seeds; ++seed) {
            State state = fleeing.state;
            state.random = Random(seed);
            state.mode = Running{.course = course, .lead = 1, .laid_to = 20};
            while (const auto* run = std::get_if<Running>(&state.mode)) {
                ASSERT_EQ(run->her.stumble, no_ticks) << "seed " << seed << ", at " << run->her.x;
                Input input = sure_footed(setup, *run);
                input.drink = seed % 2 == 0 && run->time.count() % 500 == seed % 500;
                state.progress.bag.counts[Item::energy_drink] = 1;
                step(setup, state, std::span(&input, 1));
            }
            ASSERT_TRUE(std::holds_alternative<Walking>(state.mode));
        }
    }
}

} // namespace
} // namespace gloam::campus
