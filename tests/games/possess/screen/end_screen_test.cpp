#include "games/possess/screen/end_chart.hpp"
#include "games/possess/screen/end_words.hpp"
#include "games/possess/screen/run_viewer.hpp"

namespace gloam::possess {
namespace {

using EndScreen = RunOnScreen;

TEST_F(EndScreen, FollowsGivingUpAtOnceAndUnfolds) {
    run.state.build = {{run.upgrade("leech"), 2}};
    play(Seconds(2));
    screen->end_round();
    EXPECT_TRUE(screen->is_finished());
    bool is_all_out = false;
    const auto results_after = [&](float time) {
        return frame_of([&] {
            is_all_out = screen->draw_results(stage, {{96, 48}, {1184, 614}}, Seconds(time));
        });
    };
    const Image early = results_after(0);
    EXPECT_FALSE(is_all_out);
    EXPECT_GT(changed(early, results_after(3)), 0);
    EXPECT_TRUE(is_all_out);
}

TEST_F(EndScreen, NamesTheCauseAndThePlace) {
    const auto text = [&](Ending ending) { return cause_text(run.setup(), run.view(), ending); };
    EXPECT_THAT(text({Cause::slain, Kind::ogre}), mentions("by an ogre", "The Prison, room 1"));
    EXPECT_THAT(text({Cause::slain, Kind::warden}), mentions("Warden"));
    EXPECT_THAT(text({Cause::withered}), mentions("without a host"));
    EXPECT_THAT(text({Cause::thrown_out}), mentions("threw you out"));
}

TEST_F(EndScreen, ChartsEachPoolWhereAndWhenItWas) {
    std::vector<Sample> samples(600, Sample{.witch = 100});
    std::fill(samples.begin() + 300, samples.end(), Sample{20, 90, Kind::guard, 1});
    const Image chart = frame_of([&] {
        draw_health_chart(stage, run.setup().rules, samples, {{0, 0}, {1070, 294}}, 1);
    });
    // The plot is 1000 by 228, and so has two units to a point of health.
    const auto colour_at = [&](float part, float health) {
        return mean_colour(chart, Rect::around({46 + 1000 * part, 266 - 2 * health}, {20, 1}));
    };
    for (const Rgb own : {colour_at(0.25F, 100), colour_at(0.75F, 20)})
        EXPECT_GT(own.r, own.g + 0.2F);
    EXPECT_GT(colour_at(0.75F, 85).g, 0.5F);
    EXPECT_LT(colour_at(0.25F, 85).g, 0.2F);
    EXPECT_LT(colour_at(0.75F, 97).g, 0.2F);
}

} // namespace
} // namespace gloam::possess
