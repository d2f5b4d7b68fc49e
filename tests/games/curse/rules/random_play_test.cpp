#include "games/curse/rules/rabble.hpp"
#include "support/property.hpp"

#include <set>

namespace gloam::curse {
namespace {

using namespace std::chrono_literals;

// Measured against every obstacle, without the index that movement relies on.
float room_around(Vec2 point, const Setup& setup, const Terrain& terrain) {
    const Vec2 to_edges = glm::min(point, Vec2(setup.land.size) - point);
    float room = std::min(to_edges.x, to_edges.y);
    for (const Obstacle& obstacle : setup.land.obstacles.all()) {
        if (!obstacle.stands(terrain.open)) continue;
        room = std::min(room, obstacle.shape.gap_to(point).distance);
    }
    for (const Cage& cage : terrain.cages) room = std::min(room, cage.gap_to(point).distance);
    return room;
}

void assert_nobody_is_inside_anything(const Setup& setup, const State& state) {
    for (const Witch& witch : state.witches) {
        if (!witch.is_present()) continue;
        RC_ASSERT(room_around(witch.body.at, setup, state.terrain) >
                  setup.rules.body.radius - 0.002F);
    }
}

bool is_sound(const Witch& witch, const Setup& setup) {
    const Body& body = witch.body;
    return Rect{{}, setup.land.size}.grown(0.01F).contains(body.at) && std::isfinite(body.facing) &&
           body.aim >= 0 && body.aim <= setup.rules.hands.throw_range &&
           witch.slot < setup.rules.hands.slots && (witch.health > 0) == witch.is_alive() &&
           witch.health <= witch.most_health(setup.rules) && body.stamina >= 0 &&
           body.stamina <= witch.most_stamina(setup.rules) && (witch.is_alive() || !witch.cursed) &&
           (witch.held() || !witch.aiming);
}

void assert_all_is_sound(const Setup& setup, const State& state) {
    RC_ASSERT(std::ranges::count_if(state.witches, &Witch::cursed) == (state.outcome ? 0 : 1));
    RC_ASSERT(std::ranges::all_of(state.witches,
                                  [&](const Witch& witch) { return is_sound(witch, setup); }));
}

// Plays a match for a time, checking it at every tick. Looking at every obstacle is slow on a large
// map, so that is done only once in a `while_between`.
void play_soundly(const Setup& setup, Seconds time, Ticks while_between, const auto& meddle) {
    Rabble rabble(setup, any_seed());
    while (!rabble.state.outcome && rabble.state.time < time) {
        rabble.play(meddle);
        assert_all_is_sound(setup, rabble.state);
        if (rabble.state.time % while_between == no_ticks) {
            assert_nobody_is_inside_anything(setup, rabble.state);
        }
    }
}

constexpr auto unmeddled = [](const std::vector<Input>&) {};

TEST(RandomPlay, InACrowdNobodyEndsInsideAWallOrBarsAndOneLivingWitchIsCursed) {
    expect_always(12, [] { play_soundly(crowded_yard(), 60s, one_tick, unmeddled); });
}

TEST(RandomPlay, InTheVillageNobodyEndsInsideAWallOrBarsAndOneLivingWitchIsCursed) {
    expect_always(2, [] { play_soundly(full_village(), 65s, 1s, unmeddled); });
}

TEST(RandomPlay, InputsThatAreNoNumbersOrHugeBreakNothing) {
    using Limits = std::numeric_limits<float>;
    constexpr std::array wild{Limits::quiet_NaN(),
                              Limits::infinity(),
                              -Limits::infinity(),
                              Limits::max(),
                              Limits::lowest(),
                              Limits::denorm_min(),
                              1e19F,
                              -1e9F,
                              1e-20F,
                              0.0F};
    expect_always(6, [&] {
        Random random(any_seed());
        play_soundly(crowded_yard(), 15s, one_tick, [&](std::vector<Input>& inputs) {
            Input& input = inputs[random.below(inputs.size())];
            input.move = {random.pick(wild), random.pick(wild)};
            input.facing = random.pick(wild);
            input.aim = random.pick(wild);
            input.slot = static_cast<std::uint8_t>(random.below(256));
        });
    });
}

TEST(RandomPlay, TheCrowdDoesAllThatTheRulesAllow) {
    std::set<Noise::Kind> heard;
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        for (Rabble rabble(crowded_yard(), seed); !rabble.state.outcome; rabble.play()) {
            for (const Event& event : rabble.events) {
                if (const auto* noise = std::get_if<Noise>(&event)) heard.insert(noise->kind);
            }
        }
    }
    EXPECT_EQ(heard.size(), static_cast<std::size_t>(Noise::Kind::heartbeat) + 1);
}

TEST(RandomPlay, EqualSeedsGiveEqualStatesAndOtherSeedsDoNot) {
    for (const curse::Setup* setup : {&crowded_yard(), &full_village()}) {
        expect_always(2, [&] {
            const std::uint64_t seed = any_seed();
            Rabble one(*setup, seed);
            Rabble other(*setup, seed);
            one.play_for(10s);
            other.play_for(10s);
            RC_ASSERT(one.state == other.state);
            RC_ASSERT_FALSE(start(*setup, seed).items == start(*setup, seed + 1).items);
        });
    }
}

TEST(RandomPlay, ACopiedStateContinuesIdenticallyAndLeavesTheOriginalAlone) {
    expect_always(4, [] {
        const std::uint64_t seed = any_seed();
        const Ticks before{any_from(0, 900)};
        Rabble original(crowded_yard(), seed);
        Rabble never_copied(crowded_yard(), seed);
        original.play_for(before);
        never_copied.play_for(before);

        Rabble copy = original;
        copy.play_for(8s);
        RC_ASSERT(original.state == never_copied.state);
        original.play_for(8s);
        RC_ASSERT(original.state == copy.state);
    });
}

TEST(Classes, TheyPlayExactlyAlike) {
    curse::Setup dressed_up = crowded_yard();
    for (std::size_t seat = 0; seat < dressed_up.seats.size(); ++seat) {
        dressed_up.seats[seat].look = {ClassId(seat % 3), Id<Skin>(seat % 2)};
    }
    expect_always(3, [&] {
        const std::uint64_t seed = any_seed();
        Rabble alike(crowded_yard(), seed);
        Rabble various(dressed_up, seed);
        alike.play_for(20s);
        various.play_for(20s);
        RC_ASSERT(alike.state.witches == various.state.witches);
        RC_ASSERT(alike.state.story == various.state.story);
    });
}

} // namespace
} // namespace gloam::curse
