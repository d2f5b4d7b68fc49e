#include "games/hover/game.hpp"
#include "match/erase.hpp"
#include "support/matchers.hpp"

namespace gloam::hover {
namespace {

using Watched = ReplaySession<Hover>;

// Twenty seconds of a full arena, and the View of every tick.
struct Filmed {
    Filmed() {
        Match<Hover> match(setup, options);
        Recorder<Hover> recorder(setup, options.seed);
        for (recorder.take(match); !match.outcome(); recorder.take(match)) {
            match.advance();
            views.push_back(match.view(Seat(1)));
        }
        bytes = recorder.finish();
    }

    MatchOptions options{.seed = 3, .bots = 8, .skills = {"hard"}};
    Setup setup = [&] {
        Setup short_round = prepare(options);
        short_round.rules.round.length = Seconds{20};
        return short_round;
    }();
    std::vector<View> views; // from the first tick
    std::string bytes;
};

const Filmed& filmed() {
    static const Filmed once;
    return once;
}

// Between two frames a craft goes straight, and so may be out by a tick of a dash that turns it.
void expect_alike(const View& shown, const View& real) {
    SCOPED_TRACE(real.time.count());
    ASSERT_EQ(shown.time, real.time);
    for (const Craft& craft : real.craft) {
        ASSERT_THAT(shown.craft[craft.seat].motion.at, is_at(craft.motion.at, 0.6F));
        ASSERT_EQ(shown.craft[craft.seat].points, craft.points);
    }
    ASSERT_EQ(shown.rockets.size(), real.rockets.size());
    ASSERT_EQ(shown.flames->size(), real.flames->size());
}

TEST(HoverReplay, ShowsEveryTickAsItWasPlayed) {
    Watched replay(filmed().setup, parse_replay(filmed().bytes));
    replay.look_through(Seat(1));
    for (const View& real : filmed().views) {
        replay.advance({});
        ASSERT_NO_FATAL_FAILURE(expect_alike(replay.view(0), real));
        ASSERT_EQ(replay.view(0).events.size(), real.events.size());
    }
    EXPECT_TRUE(replay.is_over() && !replay.is_damaged());
    EXPECT_TRUE(replay.view(0).seat == Seat(1));
    EXPECT_TRUE(replay.view(0).outcome == filmed().views.back().outcome);
}

TEST(HoverReplay, SeekingFindsTheFlamesThatBurnedThenAndFirstBloodIsMarked) {
    Watched replay(filmed().setup, parse_replay(filmed().bytes));
    for (const int tick : {1100, 301, 702}) {
        replay.seek(Ticks{tick});
        expect_alike(replay.view(0), filmed().views.at(tick - 1));
    }
    const auto first_blood = std::ranges::find_if(filmed().views, [](const View& view) {
        return std::ranges::max(view.craft, {}, &Craft::points).points > 0;
    });
    EXPECT_EQ(replay.highlights().at(0), first_blood->time);
}

TEST(HoverReplay, OneThatIsCutOffPlaysAsFarAsItGoes) {
    const std::string& whole = filmed().bytes;
    const Watched replay(filmed().setup, parse_replay(whole.substr(0, whole.size() - 20)));
    EXPECT_TRUE(replay.is_damaged());
    EXPECT_GT(replay.length(), std::chrono::seconds(10));
}

TEST(HoverReplay, TheSampleOfFormatTwoPlaysToItsEndAndItsEventsAddUpToItsScores) {
    const auto session =
        open_replay<Hover>(parse_replay(read_bytes(GLOAM_SAMPLES "/hover-2.replay")));
    auto& replay = dynamic_cast<Watched&>(*session);
    std::vector<int> points(replay.players().size());
    std::size_t most_alight = 0;
    while (!replay.is_over()) {
        replay.advance({});
        most_alight = std::max(most_alight, replay.view(0).flames->size());
        for (const Event& event : replay.view(0).events) {
            if (const auto* const hit = std::get_if<Hit>(&event)) {
                points[hit->by] += hit->gained;
                points[hit->target] -= hit->lost;
            }
            if (const auto* const award = std::get_if<Awarded>(&event))
                points[award->player] += award->points;
        }
    }
    EXPECT_FALSE(replay.is_damaged());
    EXPECT_EQ(replay.length(), std::chrono::minutes(1));
    EXPECT_GT(most_alight, 10);
    EXPECT_THAT(points, testing::ElementsAre(1280, 880, 590, 1060));
    EXPECT_EQ(replay.view(0).outcome.value().scores, points);
}

} // namespace
} // namespace gloam::hover
