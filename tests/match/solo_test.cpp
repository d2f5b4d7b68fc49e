#include "match/climb.hpp"
#include "match/simulate.hpp"
#include "support/full_disk.hpp"
#include "support/matchers.hpp"
#include "support/temporary_folder.hpp"

#include <future>

namespace gloam {
namespace {

using ClimbSession = SoloSession<Climb>;

class SoloPlay : public testing::Test {
protected:
    SoloPlay() { session.keep_with(keeper); }

    static void climb_to(ClimbSession& climber, int steps) {
        while (climber.view(0) < steps) climber.advance({});
    }
    [[nodiscard]] Path records_file() const { return home.path() / "records/climb.json"; }
    std::shared_ptr<Keeper> another_keeper() {
        return std::make_shared<Keeper>(home.path(), "climb", Climb::Saving::format);
    }

    TemporaryFolder home;
    std::shared_ptr<Keeper> keeper = another_keeper();
    MatchOptions options{.rules = "70", .seed = UINT64_MAX, .people = {{"Ada", {}}}};
    ClimbSession session{options};
};

TEST_F(SoloPlay, IsSavedWhenItsGameSaysAndGoesOnByTheRulesThatItHad) {
    climb_to(session, 8);
    EXPECT_FALSE(keeper->slot().has());
    climb_to(session, 20);
    const SaveFile save = keeper->slot().read();
    EXPECT_EQ(save.summary, "Landing 2");
    EXPECT_EQ(save.seed, UINT64_MAX);

    const auto opened =
        erased<Climb>().solo.value_or(SoloTools()).resume(save, options_from({}, 0));
    auto& resumed = dynamic_cast<ClimbSession&>(*opened);
    while (!session.is_over()) {
        ASSERT_FALSE(resumed.is_over());
        session.advance({});
        resumed.advance({});
        ASSERT_EQ(resumed.view(0), session.view(0));
    }
    EXPECT_TRUE(resumed.is_over());
}

TEST_F(SoloPlay, QuittingSavesItOnlyWhereItsGameAllows) {
    session.save();
    EXPECT_FALSE(keeper->slot().has());
    session.advance({});
    session.save();
    EXPECT_EQ(keeper->slot().read().length, one_tick);
}

TEST_F(SoloPlay, ItsEndSpendsTheSaveForGoodAndLeavesOneRecord) {
    climb_to(session, 80);
    session.save();
    EXPECT_FALSE(keeper->slot().has());
    EXPECT_FALSE(keeper->slot().has(SaveSlot::Which::previous));
    ASSERT_THAT(read_records(records_file()), testing::SizeIs(1));
    EXPECT_EQ(another_keeper()->records()[0], session.records()[0]);
    EXPECT_THAT(session.records()[0].date, testing::MatchesRegex("2...-..-.."));
}

TEST_F(SoloPlay, AnOlderFormatIsMigrated) {
    const std::string old = packed_save(
        "climb", 1, R"({"label":{},"charter":{"height":30},"state":{"stairs":12,"left":18}})");
    const auto opened = ClimbSession::resume(parse_save(old, "climb", 2), options);
    EXPECT_EQ(dynamic_cast<ClimbSession&>(*opened).view(0), 12);
}

TEST_F(SoloPlay, AStateThatItsGameCantPlayIsRefused) {
    const std::string wrong = packed_save(
        "climb", 2, R"({"label":{},"charter":{"height":30},"state":{"steps":40,"left":18}})");
    EXPECT_THAT(
        refusal_of([&] { return ClimbSession::resume(parse_save(wrong, "climb", 2), options); }),
        mentions("off the tower"));
}

TEST_F(SoloPlay, AStateThatCouldNotBeLoadedNeverReplacesOneThatCan) {
    climb_to(session, 10);
    ASSERT_TRUE(keeper->slot().has());
    session.advance(std::array{100});
    EXPECT_EQ(keeper->slot().read().summary, "Landing 1");
    EXPECT_THAT(keeper->take_news(), mentions("could not be saved", "steps"));
}

TEST_F(SoloPlay, AFullDiskIsNewsOnceAndTheNextSaveMendsIt) {
    {
        const FullDisk disk(10);
        climb_to(session, 10);
        EXPECT_FALSE(keeper->slot().has());
    }
    EXPECT_TRUE(keeper->last_save_failed());
    EXPECT_THAT(keeper->take_news(), mentions("could not be saved", "climb.save"));
    session.save();
    EXPECT_TRUE(keeper->slot().has());
    EXPECT_FALSE(keeper->last_save_failed());
    EXPECT_EQ(keeper->take_news(), "");
}

TEST_F(SoloPlay, PlayGoesOnWhileTheDiskIsSlowAndOnlyTheLatestSaveWaits) {
    std::promise<void> begun;
    std::promise<void> disk;
    keeper->save([&] {
        begun.set_value();
        disk.get_future().wait();
        return save_bytes({"climb", 2, "slow"});
    });
    begun.get_future().wait();
    climb_to(session, 40);
    EXPECT_TRUE(keeper->is_busy());
    disk.set_value();
    EXPECT_EQ(keeper->slot().read().summary, "Landing 4");
    EXPECT_EQ(keeper->slot().read(SaveSlot::Which::previous).summary, "slow");
}

TEST_F(SoloPlay, AKeeperFinishesBeforeItGoes) {
    another_keeper()->save([] { return save_bytes({"climb", 2, "last"}); });
    EXPECT_EQ(keeper->slot().read().summary, "last");
}

TEST(Records, EachBoardKeepsItsTenBestInOrder) {
    std::vector<Record> records;
    rank_record(records, {"Times", {0}});
    for (int run = 0; run < 12; ++run) {
        rank_record(records, {.board = "Runs",
                              .merit = {static_cast<double>(run % 2), std::floor(run / 4.0)},
                              .time = Ticks(run)});
    }
    std::vector<int> order;
    for (const Record& record : main_board(records)) order.push_back(record.time.count());
    EXPECT_THAT(order, testing::ElementsAre(9, 11, 5, 7, 1, 3, 8, 10, 4, 6));
    EXPECT_THAT(records_on("Times", records), testing::SizeIs(1));
}

TEST(Records, TheSampleOfFormatOneIsReadWhole) {
    const auto records = read_records(Path(GLOAM_SAMPLES) / "records-1.json");
    ASSERT_THAT(records, testing::SizeIs(1));
    EXPECT_EQ(records[0].board, "Best runs");
    EXPECT_THAT(records[0].merit, testing::ElementsAre(0, 0, 0));
    EXPECT_EQ(records[0].summary, "The Prison, room 1");
    EXPECT_EQ(records[0].time, Ticks(2685));
    EXPECT_EQ(records[0].seed, 1527636729421281589U);
    EXPECT_EQ(records[0].date, "2026-12-25");
}

TEST_F(SoloPlay, DamagedRecordsAreToldOfAndKept) {
    home.write("records/climb.json", "{\"records\":[");
    const auto later = another_keeper();
    EXPECT_THAT(later->take_news(), mentions("climb.json", "damaged"));
    write_record(records_file(), {.board = "Towers", .seed = UINT64_MAX});
    EXPECT_EQ(read_records(records_file()).at(0).seed, UINT64_MAX);
    EXPECT_EQ(read_bytes(records_file().string() + ".damaged"), "{\"records\":[");
}

TEST_F(SoloPlay, RecordsFromANewerReleaseAreUntouched) {
    const std::string newer = R"({"medals":[],"format":2})";
    home.write("records/climb.json", newer);
    climb_to(session, 70);
    EXPECT_FALSE(keeper->slot().has());
    EXPECT_THAT(keeper->take_news(), mentions("newer release"));
    EXPECT_EQ(read_bytes(records_file()), newer);
}

TEST(SoloReports, SpeakOfRunsAndNotOfWinners) {
    const Simulation simulation = erased<Climb>().simulation({});
    const MatchReport run = simulation.play(0, false);
    BalanceReport balance(simulation.measures, {"hard"});
    balance.add(run);
    EXPECT_THAT(balance.text(), mentions("Runs", "1, by the hard bot", "won", "1.0 a run"));
    EXPECT_THAT(balance.text(), testing::Not(mentions("Won by")));
    EXPECT_THAT(json_line("climb", run), testing::Not(mentions("winners")));
}

} // namespace
} // namespace gloam
