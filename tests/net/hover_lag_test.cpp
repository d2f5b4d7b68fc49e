#include "catalog/games.hpp"
#include "games/hover/game.hpp"
#include "games/hover/support/scene.hpp"
#include "match/erase.hpp"
#include "net/bad_line.hpp"
#include "support/matchers.hpp"
#include "support/temporary_folder.hpp"

namespace gloam::hover {
namespace {

struct Line : BadLine<Hover, Scene> {
    using BadLine::BadLine;

    [[nodiscard]] const Craft& seen(Seat seat) const { return client.view().craft.at(seat); }
    [[nodiscard]] std::ptrdiff_t times_shown(Deed::Kind kind) const {
        return std::ranges::count_if(shown, [&](const Event& event) {
            return std::holds_alternative<Deed>(event) && std::get<Deed>(event).kind == kind;
        });
    }
};

constexpr Input ahead{.push = {1, 0}};

TEST(HoverOverABadLine, HerCraftAnswersOnTheNextTickAndEachDeedIsShownOnce) {
    Line line(Scene({{{10, 10}}, {{60, 50}}}, {.walls = {{{30, 0}, {31, 20}}}}));
    line.tick({.push = {1, 0}, .turn = 1, .flame = true, .rocket = true, .spikes = true});
    EXPECT_GT(line.seen(ada).motion.velocity.x, 0.3F);
    EXPECT_GT(line.seen(ada).motion.facing, 0.01F);
    EXPECT_TRUE(line.seen(ada).is_flaming);
    EXPECT_EQ(line.client.view().rockets.size(), 1);
    EXPECT_EQ(line.times_shown(Deed::Kind::fired), 1);
    EXPECT_TRUE(line.scene.state().rockets.empty()) << "the server has yet to hear of it";
    line.run(2s);
    using enum Deed::Kind;
    for (const Deed::Kind kind : {fired, burst, spikes_out, spikes_in, flame_lit})
        EXPECT_EQ(line.times_shown(kind), 1) << name_of(kind);
}

TEST(HoverOverABadLine, SheReboundsFromWallsWithoutAJumpAndEndsWhereTheServerHasHer) {
    Line line(Scene({{{10, 10}}, {{1, 1}}}, {.size = {24, 20}}));
    Random random(1);
    Input input = ahead;
    for (int i = 1; i <= 600; ++i) {
        const Motion before = line.seen(ada).motion;
        if (i % 40 == 0) input.turn = random.spread(0.5F);
        line.tick(input);
        ASSERT_LT(glm::distance(line.seen(ada).motion.at, before.at), 1.3F * 14 / 60) << i;
    }
    EXPECT_GT(line.scene.times(Deed::Kind::hit_wall), 2);
    line.run(5s);
    EXPECT_THAT(line.seen(ada).motion.at, is_at(line.scene[ada].motion.at, 0.05F));
}

TEST(HoverOverABadLine, AnotherMovesSmoothlyAndIsShownWhereItIsInTheTickThatSheActsIn) {
    Line line(Scene({{{10, 10}}, {{5, 30}}}));
    line.scene.hold(bea, ahead);
    line.run(1s);
    std::map<Ticks, Vec2> shown_at;
    for (int i = 0; i < 300; ++i) {
        const Motion before = line.seen(bea).motion;
        line.tick({});
        const Vec2 now = line.seen(bea).motion.at;
        ASSERT_THAT(now - before.at, is_at(before.velocity * tick_seconds, 0.04F)) << i;
        shown_at[line.client.view().time] = now;
        const auto then = shown_at.find(line.scene.state().time);
        if (then == shown_at.end()) continue;
        ASSERT_THAT(then->second, is_at(line.scene[bea].motion.at, 0.3F)) << i;
    }
    EXPECT_GT(line.client.view().time, line.scene.state().time);
}

// Bea crosses at full speed, and in a round trip goes more than twice a rocket's margin.
TEST(HoverOverABadLine, ARocketThatLeadsItsTargetAsShownHits) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Line line(Scene({{{40, 20}, south}, {{5, 30}}}), 0.05F, seed);
        line.scene.hold(bea, ahead);
        const float flight = 10 / line.scene.rules().rocket.speed;
        const auto meets_at = [&] {
            return line.seen(bea).motion.at.x + line.seen(bea).motion.velocity.x * flight;
        };
        while (meets_at() < 40) line.tick({});
        line.tick({.rocket = true});
        line.run(1s);
        EXPECT_EQ(line.scene.events<Hit>().size(), 1) << seed;
    }
}

