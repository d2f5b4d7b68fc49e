#include "games/curse/game.hpp"
#include "match/erase.hpp"
#include "support/matchers.hpp"

namespace gloam::curse {
namespace {

using Watched = ReplaySession<Curse>;

// Half a minute of a crowded match, and what each seat really knew at every tick.
struct Filmed {
    static constexpr Ticks length{3 * 601};

    Filmed() {
        Match<Curse> match(setup, options);
        Recorder<Curse> recorder(setup, options.seed);
        const std::vector<Input> leaving(views.size(), {.leave = true});
        for (recorder.take(match); match.length() < length;) {
            // Three leave, to be sure of some deaths, and of a frame on the last tick.
            const int tick = match.length().count() + 1;
            if (tick % 601 == 0) match.dismiss_bot(Seat(tick / 601));
            match.advance(leaving);
            recorder.take(match);
            for (std::size_t seat = 0; seat < views.size(); ++seat)
                views[seat].push_back(match.view(Seat(seat)));
        }
        bytes = recorder.finish();
    }

    MatchOptions options{.seed = UINT64_MAX, .bots = 16, .skills = {"hard"}};
    Setup setup = prepare(options);
    std::array<std::vector<View>, 16> views; // from the first tick
    std::string bytes;
};

const Filmed& filmed() {
    static const Filmed once;
    return once;
}

Watched watched(ReplayFile file) { return {filmed().setup, std::move(file)}; }
Watched watched(std::string_view bytes) { return watched(parse_replay(bytes)); }

// As finely as a replay keeps them, and in no particular order.
template <class T> std::vector<std::vector<int>> as_kept(const std::vector<T>& things) {
    std::vector<std::vector<int>> rows;
    rows.reserve(things.size());
    for (const T& thing : things) rows.push_back(flattened(thing).front().cells);
    std::ranges::sort(rows);
    return rows;
}

std::vector<Look> looks_in(const View& view) {
    std::vector<Look> looks;
    looks.reserve(view.witches.size());
    for (const Figure& figure : view.witches) looks.push_back(figure.look);
    return looks;
}

std::vector<Ticks> frame_times(const std::string& bytes) {
    Reel reel(parse_replay(bytes), layout_of<Frame>(), {});
    std::vector<Ticks> times;
    while (const auto sheet = reel.next_frame()) times.push_back(unflattened<Frame>(*sheet).time);
    return times;
}

void expect_same_things(const View& played, const View& real) {
    EXPECT_EQ(flattened(played.self), flattened(real.self));
    EXPECT_EQ(as_kept(looks_in(played)), as_kept(looks_in(real)));
    EXPECT_EQ(as_kept(played.everyone), as_kept(real.everyone));
    EXPECT_EQ(as_kept(played.items), as_kept(real.items));
    EXPECT_EQ(as_kept(played.missiles), as_kept(real.missiles));
    EXPECT_EQ(as_kept(played.blazes), as_kept(real.blazes));
    EXPECT_EQ(as_kept(played.terrain.cages), as_kept(real.terrain.cages));
    EXPECT_EQ(as_kept(played.terrain.patches), as_kept(real.terrain.patches));
    EXPECT_TRUE(played.terrain.open == real.terrain.open);
    EXPECT_TRUE(played.story == real.story && played.alive == real.alive);
    if (!real.self.is_alive()) {
        EXPECT_EQ(as_kept(*played.footprints), as_kept(*real.footprints));
    }
}

TEST(Replay, ThroughHerEyesItHoldsWhatSheSawAndHeardAndNoMore) {
    const auto frames = frame_times(filmed().bytes);
    Watched replay = watched(filmed().bytes);
    std::size_t sightings = 0;
    for (std::size_t seat = 0; seat < filmed().views.size(); ++seat) {
        replay.look_through(Seat(seat));
        replay.seek(no_ticks);
        while (!replay.is_over() && !HasFailure()) {
            replay.advance({});
            const View played = replay.view(0);
            const View& real = filmed().views[seat][played.time.count() - 1];
            SCOPED_TRACE(fmt::format("seat {} at tick {}", seat, played.time.count()));
            EXPECT_EQ(as_kept(played.events), as_kept(real.events));
            if (std::ranges::binary_search(frames, played.time)) expect_same_things(played, real);
            sightings += played.witches.size();
        }
    }
    EXPECT_GT(sightings, 1000);
    EXPECT_FALSE(replay.highlights().empty()) << "nobody died, so the dead went untested";
}

TEST(Replay, SeekingGivesWhatPlayingThroughDoes) {
    Watched played = watched(filmed().bytes);
    Watched sought = watched(filmed().bytes);
    played.look_through(Seat(2));
    sought.look_through(Seat(2));
    while (!played.is_over()) {
        played.advance({});
        if (played.time().count() % 53 != 0) continue;
        sought.seek(sought.length());
        sought.seek(played.time() - one_tick);
        sought.advance({});
        ASSERT_TRUE(sought.view(0) == played.view(0)) << played.time().count();
    }
}

TEST(Replay, EveryEventComesOnceAtAnySpeed) {
    const auto events_at = [](float speed) {
        Watched replay = watched(filmed().bytes);
        std::vector<Event> events;
        for (replay.set_speed(speed); !replay.is_over();) {
            replay.advance({});
            std::ranges::copy(replay.view(0).events, std::back_inserter(events));
        }
        return events;
    };
    const auto events = events_at(1);
    EXPECT_GT(events.size(), 100);
    EXPECT_TRUE(events_at(0.25F) == events && events_at(8) == events);
}

TEST(Replay, AnOnlookerRoamsWhileItIsPaused) {
    Watched replay = watched(filmed().bytes);
    replay.set_speed(0);
    const View before = replay.view(0);
    replay.advance(std::array{Input{.move = {1, 0}}});
    EXPECT_EQ(replay.view(0).time, before.time);
    EXPECT_GT(replay.view(0).self.body.at.x, before.self.body.at.x);
}

TEST(Replay, KeepsTheLargestSeed) {
    EXPECT_EQ(parse_replay(filmed().bytes).header.seed, UINT64_MAX);
}

TEST(Replay, TheSampleOfFormatOnePlaysToItsEnd) {
    const auto session =
        open_replay<Curse>(parse_replay(read_bytes(GLOAM_SAMPLES "/curse-1.replay")));
    auto& replay = dynamic_cast<Watched&>(*session);
    while (!replay.is_over()) replay.advance({});
    EXPECT_FALSE(replay.is_damaged());
    EXPECT_EQ(replay.length().count(), 3739);
    EXPECT_TRUE(replay.view(0).outcome == Outcome(Result::won, {Seat(2)}));
}

TEST(Replay, TheSampleOfFormatTwoPlaysToItsEndUnderSoulEnergy) {
    const auto session =
        open_replay<Curse>(parse_replay(read_bytes(GLOAM_SAMPLES "/curse-2.replay")));
    auto& replay = dynamic_cast<Watched&>(*session);
    EXPECT_TRUE(replay.setup().rules.soul.enabled);
    while (!replay.is_over()) replay.advance({});
    EXPECT_FALSE(replay.is_damaged());
    EXPECT_EQ(replay.length().count(), 3073);
    EXPECT_TRUE(replay.view(0).outcome == Outcome(Result::won, {Seat(0)}));
}

TEST(Replay, ColumnsStepsAndChoicesAreReadByName) {
    const Layout old{{"", {{"gait", 1, {"run", "fly", "walk"}}, {"gone"}, {"x", 0.5}}}};
    const Layout now{{"", {{"x", 0.25}, {"new", 1, {}, 7}, {"gait", 1, {"walk", "hop", "run"}, 1}}},
                     {"list", {{"list.y"}}}};
    const Translation translation(layout_from(Reading(layout_as_tree(old), "")), now);
    EXPECT_TRUE(translation.of({{3, {0, 9, 5, 1, 9, -5, 2, 9, 0}}}) ==
                Sheet({{3, {10, 7, 2, -10, 7, 1, 0, 7, 0}}, {1, {}}}));
    EXPECT_THAT(refusal_of([&] { return translation.of({{3, {3, 0, 0}}}); }), mentions("no name"));
}

TEST(Replay, PlaysWithoutAColumnOrTableThatWasRenamed) {
    ReplayFile file = parse_replay(filmed().bytes);
    for (TableLayout& table : file.header.frames) {
        if (table.name == "items") table.name = "loot";
        for (Column& column : table.columns) column.name = replaced(column.name, "health", "hp");
    }
    const View view = watched(file).view(0);
    EXPECT_TRUE(view.items.empty());
    EXPECT_EQ(view.everyone.at(5).health, 0);
    EXPECT_THAT(view.everyone.at(5).body.at, is_at(filmed().views[5].front().self.body.at, 0.2F));
}

TEST(Replay, OneThatIsCutOffOrDamagedPlaysAsFarAsItGoes) {
    const std::string& whole = filmed().bytes;
    const Ticks length = watched(whole).length();
    std::string flipped = whole;
    flipped[whole.size() - 20] ^= 1;
    ReplayFile scrambled = parse_replay(whole);
    scrambled.blocks.back().frames.assign(50, '\xff');
    for (const ReplayFile& file :
         {parse_replay(whole.substr(0, whole.size() - 20)), parse_replay(flipped), scrambled}) {
        Watched replay = watched(file);
        while (!replay.is_over()) replay.advance({});
        EXPECT_TRUE(replay.is_damaged());
        EXPECT_LT(replay.time(), length);
        EXPECT_GE(replay.time(), length - ticks(Seconds{10}));
    }
    EXPECT_TRUE(watched(whole.substr(0, whole.size() - 4)).is_damaged());
    EXPECT_FALSE(watched(whole).is_damaged());
}

TEST(Replay, OneThatCannotBePlayedSaysWhy) {
    const auto refusal = [](const std::string& bytes) {
        return refusal_of([&] { return parse_replay(bytes); });
    };
    const std::string opening = replay_opening(replay_header<Curse>(Tree::table(), 0));
    EXPECT_THAT(refusal("[match]\n"), mentions("not a Gloam replay"));
    EXPECT_THAT(refusal("Gloam replay, format 3\n"), mentions("newer release"));
    EXPECT_THAT(refusal(opening.substr(0, 99)), mentions("cut short"));
    EXPECT_THAT(refusal(opening), mentions("cut off"));
    EXPECT_THAT(refusal(opening + packed_block(std::string(largest_file, 'x'))),
                mentions("64 MiB"));
    EXPECT_THAT(refusal_of([] {
                    return Watched(prepare({.bots = 2}), parse_replay(filmed().bytes)).length();
                }),
                mentions("isn't in the match"));
}

} // namespace
} // namespace gloam::curse
