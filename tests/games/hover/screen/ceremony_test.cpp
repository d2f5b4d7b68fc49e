#include "games/hover/screen/ceremony.hpp"

#include "drivers/frames.hpp"
#include "games/hover/screen/couch.hpp"
#include "games/hover/screen/soundscape.hpp"
#include "platform/audio_measures.hpp"
#include "support/matchers.hpp"

namespace gloam::hover {
namespace {

constexpr Rect results_area{{96, 48}, {1184, 614}};

// Ada leads until the awards, of which Bea has all but one that Ada and Cleo share.
Scene overtaken() {
    Scene scene(parked(8, 4), small_lot());
    for (Craft& craft : scene.state().craft) craft.points = 70 - 10 * static_cast<int>(craft.seat);
    scene[ada].points = 500;
    scene[bea].record = {.boosts = 3,
                         .best_streak = 5,
                         .rocket_hits = 7,
                         .flame_hits = 2,
                         .spike_hits = 4,
                         .hits_on_bots = 9,
                         .hits_on_people = 4};
    scene[ada].record.hits_taken = scene[cleo].record.hits_taken = 6;
    return scene;
}

View last_view_of(Scene& scene) {
    scene.state().time = ticks(scene.rules().round.length);
    scene.step();
    return scene.view(ada);
}

TEST(CeremonyScript, AwardsGoOutOneByOneToAllWhoTie) {
    Scene scene = overtaken();
    const CeremonyScript script(scene.setup(), last_view_of(scene));
    const auto& all = script.presentations();
    ASSERT_EQ(all.size(), all_awards.size());
    for (std::size_t i = 0; i < all.size(); ++i) {
        EXPECT_EQ(all[i].award, i);
        EXPECT_EQ(script.presentation_at(all[i].from + 1s), &all[i]);
    }
    EXPECT_EQ(all[2].count, 7);
    EXPECT_THAT(all[5].to, testing::ElementsAre(ada, cleo));
    EXPECT_EQ(script.presentation_at(script.drumroll() + 0.1s), nullptr);
}

TEST(CeremonyScript, PointsTickUpFromTheRoundsToTheOutcomesAndTheRowIsSortedAgain) {
    Scene scene = overtaken();
    const View last = last_view_of(scene);
    const CeremonyScript script(scene.setup(), last);
    const auto first = script.row_at(0s);
    EXPECT_EQ(first[ada].standing, (Standing{ada, 500, 1}));
    EXPECT_EQ(first[bea].standing, (Standing{bea, 60, 2}));

    Contender before = first[bea];
    for (Ticks time{}; time < ticks(script.end()); ++time) {
        const Contender now = script.row_at(time)[bea];
        ASSERT_THAT(now.standing.points - before.standing.points,
                    testing::AllOf(testing::Ge(0), testing::Le(10)));
        ASSERT_NEAR(now.place, before.place, 0.1);
        before = now;
    }
    const auto row = script.row_at(script.end());
    for (const Craft& craft : last.craft) EXPECT_EQ(row[craft.seat].standing.points, craft.points);
    EXPECT_EQ(row[bea].place, 0);
    EXPECT_EQ(row[ada].place, 1);
    EXPECT_THAT(row[bea].medals, testing::SizeIs(7));
}

TEST(CeremonyScript, EachMomentSoundsOnceAndASkipSoundsOnlyTheWinner) {
    Scene scene = overtaken();
    const CeremonyScript script(scene.setup(), last_view_of(scene));
    std::map<std::string_view, int> heard;
    for (Ticks time{}; time < ticks(script.end() + 5s); ++time) {
        if (const auto effect = script.sound_between(time, time + one_tick)) ++heard[*effect];
    }
    using testing::Pair;
    EXPECT_THAT(heard, testing::ElementsAre(Pair("award", 8), Pair("drumroll", 1),
                                            Pair("points_tick", 64), Pair("winner", 1)));
    EXPECT_EQ(script.sound_between(1s, 600s), "winner");
}

TEST(CeremonyScript, TheVerdictNamesAllWhoWin) {
    const Scene scene(parked(4), small_lot());
    EXPECT_EQ(verdict(scene.setup(), std::array{bea}), "Bea wins!");
    EXPECT_EQ(verdict(scene.setup(), std::array{ada, dot}), "Ada and Dot share the win!");
    EXPECT_EQ(verdict(scene.setup(), std::array{ada, bea, cleo, dot}), "4 share the win!");
}

class CeremonyTest : public OnCouch {
protected:
    Image frame_at(Ceremony& ceremony, Seconds time) {
        stage.begin_frame({});
        is_over = ceremony.show(stage, results_area, time);
        stage.end_frame();
        return kept_for_viewing(stage.window.read_frame());
    }

