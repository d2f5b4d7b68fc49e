#include "catalog/games.hpp"
#include "games/curse/view/view.hpp"
#include "support/matchers.hpp"
#include "support/temporary_folder.hpp"

namespace gloam::curse {
namespace {

// One viewer of a hosted match, with nothing between its two ends.
struct BothEnds {
    BothEnds(const MatchOptions& options, std::size_t own_viewer)
        : viewer(own_viewer), server(online_games().front().host(options, 1)),
          client(online_games().front().join(server->charter(), {.epoch = 1})) {
        server->attach(viewer, 1);
        run(one_tick);
    }

    // While she stalls, snapshots still come and no input goes.
    void run(Ticks time, const Input& input = {}, bool stalls = false) {
        for (Ticks passed{}; passed < time; ++passed) {
            server->tick();
            const std::string snapshot = server->snapshot(viewer);
            if (!snapshot.empty()) client->take_snapshot(snapshot);
            if (stalls) continue;
            screen().advance(std::span(&input, 1));
            const std::string inputs = client->inputs_to_send();
            if (!inputs.empty()) server->take_inputs(viewer, inputs);
        }
    }
    [[nodiscard]] Session<Setup, Input, View>& screen() const {
        return dynamic_cast<Session<Setup, Input, View>&>(*session);
    }

    std::size_t viewer;
    std::unique_ptr<HostedMatch> server;
    std::shared_ptr<JoinedMatch> client;
    std::unique_ptr<AnySession> session = client->session();
};

TEST(Hosting, ABotPlaysTheSeatOfAStalledClientUntilSheIsBack) {
    using std::chrono::seconds;
    BothEnds ends({.bots = 1, .people = {{"Ada", {}}}}, 0);
    const Vec2 start = ends.screen().view(0).self.body.at;
    ends.run(seconds(10), {}, true);
    ends.run(seconds(1));
    const Vec2 on_return = ends.screen().view(0).self.body.at;
    EXPECT_GT(glm::distance(on_return, start), 2);
    ends.run(seconds(2));
    EXPECT_THAT(ends.screen().view(0).self.body.at, is_at(on_return));
}

TEST(Hosting, AnOnlookerSeesEveryoneCanFollowThemAndGetsTheEnd) {
    TemporaryFolder folder;
    const Path rules = folder.write("short.toml", "[curse]\nfirst_time = 2\n");
    BothEnds ends({.rules = rules, .bots = 2}, 7);
    ends.run(one_tick, {.attack = true});
    ends.run(Ticks{30});
    const View view = ends.screen().view(0);
    EXPECT_EQ(view.self.life, Life::onlooking);
    ASSERT_TRUE(view.self.following);
    EXPECT_THAT(view.self.body.at, is_at(view.everyone.at(*view.self.following).body.at, 1));
    ends.run(std::chrono::seconds(2));
    EXPECT_EQ(ends.screen().view(0).outcome, ends.server->report().value().outcome);
    EXPECT_EQ(ends.server->snapshot(7), "");
}

} // namespace
} // namespace gloam::curse
