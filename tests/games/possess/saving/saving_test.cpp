#include "games/possess/game.hpp"
#include "match/erase.hpp"
#include "support/matchers.hpp"
#include "support/temporary_folder.hpp"

namespace gloam::possess {
namespace {

using RunSession = SoloSession<Possess>;

// Every level and boss, in a few minutes of game time.
constexpr std::string_view short_run = R"(
[health]
witch_decay = 0.05
[kinds]
witch.health = 5000
warden.health = 200
broodmother.health = 200
hierophant.health = 200
[levels]
prison = { rooms = 2, waves = 1, threat = 4 }
caverns = { rooms = 1, waves = 1, threat = 4 }
ritual = { rooms = 1, waves = 1, threat = 4 }
)";

std::unique_ptr<RunSession> resumed(SaveFile save, bool autopilot = false) {
    const MatchOptions options{.skills = {"hard"}, .people = {{"Ada", {}}}, .autopilot = autopilot};
    auto session = RunSession::resume(std::move(save), options);
    return std::unique_ptr<RunSession>(&dynamic_cast<RunSession&>(*session.release()));
}

std::string all_of_state(const RunSession& session) {
    return to_json(keep(session.state(), Saving::lexicon(session.setup())));
}

SaveFile save_from(const RunSession& session) {
    const State& state = session.state();
    return save_of<Possess>(session.setup(), state, state.chronicle.seed, state.time);
}

Tree& part_of(Tree& tree, std::string_view path) {
    Tree* part = &tree;
    for (const std::string_view name : split(path, '.')) {
        const auto index = parse_number<std::size_t>(name);
        const auto named = std::ranges::find(part->children, name, &Tree::key);
        part = &part->children.at(index.value_or(named - part->children.begin()));
    }
    return *part;
}

class SavedRun : public testing::Test {
protected:
    MatchOptions run_by(std::string_view rules, std::uint64_t seed = UINT64_MAX) {
        return {.rules = home.write("rules.toml", rules).string(),
                .seed = seed,
                .people = {{"Ada", {}}}};
    }

    // Plays one run straight through, and with the same inputs another that is loaded afresh from
    // its save in each room. Gives the number of loads.
    int play_both_ways(const MatchOptions& options) {
        RunSession straight(options);
        auto broken = std::make_unique<RunSession>(options);
        broken->keep_with(keeper);
        Bot bot(straight.setup(), "hard", Random(1));
        int loads = 0;
        for (int tick = 0; !straight.is_over() && tick < Possess::longest_match.count(); ++tick) {
            const std::array inputs{bot.think(straight.view(0))};
            straight.advance(inputs);
            broken->advance(inputs);
            if (straight.state().stop == loads) continue;
            broken = resumed(keeper->slot().read());
            broken->keep_with(keeper);
            EXPECT_EQ(all_of_state(*broken), all_of_state(straight)) << "after door " << loads;
            ++loads;
        }
        EXPECT_TRUE(broken->is_over());
        EXPECT_EQ(all_of_state(*broken), all_of_state(straight));
        EXPECT_EQ(keeper->take_news(), "");
        return loads;
    }

