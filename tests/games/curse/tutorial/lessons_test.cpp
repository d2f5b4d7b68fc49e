#include "games/curse/tutorial/school.hpp"

namespace gloam::curse::tutorial {
namespace {

enum Lessons : std::size_t { beam, noise, hiding, throwing, stabbing, deflecting, cursing };

// Whatever a test gets wrong, it must not have passed by it, and must be able to pass afterwards.
class EachLesson : public testing::Test {
protected:
    void TearDown() override {
        EXPECT_EQ(school.lessons_passed(), 0);
        EXPECT_TRUE(school.passes()) << school.lesson().task;
    }

    [[nodiscard]] Vec2 marked() const { return school.lesson().marker.value().at; }

    void throw_at(Vec2 place) {
        school.press({.use = true});
        school.press(school.swing_at(place));
        school.idle(1s);
    }

    School school;
};

class Idling : public EachLesson,
               public testing::WithParamInterface<std::pair<std::size_t, Task>> {};

TEST_P(Idling, PassesNothingAndBreaksNothing) {
    ASSERT_TRUE(school.comes_to(GetParam().first, GetParam().second));
    school.idle(45s);
    EXPECT_EQ(school.lesson().index, GetParam().first);
    EXPECT_TRUE(school.view().self.is_alive());
}

INSTANTIATE_TEST_SUITE_P(
    Tutorial, Idling,
    testing::Values(std::pair{beam, Task::find}, std::pair{noise, Task::follow},
                    std::pair{noise, Task::creep}, std::pair{hiding, Task::hide},
                    std::pair{throwing, Task::aim}, std::pair{stabbing, Task::backstab},
                    std::pair{deflecting, Task::deflect}, std::pair{cursing, Task::hunt}),
    [](const auto& info) { return std::string(name_of(info.param.second)); });

TEST_F(EachLesson, TheBeamMustRestOnHerAndAMarkerHelpsOnlyInTheEnd) {
    ASSERT_TRUE(school.comes_to(beam, Task::find));
    EXPECT_FALSE(school.lesson().marker);
    EXPECT_THAT(school.view().witches, testing::IsEmpty());
    const auto spin = [&] { return Input{.facing = school.body().facing + 0.3F}; };
    EXPECT_FALSE(school.play_until([&] { return !school.asks(Task::find); }, spin, 12s));
    EXPECT_TRUE(school.lesson().marker);
}

TEST_F(EachLesson, WalkingOverTheLeavesIsHeard) {
    ASSERT_TRUE(school.comes_to(noise, Task::creep));
    const Vec2 goal = marked();
    ASSERT_TRUE(school.earns(Slip::heard, [&] { return school.toward(goal); }));
    school.idle(2s);
    EXPECT_FALSE(within(school.body().at, goal, 9));
}

TEST_F(EachLesson, AStrideLeftOverFromTheWalkThereIsNotHeldAgainstHer) {
    ASSERT_TRUE(school.comes_to(noise, Task::creep));
    school.play_until([] { return false; }, [] { return Input{.move = {1, 0}}; }, 1s);
    EXPECT_EQ(school.lesson().slips, 0);
}

TEST_F(EachLesson, CrouchingInTheOpenOrStandingByTheBushIsNotHiding) {
    ASSERT_TRUE(school.comes_to(hiding, Task::hide));
    const auto is_sought = [&] { return !school.asks(Task::hide); };
    EXPECT_FALSE(school.play_until(
        is_sought, [] { return Input{.gait = Gait::crouch}; }, 5s));
    EXPECT_FALSE(school.play_until(
        is_sought, [&] { return school.toward(marked()); }, 8s));
}

TEST_F(EachLesson, RisingBeforeSheHasGoneByIsSeen) {
    ASSERT_TRUE(school.comes_to(hiding, Task::keep_still));
    EXPECT_TRUE(school.earns(Slip::rose, [] { return Input(); }));
}

TEST_F(EachLesson, RocksThatGoWideOrAreDroppedAreReplaced) {
    ASSERT_TRUE(school.comes_to(throwing, Task::aim));
    for (int thrown = 1; thrown <= 7; ++thrown) {
        throw_at(school.body().at - Vec2(3, 0));
        EXPECT_TRUE(school.hints(Slip::wide));
        EXPECT_EQ(school.lesson().slips, thrown);
    }
    school.press({.drop = true});
    school.press({.slot = 4});
    EXPECT_TRUE(school.view().self.held());
}

TEST_F(EachLesson, SwingingOrPeltingTheTeacherIsNoLure) {
    ASSERT_TRUE(school.comes_to(throwing, Task::aim));
    school.press({.attack = true});
    EXPECT_TRUE(school.hints(Slip::unaimed));
    school.idle(1s);
    for (int thrown = 0; thrown < 6; ++thrown) {
        throw_at(school.view().witches.at(0).at);
        EXPECT_TRUE(school.hints(Slip::pelted));
    }
}

TEST_F(EachLesson, RunningUpBehindHerIsHeard) {
    ASSERT_TRUE(school.comes_to(stabbing, Task::backstab));
    const Vec2 teacher = marked();
    EXPECT_TRUE(school.earns(Slip::out_of_reach, [&] { return school.swing_at(teacher); }));
    EXPECT_TRUE(school.earns(Slip::heard, [&] { return school.toward(teacher, Gait::run); }));
}

TEST_F(EachLesson, ABlowAtHerSideIsNoBackstab) {
    ASSERT_TRUE(school.comes_to(stabbing, Task::backstab));
    const Figure teacher = school.view().witches.at(0);
    const Vec2 side = teacher.at + right_of(heading(teacher.facing)) * 1.4F;
    EXPECT_TRUE(school.earns(Slip::flank, [&] {
        return has_reached(school.body(), side) ? school.swing_at(teacher.at)
                                                : school.toward(side, Gait::crouch);
    }));
}

TEST_F(EachLesson, CreepingRoundIntoHerBeamIsSeen) {
    ASSERT_TRUE(school.comes_to(stabbing, Task::backstab));
    const Figure teacher = school.view().witches.at(0);
    const Vec2 in_front = teacher.at + heading(teacher.facing + 0.6F) * 5.0F;
    EXPECT_TRUE(school.earns(Slip::seen, [&] { return school.toward(in_front, Gait::crouch); }));
}

TEST_F(EachLesson, SwingingWithoutEndIsNoDeflect) {
    ASSERT_TRUE(school.comes_to(deflecting, Task::deflect));
    const auto flail = [&] { return school.swing_at(school.view().witches.at(0).at); };
    EXPECT_FALSE(school.play_until([&] { return !school.asks(Task::deflect); }, flail, 20s));
    EXPECT_TRUE(school.hints(Slip::early));
}

TEST_F(EachLesson, ABackTurnedOnTheBlowIsNotTheEndOfHer) {
    ASSERT_TRUE(school.comes_to(deflecting, Task::deflect));
    ASSERT_TRUE(school.study_until([&] { return school.lesson().cue.has_value(); }));
    const auto sees_a_swing = [&] { return school.view().witches.at(0).swing.has_value(); };
    ASSERT_TRUE(school.play_until(sees_a_swing, [] { return Input(); }));
    const Input away{.facing = school.body().facing + pi};
    EXPECT_TRUE(school.earns(Slip::turned_away, [&] { return away; }));
    EXPECT_TRUE(school.view().self.is_alive());
}

TEST_F(EachLesson, TheCurseRunsOutAndIsLaidAgain) {
    ASSERT_TRUE(school.comes_to(cursing, Task::hunt));
    EXPECT_THAT(school.view().witches, testing::IsEmpty());
    EXPECT_TRUE(school.earns(Slip::timed_out, [] { return Input(); }));
    EXPECT_TRUE(school.view().self.cursed);
    EXPECT_EQ(school.view().self.curse_left, ticks(60s));
}

// Whether a press this long after the rings meet is a deflect.
bool deflects_if_late_by(Seconds lateness) {
    School school;
    school.comes_to(deflecting, Task::deflect);
    school.study_until([&] { return school.lesson().cue.has_value(); });
    const Seconds until_they_meet = Seconds{tick_seconds} / school.lesson().cue.value().nearness;
    school.idle(until_they_meet + lateness);
    school.press({.attack = true});
    school.idle(1s);
    return school.asks(Task::deflect_again);
}

TEST(TheDeflectsCue, CanBeForeseenOrAnsweredButNotIgnored) {
    EXPECT_FALSE(deflects_if_late_by(-0.6s));
    EXPECT_TRUE(deflects_if_late_by(-0.4s));
    EXPECT_TRUE(deflects_if_late_by(0s));
    EXPECT_TRUE(deflects_if_late_by(0.4s));
    EXPECT_FALSE(deflects_if_late_by(0.6s));
}

} // namespace
} // namespace gloam::curse::tutorial