TEST(HoverOverABadLine, SpikesThatLookedInTimeTurnARocketBack) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Line line(Scene({{{10, 10}}, {{30, 10}, west}}), 0.05F, seed);
        line.scene.press(bea, {.rocket = true});
        const auto is_near = [&] {
            const View& view = line.client.view();
            return !view.rockets.empty() &&
                   view.rockets[0].at(view.now(), line.scene.rules().rocket).x < 13;
        };
        while (!is_near()) line.tick({});
        line.tick({.spikes = true});
        line.run(1s);
        EXPECT_EQ(line.scene.times(Deed::Kind::turned_back), 1) << seed;
    }
}

TEST(HoverOverABadLine, HitsAndFlamesArriveExactlyOnceEvenAtHeavyLoss) {
    Line line(Scene({{{10, 10}}, {{5, 30}}, {{90, 50}}}), 0.3F);
    line.scene.hold(bea, {.push = {1, 0}, .flame = true});
    for (int i = 0; i < 5; ++i) {
        State& state = line.scene.state();
        state.craft[cleo].immunity = {};
        state.rockets.push_back({ada, state.craft[cleo].motion.at, east, state.time});
        line.run(0.4s);
    }
    line.scene.hold(bea, {});
    line.run(1.5s);
    EXPECT_EQ(std::ranges::count_if(
                  line.shown, [](const Event& one) { return std::holds_alternative<Hit>(one); }),
              5);
    EXPECT_EQ(line.seen(ada).points, line.scene[ada].points);
    EXPECT_GT(line.client.view().flames->size(), 25);
    EXPECT_EQ(line.client.view().flames->size(), line.scene.state().flames->size());
    EXPECT_EQ(Teller().new_flames(line.scene.view(ada)), *line.scene.state().flames)
        << "a late comer is told of them all";
    line.run(4s);
    EXPECT_TRUE(line.client.view().flames->empty());
}

// A whole round among bots, with one more at the far end of the bad line.
struct FarRound {
    explicit FarRound(std::size_t own_viewer) : viewer(own_viewer) { server->attach(viewer, 1); }

    // Nothing, until the first snapshot has come.
    std::optional<View> tick() {
        ++now;
        down.deliver(now, [&](const std::string& packet) { client->take_snapshot(packet); });
        if (client->has_begun()) {
            if (!bot) bot.emplace(session().setup(), "normal", Random(1));
            session().advance(std::array{viewer == 0 ? bot->think(session().view(0)) : Input()});
        }
        up.send(now, client->inputs_to_send());
        up.deliver(now, [&](const std::string& packet) { server->take_inputs(viewer, packet); });
        server->tick();
        if (now % Wire::between_snapshots == no_ticks) down.send(now, server->snapshot(viewer));
        if (!client->has_begun()) return std::nullopt;
        return session().view(0);
    }

    Session<Setup, Input, View>& session() {
        if (!opened) opened = client->session();
        return dynamic_cast<Session<Setup, Input, View>&>(*opened);
    }

    std::size_t viewer;
    TemporaryFolder folder;
    std::unique_ptr<HostedMatch> server =
        online_games()[1].host({.rules = folder.write("minute.toml", "[round]\nlength = 60\n"),
                                .bots = 3,
                                .people = {{"Ada", {}}}},
                               1);
    std::shared_ptr<JoinedMatch> client = online_games()[1].join(server->charter(), {.epoch = 1});
    std::unique_ptr<AnySession> opened;
    std::optional<Bot> bot;
    OneWay up{1, 0.05F};
    OneWay down{2, 0.05F};
    Ticks now{};
};

