#include "games/curse/tutorial/school.hpp"
#include "support/temporary_folder.hpp"

namespace gloam::curse::tutorial {
namespace {

float seconds_to_finish(Seconds reading) {
    School school(reading);
    EXPECT_TRUE(school.study_until([&] { return school.is_over(); })) << school.lesson().task;
    EXPECT_EQ(school.lessons_passed(), 7);
    EXPECT_EQ(school.lesson().slips, 0);
    return seconds(school.view().time);
}

TEST(Tutorial, APupilWhoReadsEveryWordPassesAllSevenLessonsInAboutThreeMinutes) {
    const float time = seconds_to_finish(Pupil::usual_reading);
    RecordProperty("game_seconds", std::to_string(time));
    EXPECT_THAT(time, testing::AllOf(testing::Gt(140), testing::Lt(210)));
}

TEST(Tutorial, OneWhoKnowsItAlreadyIsNotKeptWaiting) {
    const float time = seconds_to_finish(0s);
    RecordProperty("game_seconds", std::to_string(time));
    EXPECT_LT(time, 130);
}

TEST(Tutorial, SkippingEveryLessonEndsItWithNonePassed) {
    School school;
    for (std::size_t index = 0; index < 7; ++index) {
        EXPECT_FALSE(school.is_over());
        EXPECT_EQ(school.lesson().index, index);
        school.tutor().skip();
        school.idle(1s);
    }
    EXPECT_TRUE(school.is_over());
    EXPECT_EQ(school.lessons_passed(), 0);
}

TEST(Tutorial, OneWhoWandersOffIsFetchedBack) {
    School school;
    ASSERT_TRUE(school.earns(Slip::strayed, [&] { return school.toward({70, 25}, Gait::run); }));
    EXPECT_TRUE(school.passes());
}

TEST(Tutorial, TheTeacherSurvivesBeingAttackedBeforeHerTime) {
    School school;
    const Vec2 teacher = school.view().witches.at(0).at;
    ASSERT_TRUE(school.earns(Slip::too_keen, [&] {
        return within(school.body().at, teacher, 1) ? school.swing_at(teacher)
                                                    : school.toward(teacher);
    }));
    EXPECT_EQ(school.view().alive.count(), 3U);
    EXPECT_TRUE(school.passes());
}

TEST(Tutorial, SheNeverRunsOutOfBreath) {
    School school;
    int swings = 0;
    for (Ticks time{}; time < ticks(13s); ++time) {
        school.press({.attack = true});
        if (school.body().swinging == one_tick) ++swings;
    }
    EXPECT_GE(swings, 10);
}

TEST(Tutorial, TheTeacherNeverWearsThePupilsLook) {
    const Part& teacher = shipped_script().teacher;
    const School school(0s, {{"class", teacher.witch_class}, {"skin", teacher.skin}});
    EXPECT_NE(school.setup().seats[0].look, school.setup().seats[school.lesson().teacher].look);
}

TEST(Tutorial, AScriptThatLacksAHintIsRefusedByName) {
    TemporaryFolder folder;
    const std::string text = read_bytes(data_path("curse/tutorial/lessons.toml"));
    const Path file = folder.write("lessons.toml", replaced(text, "\nheard =", "\n# heard ="));
    EXPECT_THAT(refusal_of([&] { return load_script(file); }), mentions("hints.heard"));
}

// She keeps to a whim for a moment: wandering, or making for the marker or the teacher.
class Whims {
public:
    explicit Whims(std::uint64_t seed) : random_(seed) {}

    Input next(const School& school) {
        if (random_.chance(0.02F)) {
            whim_ = {.move = random_.direction(),
                     .facing = random_.spread(pi),
                     .aim = random_.between(0, 9),
                     .gait = static_cast<Gait>(random_.below(3))};
            chasing_ = random_.chance(0.6F);
        }
        Input input = whim_;
        std::optional<Vec2> quarry;
        if (school.lesson().marker) quarry = school.lesson().marker->at;
        if (!school.view().witches.empty()) quarry = school.view().witches.front().at;
        if (chasing_ && quarry) {
            input.move = unit_or(*quarry - school.body().at, {1, 0});
            input.facing = angle_of(input.move);
        }
        for (const auto press : {&Input::attack, &Input::use, &Input::door, &Input::drop,
                                 &Input::spectate, &Input::leave}) {
            input.*press = random_.chance(0.015F);
        }
        if (random_.chance(0.01F)) input.slot = static_cast<std::uint8_t>(random_.below(6));
        return input;
    }

private:
    Random random_;
    Input whim_;
    bool chasing_ = true;
};

// After each bout of it, a pupil who does as she is told must still pass the lesson.
TEST(Tutorial, RandomPlayNeverWedgesIt) {
    const char* const asked = std::getenv("GLOAM_SEEDS");
    const int seeds = asked == nullptr ? 4 : std::stoi(asked);
    for (int seed = 0; seed < seeds; ++seed) {
        School school;
        Whims whims(seed);
        Random random(seed, 1);
        while (!school.is_over()) {
            school.study_until([] { return false; }, Seconds{random.between(0, 12)});
            const Ticks bout = ticks(Seconds{random.between(3, 35)});
            for (Ticks time{}; time < bout; ++time) {
                school.press(whims.next(school));
                ASSERT_TRUE(school.view().self.is_alive()) << "seed " << seed;
                ASSERT_FALSE(school.view().outcome) << "seed " << seed;
            }
            ASSERT_TRUE(school.passes())
                << "seed " << seed << " is stuck in " << school.lesson().task << " at "
                << testing::PrintToString(school.body().at);
        }
    }
}

} // namespace
} // namespace gloam::curse::tutorial
