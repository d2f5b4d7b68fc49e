#include "games/curse/game.hpp"
#include "games/curse/rules/moves.hpp"
#include "games/curse/support/soul.hpp"
#include "games/curse/view/redaction.hpp"
#include "games/curse/view/sight.hpp"
#include "match/erase.hpp"
#include "net/snapshots.hpp"

#include <set>

namespace gloam::curse {
namespace {

constexpr Vec2 mid_field{24, 16};

Scene haunted_scene(const Setting& setting = {}, float energy = 89) {
    Scene scene({{mid_field, east}, {mid_field + Vec2(0, 1), west}, {{1, 1}}}, under_soul(setting));
    scene[ada].health = energy;
    return scene;
}

TEST(Haunting, BelowTheMarkSheAloneHearsFalseFootsteps) {
    Scene scene = haunted_scene();
    scene.press(cleo, leaving);
    scene.run(20s);
    EXPECT_GT(scene.heard(ada, Noise::Kind::step).size(), 5);
    EXPECT_THAT(scene.heard(bea, Noise::Kind::step), IsEmpty());
    EXPECT_THAT(scene.heard(cleo, Noise::Kind::step), IsEmpty()) << "not even the dead hear them";
    EXPECT_THAT(oversee(scene.state(), scene.history()).events,
                Each(Not(testing::Truly(is_imagined))));
}

TEST(Haunting, AtTheMarkSheHearsNoneAndAPotionEndsThem) {
    Scene calm = haunted_scene({}, 90);
    calm.run(15s);
    EXPECT_THAT(calm.events<Noise>(), IsEmpty());

    Scene scene = haunted_scene();
    scene.run_until([&] { return !scene.events<Noise>().empty(); }, 30s);
    scene.give(ada, "potion");
    scene.forget();
    scene.press(ada, using_item);
    scene.run(15s);
    EXPECT_THAT(scene.heard(ada, Noise::Kind::step), IsEmpty());
}

TEST(Haunting, TheyFallOutOfHerSightWhereAWitchCouldStandAndSoundOfThatGround) {
    const Sketch patchy =
        overlaid(overlaid(field(), {12, 8}, field('~', {12, 8})), {21, 14}, field('#', {1, 8}));
    Scene scene = haunted_scene(
        {.map = patchy, .props = {{"campfire", {25, 22}}}, .rules = "soul.haunts_every = 0.5"});
    const Footing footing{scene.setup(), scene.state().terrain};
    std::set<Surface> surfaces;
    for (int tick = 0; tick < 50 * 60; ++tick) {
        scene.forget();
        scene.press(ada, {.facing = static_cast<float>(tick) / 200});
        const Eye eye(scene.setup(), scene.state().terrain.open, scene[ada]);
        for (const Noise& step : scene.heard(ada, Noise::Kind::step)) {
            EXPECT_FALSE(eye.sees(step.at));
            EXPECT_TRUE(footing.has_room(step.at));
            EXPECT_EQ(step.surface, footing.surface_at(step.at));
            surfaces.insert(step.surface);
        }
    }
    EXPECT_THAT(surfaces, SizeIs(2));
}

// In a twin of the match, Ada imagines nothing and Cleo really walks the same way.
TEST(Haunting, NothingInHerViewsOrHerBytesTellsThemFromARealWitchs) {
    std::size_t steps = 0;
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        Scene imagined = haunted_scene({.seed = seed});
        const auto& walker = imagined[ada].haunting.walker;
        imagined.run_until([&] { return walker.has_value(); }, 30s);
        Scene real = imagined;
        real[ada].haunting = {Random(), Ticks::max(), {}};
        real[cleo].body = walker.value().body;
        real[cleo].stride = walker->stride;
        SnapshotWriter<Curse> one(0);
        SnapshotWriter<Curse> other(0);
        for (;;) {
            const float way = walker->body.facing + walker->veer * tick_seconds;
            real.press(cleo, {.move = heading(way), .facing = way, .gait = walker->gait});
            imagined.step();
            if (!walker) break;
            ASSERT_TRUE(imagined.view(ada) == real.view(ada));
            one.take(imagined.view(ada));
            other.take(real.view(ada));
            ASSERT_TRUE(one.write(imagined.view(ada), 0) == other.write(real.view(ada), 0));
        }
        steps += imagined.heard(ada, Noise::Kind::step).size();
    }
    EXPECT_GT(steps, 10);
}

void add_steps(std::vector<Vec2>& places, const View& view) {
    for (const Event& event : view.events) {
        const auto* const noise = std::get_if<Noise>(&event);
        if (noise != nullptr && noise->kind == Noise::Kind::step) places.push_back(noise->at);
    }
}

TEST(Haunting, AReplayHasThemThroughHerEyesAndNoOthers) {
    const MatchOptions options{.seed = 3, .bots = 4};
    auto setup = prepare(options);
    setup.rules = rules_with("[soul]\nenabled = true\nhaunted = 1\nrecovery = 0\nhaunts_every = 1");
    Match<Curse> match(setup, options);
    Recorder<Curse> recorder(setup, options.seed);
    std::vector<Vec2> heard;
    const std::vector<Input> none(setup.seats.size());
    for (recorder.take(match); match.length() < 20s; recorder.take(match)) {
        match.advance(none);
        add_steps(heard, match.view(ada));
    }
    const auto session = open_replay<Curse>(parse_replay(recorder.finish()));
    auto& replay = dynamic_cast<ReplaySession<Curse>&>(*session);
    const auto heard_through = [&](std::optional<Seat> eyes) {
        std::vector<Vec2> places;
        replay.look_through(eyes);
        for (replay.seek(no_ticks); !replay.is_over(); add_steps(places, replay.view(0))) {
            replay.advance({});
            EXPECT_THAT(replay.view(0).events, Each(Not(testing::Truly(is_imagined))));
        }
        return places;
    };
    EXPECT_TRUE(replay.setup().rules.soul.enabled);
    std::vector<Vec2> hers = heard_through(ada);
    EXPECT_EQ(hers.size(), heard.size());
    EXPECT_EQ(replay.view(0).self.health, match.view(ada).self.health);
    for (const Vec2 real : heard_through({})) std::erase(hers, real);
    EXPECT_GT(hers.size(), 10) << "these are the ones that nobody made";
}

} // namespace
} // namespace gloam::curse