    TemporaryFolder home;
    std::shared_ptr<Keeper> keeper =
        std::make_shared<Keeper>(home.path(), "possess", Saving::format);
};

TEST_F(SavedRun, LoadedInEveryRoomIsTheSameRunAsStraightThrough) {
    EXPECT_EQ(play_both_ways(run_by(short_run)), 6);
    EXPECT_FALSE(keeper->slot().has());
    ASSERT_THAT(keeper->records(), testing::SizeIs(1));
    EXPECT_EQ(keeper->records()[0].summary, "Escaped");
    EXPECT_EQ(keeper->records()[0].seed, UINT64_MAX);
    EXPECT_EQ(keeper->records()[0].board, "Best runs, by other rules");

    // GLOAM_SEEDS=N adds that many whole runs by the shipped rules.
    const char* const seeds = std::getenv("GLOAM_SEEDS");
    for (int seed = 0; seed < parse_number<int>(seeds != nullptr ? seeds : "").value_or(0); ++seed)
        EXPECT_GT(play_both_ways(run_by("", seed)), 0) << seed;
}

// A field that its list leaves out is lost here, and the two runs soon differ.
TEST_F(SavedRun, CanBeLeftInTheMiddleOfAnyFight) {
    constexpr int between_saves = 97;
    const possess::Setup setup = prepare(run_by(short_run));
    const Lexicon lexicon = Saving::lexicon(setup);
    State straight = start(setup, 3);
    State broken = straight;
    Bot bot(setup, "hard", Random(1));
    Events events;
    for (int tick = 0; !straight.chronicle.ending && tick < Possess::longest_match.count();
         ++tick) {
        const std::array inputs{bot.think(observe(setup, straight, events, Seat(0)))};
        events = step(setup, straight, inputs);
        step(setup, broken, inputs);
        if (tick % between_saves != 0) continue;
        const Tree kept = keep(broken, lexicon);
        ASSERT_EQ(to_json(kept), to_json(keep(straight, lexicon))) << tick;
        broken = checked_state<Possess>(setup, kept);
    }
    EXPECT_EQ(straight.stop, 6);
}

TEST_F(SavedRun, HoldsItsOwnRulesAndRooms) {
    MatchOptions options = run_by("[health]\nwitch_decay = 7\n");
    options.map = data_path(Possess::starter_map).string();
    const RunSession session(options);
    const std::string bytes = save_bytes(save_from(session));
    std::filesystem::remove(options.rules);
    const auto later = resumed(parse_save(bytes, "possess", Saving::format));
    EXPECT_EQ(later->setup().rules.health.witch_decay, 7);
    EXPECT_EQ(later->setup().rooms.names(), session.setup().rooms.names());
}

TEST_F(SavedRun, ThatPointsAtNothingIsRefused) {
    const SaveFile sound = save_from(RunSession({.map = data_path(Possess::starter_map).string()}));
    const auto refusal_with = [&](std::string_view path, std::string_view json) {
        SaveFile save = sound;
        Tree& part = part_of(
            save.charter.find(split(path, '.')[0]) != nullptr ? save.charter : save.state, path);
        const Tree changed = parse_json(json);
        part.value = changed.value;
        part.children = changed.children;
        return refusal_of([&] { return resumed(save); });
    };
    EXPECT_THAT(refusal_with("stop", "1"), mentions("route"));
    EXPECT_THAT(refusal_with("route.0.room", R"("attic")"), mentions("attic"));
    EXPECT_THAT(refusal_with("build", R"([{"upgrade":"wings"}])"), mentions("wings"));
    EXPECT_THAT(refusal_with("witch.at", "[900,900]"), mentions("outside"));
    EXPECT_THAT(refusal_with("chronicle.samples", R"([{"level":3}])"), mentions("level"));
    EXPECT_THAT(refusal_with("rules.upgrades", R"({"wings":{}})"), mentions("unknown upgrade"));
    EXPECT_THAT(refusal_with("rules.offers.slots", "0"), mentions("slots"));
    EXPECT_THAT(refusal_with("rooms.0.map", R"("<map")"), mentions("its room"));
    EXPECT_THAT(refusal_with("rooms", "[]"), mentions("needs a room"));
}

TEST_F(SavedRun, RanksEscapesBySpeedAndOtherRunsByHowFarTheyCame) {
    const possess::Setup setup = prepare({});
    std::vector<Record> records;
    const auto add = [&](std::uint64_t seed, Cause cause, int rooms, int minutes) {
        State state = start(setup, seed);
        state.time = std::chrono::minutes(minutes);
        state.chronicle.rooms_cleared = rooms;
        state.chronicle.ending = Ending{cause};
        rank_record(records, Saving::records(setup, state, {}).at(0));
    };
    add(4, Cause::slain, 3, 9);
    add(2, Cause::escaped, 18, 20);
    add(3, Cause::withered, 17, 5);
    add(1, Cause::escaped, 18, 16);
    for (std::size_t place = 0; place < records.size(); ++place)
        EXPECT_EQ(records[place].seed, place + 1);
    EXPECT_EQ(records[0].board, "Best runs");
}

TEST_F(SavedRun, TheSampleOfEveryFormatLoadsAndPlaysOn) {
    for (int format = 1; format <= Saving::format; ++format) {
        const Path sample = Path(GLOAM_SAMPLES) / fmt::format("possess-{}.save", format);
        const auto session =
            resumed(parse_save(read_bytes(sample), "possess", Saving::format), true);
        const View loaded = session->view(0);
        EXPECT_EQ(loaded.chronicle.seed, UINT64_MAX);
        EXPECT_EQ(loaded.where.level, 1);
        EXPECT_TRUE(loaded.clock.host);
        EXPECT_THAT(loaded.build, testing::Not(testing::IsEmpty()));
        EXPECT_THAT(loaded.missiles, testing::Not(testing::IsEmpty()));
        for (int tick = 0; tick < 20 * ticks_a_second; ++tick) session->advance({});
        EXPECT_GT(session->view(0).chronicle.kills, loaded.chronicle.kills);
    }
}

// Run it once for each new format, with --gtest_also_run_disabled_tests.
TEST_F(SavedRun, DISABLED_WritesTheSampleOfANewFormat) {
    const Path sample = Path(GLOAM_SAMPLES) / fmt::format("possess-{}.save", Saving::format);
    ASSERT_FALSE(exists(sample));
    RunSession session({.seed = UINT64_MAX, .skills = {"hard"}, .autopilot = true});
    const auto is_telling = [](const View& view) {
        return view.where.level == 1 && view.clock.host && !view.missiles.empty();
    };
    while (!session.is_over() && !is_telling(session.view(0))) session.advance({});
    ASSERT_FALSE(session.is_over());
    write_file(sample, save_bytes(save_from(session)));
}

} // namespace
} // namespace gloam::possess
