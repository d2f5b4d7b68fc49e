#include "match/save_slot.hpp"

#include "core/base64.hpp"
#include "core/random.hpp"
#include "support/full_disk.hpp"
#include "support/matchers.hpp"
#include "support/temporary_folder.hpp"

namespace gloam {
namespace {

using Which = SaveSlot::Which;

// `bulk` is about how many bytes it takes, packed.
std::string save_called(const std::string& summary, std::size_t bulk = 0, int format = 1) {
    Random random(1);
    std::string noise(bulk, ' ');
    for (char& letter : noise) letter = static_cast<char>(random.next());
    return save_bytes({"climb", format, summary, UINT64_MAX, Ticks(7), {}, {to_base64(noise)}});
}

std::string refusal_of_save(std::string_view bytes) {
    return refusal_of([&] { return parse_save(bytes, "climb", 1); });
}

class Slot : public testing::Test {
protected:
    TemporaryFolder folder;
    SaveSlot slot{folder.path(), "climb", 1};
};

TEST(SaveFiles, TheLargestSeedIsKeptExactly) {
    const SaveFile save = parse_save(save_called("Landing 1"), "climb", 1);
    EXPECT_EQ(save.seed, UINT64_MAX);
    EXPECT_EQ(save.length, Ticks(7));
    EXPECT_EQ(save.summary, "Landing 1");
}

TEST(SaveFiles, OneThatIsCutOffAnywhereSaysSo) {
    const std::string whole = save_called("Landing 1");
    for (std::size_t size = 0; size < whole.size(); ++size)
        EXPECT_THAT(refusal_of_save(whole.substr(0, size)), mentions("cut off")) << size;
}

TEST(SaveFiles, NoChangedByteIsTakenForSomethingElse) {
    const std::string whole = save_called("Landing 1");
    for (std::size_t place = 0; place < whole.size(); ++place) {
        std::string changed = whole;
        changed[place] ^= 4;
        if (!refusal_of_save(changed).empty()) continue;
        EXPECT_EQ(save_bytes(parse_save(changed, "climb", 1)), whole) << place; // an unused bit
    }
}

TEST(SaveFiles, OtherFilesAreToldApart) {
    EXPECT_THAT(refusal_of_save("Gloam replay 1\n"), mentions("not a Gloam save"));
    EXPECT_THAT(refusal_of_save(packed_save("dig", 1, "{}")), mentions("a save of", "dig"));
    EXPECT_THAT(refusal_of_save("Gloam save climb 2\nanything"), mentions("newer release"));
    EXPECT_THAT(refusal_of_save(packed_save("climb", 1, "[]")), mentions("has no label"));
}

TEST(SaveFiles, OnePastTheLimitsIsRefused) {
    const auto holding = [](const std::string& json) {
        return refusal_of_save(packed_save("climb", 1, json));
    };
    EXPECT_THAT(holding(std::string(largest_save + 1, ' ')), mentions("limit of 32 MiB"));
    EXPECT_THAT(holding(std::string(100'000, '[')), mentions("too deep"));
    std::string many = "[";
    for (std::size_t part = 0; part < most_save_parts; ++part) many += "0,";
    EXPECT_THAT(holding(many + "0]"), mentions("too long"));
}

TEST_F(Slot, AFileLargerThanTheLimitIsRefused) {
    std::filesystem::resize_file(folder.write("climb.save", ""), largest_save + 1);
    EXPECT_THAT(refusal_of([&] { return slot.read(); }), mentions("limit of 32 MiB"));
}

TEST_F(Slot, KeepsThePreviousSaveUntilTheRunIsOver) {
    for (const char* summary : {"first", "second", "third"}) slot.write(save_called(summary));
    EXPECT_EQ(slot.read().summary, "third");
    EXPECT_EQ(slot.read(Which::previous).summary, "second");
    slot.clear();
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST_F(Slot, ADamagedSaveIsKeptAndNeverTakesThePlaceOfASoundOne) {
    slot.write(save_called("first"));
    slot.write(save_called("second"));
    folder.write("climb.save", "Gloam sa");
    slot.write(save_called("third"));
    EXPECT_EQ(slot.read(Which::previous).summary, "first");
    folder.write("climb.save", "Gloam");
    slot.fall_back();
    EXPECT_EQ(slot.read().summary, "first");
    EXPECT_EQ(read_bytes(folder.path() / "climb.save.damaged"), "Gloam sa");
    EXPECT_EQ(read_bytes(folder.path() / "climb.save.damaged-2"), "Gloam");
}

TEST_F(Slot, ASaveFromANewerReleaseIsUntouched) {
    const std::string newer = save_called("later", 0, 2);
    folder.write("climb.save", newer);
    EXPECT_THAT(refusal_of([&] { slot.write(save_called("first")); }), mentions("newer release"));
    slot.clear();
    EXPECT_EQ(read_bytes(slot.path()), newer);
}

TEST_F(Slot, AFullDiskIsReportedAndLeavesTheSaveWhole) {
    slot.write(save_called("first", 2000));
    const std::string larger = save_called("second", 8000);
    for (const rlim_t room : {1000, 4000}) { // too little for the copy, and then for the new one
        const FullDisk disk(room);
        EXPECT_THAT(refusal_of([&] { slot.write(larger); }), mentions("cannot write", "climb"));
        EXPECT_EQ(slot.read().summary, "first");
    }
    EXPECT_THAT(names_in(folder.path(), ".part"), testing::IsEmpty());
}

// The kernel signals as a file reaches that size, which is in the middle of a write.
void write_until_killed(const SaveSlot& slot, std::string_view bytes, rlim_t size) {
    const FullDisk disk(size);
    static_cast<void>(std::signal(SIGXFSZ, [](int) { static_cast<void>(std::raise(SIGKILL)); }));
    slot.write(bytes);
}

TEST_F(Slot, AKillInTheMiddleOfAWriteLeavesBothSavesWhole) {
    slot.write(save_called("first", 2000));
    slot.write(save_called("second", 2000));
    const std::string larger = save_called("third", 8000);
    for (const auto& [size, previous] : {std::pair(1000, "first"), std::pair(4000, "second")}) {
        EXPECT_EXIT(write_until_killed(slot, larger, size), testing::KilledBySignal(SIGKILL), "");
        EXPECT_EQ(slot.read().summary, "second");
        EXPECT_EQ(slot.read(Which::previous).summary, previous);
    }

    const auto leavings = names_in(folder.path(), ".part");
    ASSERT_THAT(leavings, testing::SizeIs(2));
    const Path old = folder.path() / (leavings[0] + ".part");
    last_write_time(old, last_write_time(old) - std::chrono::hours(2));
    slot.write(larger);
    EXPECT_EQ(slot.read().summary, "third");
    EXPECT_THAT(names_in(folder.path(), ".part"), testing::ElementsAre(leavings[1]));
}

} // namespace
} // namespace gloam
