#include "games/campus/game.hpp"
#include "games/campus/support/rehearsal.hpp"
#include "support/matchers.hpp"

namespace gloam::campus {
namespace {

class Autopilot : public testing::TestWithParam<Student> {};

// Its seed picks the student, as in `simulate`.
TEST_P(Autopilot, FinishesTheCampaignUnseenInFifteenMinutesOrMore) {
    const campus::Setup setup = prepare({});
    State state = start(setup, static_cast<std::uint64_t>(GetParam()));
    Bot bot(setup, "hard", Random(1));
    std::vector<std::string> buildings;
    for (Events events; !state.result && state.time < 1h;) {
        const std::array inputs{bot.think(observe(setup, state, events, Seat(0)))};
        events = step(setup, state, inputs);
        for (const Event& event : events) {
            if (const auto* done = std::get_if<BuildingFinished>(&event)) {
                buildings.push_back(setup.campaign.buildings.name(done->building));
            }
        }
    }
    EXPECT_EQ(state.result, Result::won);
    EXPECT_EQ(state.progress.student, GetParam());
    EXPECT_GE(state.time, 15min);
    EXPECT_EQ(state.progress.deeds.sightings, 0) << "every floor can be crossed unseen";
    EXPECT_THAT(buildings,
                testing::ElementsAre("liebeary", "mechung", "arena", "science", "rares"));
}

INSTANTIATE_TEST_SUITE_P(As, Autopilot, testing::ValuesIn(every<Student>()),
                         [](const auto& one) { return std::string(name_of(one.param)); });

} // namespace
} // namespace gloam::campus
