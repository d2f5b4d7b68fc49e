#include "games/possess/bot/bot.hpp"
#include "games/possess/support/scene.hpp"
#include "support/matchers.hpp"

namespace gloam::possess {
namespace {

void play(Scene& scene, const std::string& skill, Seconds limit) {
    Bot bot(scene.setup(), skill, Random(1));
    while (!scene.state().chronicle.ending && scene.state().time < ticks(limit)) {
        scene.press(bot.think(scene.view()));
    }
}

Scene guardroom() { return {prepare({.map = "guardroom"}), 2}; }

std::ptrdiff_t times_thrown_out(const Scene& scene) {
    return std::ranges::count(scene.events<Left>(), Left::Way::thrown_out, &Left::way);
}

TEST(Bots, ASkilledOneClearsARoomInHostsAndTakesItsUpgrade) {
    Scene scene = guardroom();
    play(scene, "hard", 180s);
    EXPECT_EQ(scene.view().outcome.value().result, Result::won);
    EXPECT_GT(scene.state().chronicle.hosts_worn, 1);
    EXPECT_EQ(times_thrown_out(scene), 0);
    EXPECT_FALSE(scene.state().build.empty());
}

TEST(Bots, TheAbstainerNeverPossesses) {
    Scene scene = guardroom();
    play(scene, "abstain", 60s);
    EXPECT_GT(scene.damage(false), 0);
    EXPECT_EQ(scene.times(Sign::What::cast), 0);
}

TEST(Bots, TheOverstayerRidesEveryHostToNothing) {
    Scene scene = guardroom();
    play(scene, "overstay", 90s);
    EXPECT_GT(times_thrown_out(scene), 0);
    EXPECT_EQ(times_thrown_out(scene), std::ssize(scene.events<Left>()));
}

TEST(Bots, ASkilledOneDodgesWhatAClumsyOneDoesNot) {
    const auto hits_taken = [](const std::string& skill) {
        std::ptrdiff_t hits = 0;
        for (const Kind kind : host_kinds) {
            Scene scene({.rules = "levels.prison.damage = 0\nkinds.guard.health = 100000"});
            scene.fight().cleared = false;
            scene.wear(kind);
            for (const Vec2 way : {east, south, -east}) {
                scene[scene.add(Kind::guard, way * 4.0F)].spent = true;
            }
            play(scene, skill, 20s);
            hits += std::ranges::count_if(scene.events<Hit>(),
                                          [](const Hit& hit) { return hit.target.is_her; });
        }
        return static_cast<double>(hits);
    };
    EXPECT_LT(hits_taken("hard"), 0.7 * hits_taken("easy"));
}

TEST(Bots, OneSalvagesAnOfferOnlyWhenSheIsWeak) {
    Scene scene;
    Bot bot(scene.setup(), "hard", Random(1));
    const Named<Upgrade>& upgrades = scene.rules().upgrades;
    scene.state().offer = {*upgrades.find("long_arm"), *upgrades.find("vigour")};
    EXPECT_EQ(bot.think(scene.view()).take, 1);
    scene.witch().health = 20;
    EXPECT_TRUE(bot.think(scene.view()).salvage_offer);
}

TEST(Bots, AnUnknownSkillIsRefusedWithTheMend) {
    const Scene scene;
    EXPECT_THAT(refusal_of([&] { return Bot(scene.setup(), "overstays", Random(1)); }),
                mentions("\"overstay\""));
}

} // namespace
} // namespace gloam::possess
