#include "games/campus/support/rehearsal.hpp"
#include "support/matchers.hpp"

namespace gloam::campus {
namespace {

using Deed = Intent::Deed;

const Sketch open_hall{{"E.................X"}};

float speed_in_hall(Student student, bool crouches) {
    Rehearsal scene(open_hall, student);
    scene.run(2s, {.walk = east, .sneak = crouches});
    return (scene.her().at.x - 0.5F) / 2;
}

TEST(Sneaking, SheWalksFourTilesASecondAndHalfThatCrouched) {
    EXPECT_NEAR(speed_in_hall(Student::velvet, false), 4, 0.01);
    EXPECT_NEAR(speed_in_hall(Student::velvet, true), 2, 0.01);
}

TEST(Sneaking, SprocketIsFastestAndVelvetHasMostCharisma) {
    const Rules rules = load_rules();
    for (const Student other : {Student::paradox, Student::nox}) {
        EXPECT_GT(speed_in_hall(Student::sprocket, false), speed_in_hall(other, false));
        EXPECT_GT(rules.students[Student::velvet].charisma, rules.students[other].charisma);
    }
}

TEST(Sneaking, AnOfficerTurnsToFootstepsWithinTwoTilesButNotToACrouch) {
    const auto is_heard = [](float behind, bool crouches) {
        Rehearsal scene(Sketch{{"E......X", "........", "...1....", "........"}});
        scene.her().at = {3.5F - behind, 2};
        scene.walk_to({3.5F - behind, 3}, crouches);
        return scene.officer().duty != Duty::patrolling;
    };
    EXPECT_TRUE(is_heard(1.8F, false));
    EXPECT_FALSE(is_heard(2.2F, false));
    EXPECT_FALSE(is_heard(1.2F, true));
}

TEST(Sneaking, WhatIsWaistHighHidesHerCrouchedAndWhatIsTallAlways) {
    const auto is_seen = [](char between, bool crouches) {
        Rehearsal scene(Sketch{{std::string("1..") + between + "E.X"}});
        scene.run(0.2s, {.sneak = crouches});
        return scene.sightings() > 0;
    };
    EXPECT_TRUE(is_seen('=', false));
    EXPECT_FALSE(is_seen('=', true));
    for (const char tall : {'B', '#', '+'}) EXPECT_FALSE(is_seen(tall, false)) << tall;
    for (const char clear : {'.', '%'}) EXPECT_TRUE(is_seen(clear, true)) << clear;
}

TEST(Sneaking, InteractPutsHerIntoALockerAndOutOfIt) {
    Rehearsal scene(Sketch{{"..............L.", "1.............E2", "X..............."}});
    scene.interact();
    ASSERT_TRUE(scene.her().hidden_in);
    scene.run(12s, {.walk = south});
    EXPECT_EQ(scene.sightings(), 0);
    EXPECT_THAT(scene.her().at, is_at({14.5F, 1.5F}));
    scene.interact();
    EXPECT_FALSE(scene.her().hidden_in);
}

TEST(Sneaking, OnlyParadoxFitsABroomCupboard) {
    for (const Student student : every<Student>()) {
        Rehearsal scene(Sketch{{"NE.X"}}, student);
        scene.interact();
        EXPECT_EQ(scene.her().hidden_in.has_value(), student == Student::paradox);
    }
}

// She walks up to the door, tries it, and walks on.
bool gets_through(Rehearsal& scene) {
    scene.run(1.5s, {.walk = east});
    const float stopped = scene.her().at.x;
    scene.interact();
    scene.run(0.5s, {.walk = east});
    return scene.her().at.x > stopped + 1;
}

TEST(Doors, EachOpensOnlyToWhatItNeeds) {
    const std::map<std::string, bool> cases{
        {"E..+....X", true}, {"E..R....X", false}, {"Eq.R....X", false}, {"Er.R....X", true},
        {"Erq.Q...X", true}, {"Er.K....X", false}, {"En.K....X", true}};
    for (const auto& [row, opens] : cases) {
        Rehearsal scene(Sketch{{row}});
        EXPECT_EQ(gets_through(scene), opens) << row;
    }
}

TEST(Doors, TheStairsWaitForEveryClue) {
    Rehearsal scene(Sketch{{"E.X.C"}});
    scene.walk_to({4.5F, 0.5F});
    EXPECT_TRUE(scene.is<Walking>());
    scene.walk_to({2.5F, 0.5F});
    EXPECT_TRUE(scene.is<Debriefing>());
}

TEST(Lights, InTheDarkAnOfficerSeesOnlyThreeTiles) {
    Rehearsal scene(Sketch{{"1.........S.E", "X............"}});
    scene.walk_to({10.5F, 0.5F});
    scene.interact();
    scene.walk_to({3.7F, 0.5F});
    EXPECT_EQ(scene.sightings(), 0);
    scene.walk_to({3.3F, 0.5F});
    EXPECT_EQ(scene.sightings(), 1);
}

TEST(Lights, ComeBackBySwitchOrByTimer) {
    for (const std::string row : {"SE.X", "TE.X"}) {
        Rehearsal scene(Sketch{{row}});
        scene.walk_to({0.5F, 0.5F});
        scene.interact();
        scene.run(1.9s);
        EXPECT_TRUE(scene.state.visit.lights[0].is_dark);
        if (row[0] == 'S') scene.interact();
        scene.run(0.2s);
        EXPECT_FALSE(scene.state.visit.lights[0].is_dark) << row;
    }
}

TEST(Inventory, HoldsThreeOfEachAndMoreCoinsAndLeavesTheRest) {
    Rehearsal scene(Sketch{{"Eoooo$$$$$$$$$..X"}});
    scene.walk_to({14.5F, 0.5F});
    EXPECT_EQ(scene.bag().counts[Item::donut], 3);
    EXPECT_EQ(scene.bag().counts[Item::coin], 9);
    EXPECT_EQ(scene.state.visit.taken.count(), 3 + 7);
}

TEST(Inventory, ItsHighlightGoesRoundWhileTheGameGoesOn) {
    Rehearsal scene(open_hall);
    scene.press({.walk = east, .move_highlight = -1});
    EXPECT_EQ(scene.bag().highlight, Item::lockpick);
    scene.press({.walk = east, .move_highlight = 2, .equip = true});
    EXPECT_EQ(scene.bag().equipped, Item::coin);
    EXPECT_NEAR(scene.her().at.x, 0.5F + 2 * 4 * tick_seconds, 1e-4);
    scene.equip(Item::donut);
    EXPECT_EQ(scene.bag().equipped, std::nullopt) << "she has none";
}

TEST(Inventory, WithAnItemEquippedInteractUsesItAndNothingElse) {
    Rehearsal scene(Sketch{{"LE+.X"}});
    scene.bag().counts[Item::donut] = scene.bag().counts[Item::first_aid_kit] = 1;
    scene.equip(Item::first_aid_kit);
    EXPECT_EQ(scene.deed(), Deed::cannot_use);
    scene.interact();
    scene.equip(Item::donut);
    EXPECT_EQ(scene.deed(), Deed::put_donut);
    scene.interact();
    EXPECT_EQ(scene.state.visit.donuts.size(), 1);
    EXPECT_TRUE(scene.bag().has(Item::first_aid_kit));
    EXPECT_FALSE(scene.her().hidden_in);
    EXPECT_TRUE(scene.state.visit.opened.none());
}

TEST(Inventory, AnEnergyDrinkWorksOnlyInAChaseAndForSixSeconds) {
    Rehearsal scene(Sketch{{"1.........E" + std::string(60, '.') + "X"}});
    scene.bag().counts[Item::energy_drink] = 1;
    scene.equip(Item::energy_drink);
    scene.interact();
    ASSERT_TRUE(scene.bag().has(Item::energy_drink));
    scene.walk_to({8, 0.5F});
    scene.interact();
    EXPECT_FALSE(scene.bag().has(Item::energy_drink));
    const float from = scene.her().at.x;
    scene.run(7s, {.walk = east});
    EXPECT_NEAR(scene.her().at.x - from, 4 * (6 * 1.45 + 1), 0.1);
}

TEST(Inventory, NoxAloneHasALockpickAndItOpensFiveKeyedDoors) {
    const Sketch doors{{"E.R.Q.R.Q.R.R.X"}};
    Rehearsal scene(doors, Student::nox);
    for (int i = 0; i < 6; ++i) {
        scene.run(1s, {.walk = east});
        scene.equip(Item::lockpick);
        scene.interact();
    }
    EXPECT_EQ(scene.state.visit.opened.count(), 5);
    EXPECT_FALSE(scene.bag().has(Item::lockpick));

    Rehearsal at_keypad(Sketch{{"EK.X"}}, Student::nox);
    at_keypad.equip(Item::lockpick);
    EXPECT_EQ(at_keypad.deed(), Deed::cannot_use);

    Rehearsal other(Sketch{{"Ep...X"}});
    other.walk_to({3, 0.5F});
    EXPECT_FALSE(other.bag().has(Item::lockpick));
}

} // namespace
} // namespace gloam::campus
