#include "games/curse/game.hpp"
#include "games/curse/rules/moves.hpp"
#include "match/erase.hpp"

#include <nlohmann/json.hpp>

namespace gloam::curse {
namespace {

using Json = nlohmann::json;

Json reported(const Scene& scene) {
    Json events = Json::array();
    for (const Event& event : scene.history()) {
        if (const auto entry = Curse::report(scene.setup(), event)) {
            events.push_back(Json::parse(to_json(*entry)));
        }
    }
    return events;
}

TEST(Report, AFatalHitPrecedesItsDeathAndThatTheNextCurse) {
    Scene scene(with_bystander(at_her_back), {.cursed = ada});
    swing(scene, ada);
    EXPECT_EQ(reported(scene), Json::parse(R"([
        {"type": "cursed", "player": 0},
        {"type": "hit", "by": 0, "target": 1, "with": "backstab", "damage": 100},
        {"type": "death", "player": 1, "by": 0, "cause": "backstab"},
        {"type": "cursed", "player": 2}])"));
}

TEST(Report, AHitGivesItsFullValueHoweverLittleHealthWasLeft) {
    Scene scene({{here}, {from_here(3)}});
    scene[bea].health = 1;
    scene.land_at(ada, "rock", from_here(3));
    EXPECT_THAT(reported(scene), testing::Contains(Json::parse(R"(
        {"type": "hit", "by": 0, "target": 1, "with": "rock", "damage": 25})")));
}

TEST(Report, BleedingIsNoHit) {
    Scene scene(face_to_face, {.cursed = ada});
    swing(scene, ada);
    scene.run(5s);
    EXPECT_EQ(reported(scene), Json::parse(R"([
        {"type": "cursed", "player": 0},
        {"type": "hit", "by": 0, "target": 1, "with": "melee", "damage": 50},
        {"type": "death", "player": 1, "by": 0, "cause": "bleed"}])"));
}

TEST(Report, ByIsNullWhereNobodyDidIt) {
    Scene scene(with_bystander(face_to_face), {.cursed = ada});
    scene.step();
    scene.forget();
    scene.press(bea, leaving);
    scene.run(60s);
    EXPECT_EQ(reported(scene), Json::parse(R"([
        {"type": "death", "player": 1, "by": null, "cause": "left"},
        {"type": "death", "player": 0, "by": null, "cause": "timer"}])"));
}

TEST(Report, ThrowsDrinksHidingAndDeflectsAreListed) {
    Scene scene(face_to_face, {.props = {{"oak_bush", {10, 11}}}});
    scene.give(bea, "potion");
    scene.step();
    scene.forget();
    scene.press(ada, crouching);
    scene.press(bea, using_item);
    scene.land_at(ada, "slime_egg", from_here(9));
    scene.press({ada, bea}, attacking);
    scene.run(1s);
    EXPECT_EQ(reported(scene), Json::parse(R"([
        {"type": "hide", "player": 0},
        {"type": "drink", "player": 1},
        {"type": "throw", "player": 0, "item": "slime_egg"},
        {"type": "deflect", "players": [0, 1]}])"));
}

TEST(Report, AMatchOfBotsDependsOnItsOwnSeedAndNotOnTheFirstOfItsBatch) {
    const auto match_seven = [](std::uint64_t first_seed) {
        const Simulation simulation = simulation_of<Curse>({.seed = first_seed, .bots = 3});
        return json_line("curse", simulation.play(7, true));
    };
    const std::string line = match_seven(7);
    EXPECT_EQ(match_seven(0), line);

    const Json match = Json::parse(line);
    EXPECT_THAT(match["outcome"], testing::AnyOf("won", "draw"));
    EXPECT_EQ(match["events"].front()["type"], "cursed");
    EXPECT_EQ(match["events"].back()["t"], match["seconds"]);
}

TEST(Auditor, ItCountsBlowsItemsAndHowCursesEnd) {
    Scene scene(at_her_back, {.cursed = ada});
    scene.land_at(ada, "slime_egg", from_here(9));
    scene.press(ada, attacking);
    scene.run(1s);
    Auditor auditor(scene.setup());
    auditor.watch(scene.state(), std::vector<Input>(2), scene.history());
    EXPECT_EQ(auditor.tally(),
              (Tally{{"backstab", 1}, {"curse killed", 1}, {"curses", 1}, {"use slime_egg", 1}}));
}

double seconds_stuck_walking_east(const Setting& setting) {
    Scene scene({{{10.6F, 10}}}, setting);
    Auditor auditor(scene.setup());
    for (Ticks time{}; time < 6s; ++time) {
        scene.press(ada, going(east));
        auditor.watch(scene.state(), std::vector{going(east), Input()}, {});
    }
    return auditor.tally().at("stuck");
}

TEST(Auditor, ItTimesAWitchWhoKeepsWalkingIntoAWall) {
    EXPECT_NEAR(seconds_stuck_walking_east({.map = field_with_wall(11)}), 6, 0.1);
    EXPECT_LT(seconds_stuck_walking_east({}), 0.5);
}

} // namespace
} // namespace gloam::curse