    Scene scene = overtaken();
    Soundscape soundscape{scene.setup(), stage.sound};
    bool is_over = false;
};

TEST_F(CeremonyTest, EachAwardHasAMedalAndATitleOfItsOwn) {
    constexpr Rect emblem{{450, 170}, {510, 230}};
    constexpr Rect title{{596, 140}, {900, 186}};
    const View last = last_view_of(scene);
    const CeremonyScript script(scene.setup(), last);
    Ceremony ceremony(scene.setup(), last);
    std::vector<Image> frames;
    frames.reserve(all_awards.size());
    for (const Presentation& one : script.presentations()) {
        const Image now = frame_at(ceremony, one.from + 1s);
        EXPECT_FALSE(is_over);
        for (const Image& other : frames) {
            EXPECT_GT(changed(now, other, emblem), 0.2F);
            EXPECT_GT(changed(now, other, title), 0.1F);
        }
        frames.push_back(now);
    }
}

TEST_F(CeremonyTest, AMedalFliesToEachWhoTiesAndToNobodyElse) {
    const View last = last_view_of(scene);
    const Seconds from = CeremonyScript(scene.setup(), last).presentations().at(5).from;
    Ceremony ceremony(scene.setup(), last);
    const Image before = frame_at(ceremony, from + 1s);
    const Image flying = frame_at(ceremony, from + 1.55s);
    const Image landed = frame_at(ceremony, from + 2.25s);
    EXPECT_GT(changed(before, flying, {{340, 260}, {480, 330}}), 0.2F);
    for (const int place : {0, 1, 2, 3}) {
        const Rect slot = Rect::around({167.5F + 135 * static_cast<float>(place), 567}, {24, 24});
        EXPECT_EQ(changed(before, landed, slot) > 0.3F, place == 1 || place == 2) << place;
    }
}

TEST_F(CeremonyTest, AfterADrumrollTheWinnerIsLitAndConfettiFallsEvenIfItIsSkipped) {
    constexpr Rect podium{{560, 170}, {720, 360}};
    constexpr Rect sky{{100, 40}, {400, 200}};
    const View last = last_view_of(scene);
    const CeremonyScript script(scene.setup(), last);
    Ceremony ceremony(scene.setup(), last);
    frame_at(ceremony, 1s);
    EXPECT_EQ(measures::peak(stage.audio.render(0.2s)), 0);
    const Image rolling = frame_at(ceremony, script.drumroll() + 0.8s);
    EXPECT_GT(measures::peak(stage.audio.render(1.5s)), 0.05F);
    EXPECT_FALSE(is_over);
    stage.sound.stop_game_sounds();
    const Image crowned = frame_at(ceremony, 600s);
    EXPECT_TRUE(is_over);
    EXPECT_GT(measures::peak(stage.audio.render(0.5s)), 0.1F);
    EXPECT_GT(changed(crowned, rolling, podium), 0.5F);
    const Rgb winner = mean_colour(crowned, Rect::around({640, 240}, {60, 60}));
    EXPECT_GT(winner.r, winner.g + 0.1F) << "Bea's craft is magenta, and Ada's cyan";
    EXPECT_GT(changed(crowned, frame_at(ceremony, 600.5s), sky), 0.005F);
}

TEST_F(CeremonyTest, WithNoHitsAllShareThePodium) {
    Scene idle(parked(8), small_lot());
    Ceremony ceremony(idle.setup(), last_view_of(idle));
    const Image rolling = frame_at(ceremony, 2s);
    const Image crowned = frame_at(ceremony, 5s);
    EXPECT_TRUE(is_over);
    for (const float x : {164.0F, 1116.0F}) {
        EXPECT_GT(changed(rolling, crowned, Rect::around({x, 240}, {80, 80})), 0.4F);
    }
}

} // namespace
} // namespace gloam::hover
