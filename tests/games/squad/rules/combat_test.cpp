#include "games/squad/support/exercise.hpp"

namespace gloam::squad {
namespace {

using testing::Not;

int first_blow(std::string_view weapon, int armour = 0) {
    Exercise scene{"1."};
    if (!weapon.empty()) scene.give(weapon);
    Stats stats = Exercise::dummy;
    stats.armour = armour;
    const Foe& foe = scene.foe({2, 1}, stats);
    if (weapon != "pistol") return scene.blow_at(foe);
    scene.act(Deed::shoot, foe.at);
    return stats.health - foe.health;
}

TEST(Blows, AlwaysLandAndArmourTakesOffAShareThatBladesPartlyPierce) {
    EXPECT_EQ(first_blow(""), 2);
    EXPECT_EQ(first_blow("knife"), 7);
    EXPECT_EQ(first_blow("boathook"), 12);
    EXPECT_EQ(first_blow("pipe", 50), 3);
    EXPECT_EQ(first_blow("knife", 50), 5);
    EXPECT_EQ(first_blow("pistol"), 11);
    EXPECT_EQ(first_blow("pistol", 50), 3);
}

// The turns, of 100 in which she strikes it, in which it is stunned, as a string of . and s.
std::string stuns_from(std::string_view weapon) {
    Exercise scene({Drawing{"1."}}, "heroes = { health = 1000, wind = 50 }");
    scene.give(weapon);
    Foe& foe = scene.foe({2, 1});
    std::string turns;
    for (int i = 0; i < 100; ++i) {
        foe.health = 900;
        turns += scene.act(Deed::step, foe.at).find("beast hits") == std::string::npos ? 's' : '.';
    }
    return turns;
}

TEST(Blows, ABluntWeaponMayKnockOutAndNoItemCanStunLock) {
    EXPECT_THAT(stuns_from("knife"), Not(mentions("s")));
    EXPECT_THAT(stuns_from("pipe"), mentions("s"));
    const std::string baton = stuns_from("shock_baton");
    EXPECT_THAT(baton, testing::AllOf(mentions("ss"), Not(mentions("sss"))));
    EXPECT_LE(std::ranges::count(baton, 's'), 20);
}

TEST(Blows, OnlyAChargeCanFrighten) {
    const auto routs = [](int run_up) {
        int count = 0;
        for (int seed = 0; seed < 20; ++seed) {
            Exercise scene{"1......."};
            scene.state.random = Random(seed);
            Foe& foe = scene.foe({2 + run_up, 1});
            foe.stun = run_up + 1;
            for (int x = 2; x <= 2 + run_up; ++x) scene.act(Deed::step, {x, 1});
            count += int{foe.mood == Mood::fleeing};
        }
        return count;
    };
    EXPECT_EQ(routs(0), 0);
    EXPECT_THAT(routs(2), testing::AllOf(testing::Gt(2), testing::Lt(15)));
}

TEST(Guns, NeedAmmunitionAndReloadingAndDrawFoes) {
    Exercise scene{"1..c#................."};
    scene.give("shotgun");
    const Foe& sleeper = scene.foe({22, 1}, Exercise::dummy, Mood::asleep);
    scene.act(Deed::shoot, {3, 1});
    EXPECT_NE(sleeper.mood, Mood::asleep);
    scene.act(Deed::shoot, {3, 1});
    EXPECT_THAT(scene.act(Deed::shoot, {3, 1}), mentions("is empty"));
    EXPECT_THAT(scene.act(Deed::reload), mentions("She has no"));
    scene.stock("shells");
    EXPECT_THAT(scene.act(Deed::reload), mentions("reloads"));
    EXPECT_EQ(scene.stocked("shells"), 0);
}

TEST(Guns, OnlyAPistolFiresWithAFoeAdjacent) {
    Exercise scene{"1."};
    scene.give("rifle");
    scene.foe({2, 1});
    EXPECT_THAT(scene.act(Deed::shoot, {2, 1}), mentions("Only a pistol"));
}

TEST(Guns, ARicochetCanBeAimedRoundAnObstacle) {
    Exercise scene{".....", "..c..", "1.c.."};
    scene.give("pistol");
    const Foe& foe = scene.foe({5, 1}, Exercise::dummy, Mood::asleep);
    scene.hero().at = {2, 2};
    scene.state.decks[0].foes[0].at = {5, 1};
    scene.act(Deed::shoot, {3, 1});
    EXPECT_EQ(foe.health, 900 - 11);
}

TEST(Guns, AnExplosionHurtsAllRoundItAndRuinsLoot) {
    Exercise scene{"1.....o.."};
    scene.give("pistol");
    scene.state.decks[0].loot.push_back({{8, 1}, {scene.setup.rules.item("violin")}});
    const Foe& foe = scene.foe({9, 1}, Exercise::dummy, Mood::asleep);
    scene.act(Deed::shoot, {7, 1});
    EXPECT_EQ(foe.health, 900 - 30);
    EXPECT_THAT(scene.state.decks[0].loot, testing::IsEmpty());
}

TEST(Guns, AHullBreachDragsAndHurtsUntilItIsSealed) {
    Exercise scene{"1....H"};
    scene.give("pistol");
    EXPECT_THAT(scene.act(Deed::shoot, {6, 1}), mentions("hull is breached", "vacuum hits"));
    EXPECT_EQ(scene.hero().at, Cell(2, 1));
    scene.wait(8);
    EXPECT_EQ(scene.tile({6, 1}), "hull");
    EXPECT_THAT(scene.wait(), Not(mentions("vacuum")));
}

TEST(Aiming, AThrowIsLimitedByItsLine) {
    Exercise scene{"1.|.."};
    scene.give("dart");
    scene.give("pistol");
    const Foe& foe = scene.foe({5, 1}, Exercise::dummy, Mood::asleep);
    EXPECT_THAT(scene.act(Deed::hurl, foe.at), mentions("can't throw to there"));
    EXPECT_THAT(scene.act(Deed::shoot, foe.at), mentions("hits the beast"));
}

TEST(Affinity, BuildsWithUseFadesAsSheMovesAndEndsWhenAFoeDies) {
    Exercise scene({Drawing{".1.", "..."}}, "heroes.wind = 50");
    scene.give("rock_drill");
    Foe& foe = scene.foe({3, 1});
    const int first = scene.blow_at(foe);
    for (int i = 0; i < 8; ++i) scene.blow_at(foe);
    EXPECT_NEAR(scene.blow_at(foe), 1.2 * first, 1);
    const int most = scene.hero().affinity;
    scene.act(Deed::step, {2, 2});
    EXPECT_EQ(scene.hero().affinity, most - 1);
    foe.health = 1;
    scene.act(Deed::step, foe.at);
    EXPECT_EQ(scene.hero().affinity, 0);
}

TEST(Affinity, AWeaponReleasesItsSpecialAttackByItself) {
    Exercise scene{".1."};
    scene.give("halberd");
    const Foe& ahead = scene.foe({3, 1});
    const Foe& behind = scene.foe({1, 1});
    for (int i = 0; i < 3; ++i) scene.blow_at(ahead);
    EXPECT_EQ(behind.health, 900);
    EXPECT_THAT(scene.act(Deed::step, ahead.at), mentions("releases a sweep"));
    EXPECT_LT(behind.health, 900);
}

} // namespace
} // namespace gloam::squad