// How far each craft is shown from where its own speed would have taken it in a tick.
void add_slips(std::vector<float>& slips, const View& before, const View& now) {
    for (const Craft& craft : now.craft) {
        const Vec2 step = craft.motion.at - before.craft[craft.seat].motion.at;
        slips.push_back(glm::distance(step, craft.motion.velocity * tick_seconds));
    }
}

TEST(HoverOverABadLine, AWholeRoundIsSmoothEndsAndAgreesWithItsReplay) {
    FarRound round(0);
    std::vector<float> slips;
    std::optional<View> view;
    while (!view || !view->outcome) {
        ASSERT_LT(round.now, 61s);
        const auto before = std::exchange(view, round.tick());
        if (before && view && !view->outcome) add_slips(slips, *before, *view);
    }
    std::ranges::sort(slips);
    EXPECT_LT(slips[slips.size() * 95 / 100], 0.15F);
    EXPECT_LT(slips.back(), 2.5F);

    const Outcome outcome = round.server->report().value().outcome;
    EXPECT_TRUE(view->outcome == outcome);
    EXPECT_GT(view->craft[0].record.best_streak, 0) << "she has hit someone";
    const auto session = open_replay<Hover>(parse_replay(round.server->replay()));
    auto& replay = dynamic_cast<ReplaySession<Hover>&>(*session);
    replay.seek(replay.length());
    EXPECT_TRUE(replay.view(0).outcome == outcome);
}

TEST(HoverOverABadLine, AnOnlookerIsShownEveryoneBetweenSnapshots) {
    FarRound round(9);
    std::vector<float> slips;
    std::optional<View> view;
    while (round.now < 5s) {
        const auto before = std::exchange(view, round.tick());
        if (before && view && round.now > 1s) add_slips(slips, *before, *view);
    }
    EXPECT_FALSE(view.value().seat);
    EXPECT_GT(glm::length(view->craft[1].motion.velocity), 0);
    std::ranges::sort(slips);
    EXPECT_LT(slips[slips.size() * 95 / 100], 0.06F);
}

TEST(HoverCharter, ASetupComesBackWholeWithALiveryThatThisMachineLacks) {
    auto setup = prepare({.people = {{"Ada", {}}}, .picks = {{"round_time", "2 minutes"}}});
    setup.liveries.entry("rust") = {"Rust", rgb(0xb04010)};
    setup.seats[0].livery = setup.liveries.find("rust").value();
    const Tree charter = charter_of(setup);
    const auto copy = setup_from(Reading(charter, "it"));
    EXPECT_EQ(rules_as_toml(copy.rules), rules_as_toml(setup.rules));
    EXPECT_EQ(copy.rules.round.length, 120s);
    EXPECT_TRUE(start(copy, 1) == start(setup, 1));
    EXPECT_TRUE(copy.liveries[copy.seats.at(0).livery].colour == rgb(0xb04010));
    EXPECT_TRUE(!copy.seats.at(0).is_bot && copy.seats.at(1).is_bot);
}

TEST(HoverBounds, AViewThatCannotBeIsRefused) {
    const Scene scene({{{10, 10}}, {{20, 10}}});
    const auto is_refused = [&](const auto& spoil) {
        View view = scene.view(ada);
        spoil(view);
        const std::string packet = SnapshotWriter<Hover>(1).write(view, 0);
        return !refusal_of([&] {
                    return SnapshotReader<Hover>(scene.setup(), 1).read(packet);
                }).empty();
    };
    EXPECT_FALSE(is_refused([](View&) {}));
    EXPECT_TRUE(is_refused([](View& view) { view.seat = cleo; }));
    EXPECT_TRUE(is_refused([](View& view) { view.craft.pop_back(); }));
    EXPECT_TRUE(is_refused([](View& view) { view.craft[0].seat = bea; }));
    EXPECT_TRUE(is_refused([](View& view) { view.craft[0].motion.at.x = 500; }));
    EXPECT_TRUE(is_refused([](View& view) { view.rockets.push_back({.owner = dot}); }));
    EXPECT_TRUE(is_refused([](View& view) { view.outcome = Outcome{Result::won, {ada}, {1}}; }));
}

} // namespace
} // namespace gloam::hover
