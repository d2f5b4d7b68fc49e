#include "games/curse/game.hpp"
#include "games/curse/rules/moves.hpp"
#include "games/curse/rules/rabble.hpp"
#include "games/curse/rules/scramble.hpp"
#include "net/snapshots.hpp"

namespace gloam::curse {
namespace {

constexpr Seconds vigil_lasts = 3s;

// Three seconds of one witch's Views, from a moment of real play.
struct Sequel {
    const Setup* setup;
    State from;
    std::vector<Input> inputs;
    Vigil vigil;
    std::vector<View> views{};
    bool someone_died = false;
    bool haunted = false;
};

// The watcher and those in sight or close by walk on. All the others stay where they are.
std::vector<Input> inputs_around(Seat watcher, const State& state, Random& random) {
    constexpr float close_by = 6;
    std::vector<Input> inputs;
    for (const Witch& witch : state.witches) {
        Input& input = inputs.emplace_back();
        input.facing = witch.body.facing + random.spread(0.5F);
        input.gait = random.chance(0.3F) ? Gait::crouch : Gait::walk;
        if (state.memories[watcher].tags[witch.seat] != 0 ||
            within(witch.body.at, state.witches[watcher].body.at, close_by)) {
            input.move = random.direction();
        }
    }
    return inputs;
}

std::vector<View> views_after(State state, const Sequel& sequel) {
    std::vector<View> views;
    for (Ticks time{}; time < vigil_lasts; ++time) {
        const auto events = step(*sequel.setup, state, sequel.inputs);
        views.push_back(observe(*sequel.setup, state, events, sequel.vigil.watcher));
    }
    return views;
}

Sequel watch_sequel(const Setup& setup, State state, Seat watcher, Random& random) {
    Sequel sequel{&setup, state, inputs_around(watcher, state, random), {watcher}};
    const std::size_t deaths = state.story->deaths.size();
    for (Ticks time{}; time < vigil_lasts; ++time) {
        const auto events = step(setup, state, sequel.inputs);
        sequel.views.push_back(observe(setup, state, events, watcher));
        if (const auto& walker = state.witches[watcher].haunting.walker) {
            sequel.vigil.trodden.push_back(walker->body.at);
            sequel.haunted = true;
        }
        sequel.vigil.poses.push_back(state.witches[watcher]);
        for (const Witch& witch : state.witches) {
            if (sequel.inputs[witch.seat].move == Vec2(0)) continue;
            sequel.vigil.noticed.set(witch.seat);
            sequel.vigil.trodden.push_back(witch.body.at);
        }
    }
    sequel.someone_died = state.story->deaths.size() > deaths;
    return sequel;
}

// Blows and missiles under way are let finish, since anyone's health may rightly show in them.
State once_calm(const Setup& setup, State state) {
    const std::vector<Input> idle(state.witches.size());
    const auto is_busy = [](const Witch& witch) {
        return !witch.body.is_free() || witch.attack_kept > no_ticks;
    };
    while (!state.outcome && (!state.flights.empty() || !state.burnings.empty() ||
                              std::ranges::any_of(state.witches, is_busy))) {
        step(setup, state, idle);
    }
    return state;
}

const Setup& village_under_soul() {
    static const Setup setup = prepare({.rules = "soul", .bots = 16});
    return setup;
}

// A death is told to all, so these are sequels with none. The last match is under Soul Energy, and
// its watchers are by turns haunted.
const std::vector<Sequel>& bystanders_sequels() {
    static const std::vector<Sequel> sequels = [] {
        std::vector<Sequel> found;
        Random random(1);
        for (std::uint64_t seed = 0; seed < 3; ++seed) {
            const Setup& setup = seed < 2 ? full_village() : village_under_soul();
            Rabble rabble(setup, seed);
            for (int moment = 0; moment < 20; ++moment) {
                rabble.play_for(3s);
                State state = once_calm(setup, rabble.state);
                Witch& watcher = state.witches[random.below(state.witches.size())];
                if (state.outcome || !watcher.is_alive() || watcher.cursed) continue;
                if (setup.rules.soul.enabled && moment % 2 == 0) {
                    watcher.health = 80;
                    watcher.haunting.lull = no_ticks;
                }
                Sequel sequel = watch_sequel(setup, state, watcher.seat, random);
                if (!sequel.someone_died) found.push_back(std::move(sequel));
            }
        }
        return found;
    }();
    return sequels;
}

TEST(Secret, ScramblingAllThatABystanderCannotPerceiveLeavesHerViewsIdentical) {
    ASSERT_GT(bystanders_sequels().size(), 25);
    ASSERT_GT(std::ranges::count(bystanders_sequels(), true, &Sequel::haunted), 3);
    Random random(2);
    for (const Sequel& sequel : bystanders_sequels()) {
        const State twin = scrambled(*sequel.setup, sequel.from, sequel.vigil, vigil_lasts, random);
        ASSERT_FALSE(twin.witches == sequel.from.witches);
        EXPECT_TRUE(views_after(twin, sequel) == sequel.views)
            << "seat " << sequel.vigil.watcher << " at " << seconds(sequel.from.time) << " s";
    }
}

// Each snapshot is acknowledged, so that the next is sent as changes from it.
std::string bytes_sent(const std::vector<View>& views) {
    SnapshotWriter<Curse> writer(0);
    SnapshotReader<Curse> reader(full_village(), 0);
    std::string all;
    for (const View& view : views) {
        writer.take(view);
        const std::string snapshot = writer.write(view, 0);
        EXPECT_TRUE(reader.read(snapshot));
        writer.take(reader.receipt());
        all += snapshot;
    }
    return all;
}

TEST(Secret, TheSnapshotsSentToHerAreTheSameBytes) {
    Random random(3);
    for (const Sequel& sequel : bystanders_sequels()) {
        State twin = scrambled(*sequel.setup, sequel.from, sequel.vigil, vigil_lasts, random);
        const std::string sent = bytes_sent(sequel.views);
        EXPECT_TRUE(bytes_sent(views_after(twin, sequel)) == sent);
        twin.witches[sequel.vigil.watcher].health += 1;
        EXPECT_FALSE(bytes_sent(views_after(twin, sequel)) == sent);
    }
}

TEST(Secret, ThoseViewsAreFullOfThingsToSeeAndHear) {
    std::array<std::size_t, 5> counts{};
    for (const Sequel& sequel : bystanders_sequels()) {
        for (const View& view : sequel.views) {
            counts[0] += view.witches.size();
            counts[1] += view.items.size();
            counts[2] += view.events.size();
            counts[3] += view.footprints->size();
            counts[4] += view.terrain.patches.size();
        }
    }
    EXPECT_THAT(counts, Each(testing::Gt(50)));
}

TEST(Secret, TheSameComparisonCatchesWhatSheCanPerceive) {
    using Change = void (*)(State&, Witch&);
    const std::vector<Change> changes{
        [](State&, Witch& her) { her.health /= 2; },
        [](State& state, Witch& her) {
            state.items.push_back({{{}, her.body.at}, her.seat});
        },
        [](State& state, Witch& her) {
            state.tracks[cell_of(her.body.at / State::track_cell_size)].push_back(
                {{her.body.at, 0, {}}, her.seat});
        },
        [](State& state, Witch& her) {
            state.witches[state.story->turns.back().player].body.at = her.body.at;
        }};
    const Sequel& sequel = bystanders_sequels().front();
    for (const Change change : changes) {
        State twin = sequel.from;
        change(twin, twin.witches[sequel.vigil.watcher]);
        EXPECT_FALSE(views_after(twin, sequel) == sequel.views);
    }
}

// Plays two scenes side by side, and says whether Ada could tell them apart.
bool ada_can_tell(Scene& one, Scene& other, Seconds time) {
    for (Ticks left = ticks(time); left > no_ticks; --left) {
        one.step();
        other.step();
        if (one.view(ada) != other.view(ada)) return true;
    }
    return false;
}

TEST(Secret, TheCursedOneLooksMovesAndSoundsLikeAnyoneElse) {
    const std::vector<Pose> witches{{here, east}, {{14, 8}, east}, {far_off}};
    Scene cursed(witches, {.map = field('m'), .cursed = bea});
    Scene ordinary(witches, {.map = field('m'), .cursed = cleo});
    for (const Input& input : {going(south), going(east, Gait::run), attacking, crouching}) {
        cursed.hold(bea, input);
        ordinary.hold(bea, input);
        EXPECT_FALSE(ada_can_tell(cursed, ordinary, 0.8s));
        EXPECT_TRUE(cursed.sees(ada, bea));
    }
}

TEST(Secret, WatchingAKillDoesNotTellWhetherKillerOrVictimWasCursed) {
    const std::vector<Pose> witches{{here, east}, {{14, 10}, east}, {{15, 10}, east}, {far_off}};
    for (const Seat other_cursed : {bea, cleo}) {
        Scene one(witches, {.cursed = dot});
        Scene other(witches, {.cursed = other_cursed});
        other[ada].had_turn = true;
        one.press(bea, attacking);
        other.press(bea, attacking);
        EXPECT_FALSE(ada_can_tell(one, other, 2s));
        EXPECT_THAT(one.told<Hit>(ada), SizeIs(1));
    }
}

TEST(Secret, NothingTellsOfAWitchInABushOrBehindAWall) {
    const Setting setting{.map = field_with_wall(16), .props = {{"oak_bush", {13, 11}}}};
    for (const Vec2 lair : {Vec2(13, 10), Vec2(18, 10)}) {
        Scene near({{here, east}, {lair}}, setting);
        Scene far({{here, east}, {far_off}}, setting);
        near.hold(bea, {.facing = south, .gait = Gait::crouch});
        EXPECT_FALSE(ada_can_tell(near, far, 2s));
    }
}

TEST(Secret, NoOrderInAViewTellsWhoSitsWhere) {
    const Pose northern{{14, 8}, east};
    const Pose southern{{14, 12}, east};
    Scene one({{here, east}, northern, southern}, {.map = field('m')});
    Scene swapped({{here, east}, southern, northern}, {.map = field('m')});
    const auto both_do = [&](const Input& input, Seconds then_wait) {
        for (Scene* scene : {&one, &swapped}) scene->press({bea, cleo}, input);
        return one.view(ada) != swapped.view(ada) || ada_can_tell(one, swapped, then_wait);
    };
    for (const auto* item : {"potion", "exploding_egg", "trap_rune", "slime_egg"}) {
        for (Scene* scene : {&one, &swapped}) {
            for (const Seat seat : {bea, cleo}) scene->give(seat, item);
        }
        EXPECT_FALSE(both_do(using_item, 0s)) << item;
        EXPECT_FALSE(both_do({.aim = 4, .attack = one[bea].aiming}, 1s)) << item;
    }
    EXPECT_FALSE(both_do(attacking, 1s));
}

TEST(Secret, AWitchGetsAFreshTagEachTimeSheComesIntoViewWithNoGapsBetween) {
    Scene scene({{here, east}, {from_here(4)}, {from_here(4, south), south}});
    EXPECT_THAT(scene.view(ada).witches, ElementsAre(Field(&Figure::tag, 1)));
    for (const float way : {north, south, north}) scene.press(cleo, {.facing = way});
    scene.press(ada, {.facing = west});
    scene.press(ada, {.facing = east});
    EXPECT_THAT(scene.view(ada).witches, ElementsAre(Field(&Figure::tag, 2)));
}

TEST(Secret, AVictimIsNotToldWhoStruckHer) {
    Scene scene({{here, east}, {from_here(5), east}});
    scene.land_at(ada, "rock", from_here(5));
    EXPECT_THAT(scene.told<Hit>(bea),
                ElementsAre(AllOf(Field(&Hit::target, bea), Field(&Hit::by, std::nullopt))));
    EXPECT_THAT(scene.told<Hit>(ada),
                ElementsAre(AllOf(Field(&Hit::target, std::nullopt), Field(&Hit::by, ada))));
}

} // namespace
} // namespace gloam::curse
