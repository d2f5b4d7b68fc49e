#include "core/files.hpp"

#include "support/full_disk.hpp"
#include "support/matchers.hpp"
#include "support/temporary_folder.hpp"

namespace gloam {
namespace {

std::ptrdiff_t entries_in(const Path& folder) {
    return std::distance(std::filesystem::directory_iterator(folder), {});
}

TEST(ReadingFiles, BytesComeAsTheyAreAndTextComesPlain) {
    TemporaryFolder folder;
    const Path file = folder.write("notes.txt", "\xef\xbb\xbfone\r\ntwo");
    EXPECT_EQ(read_bytes(file), "\xef\xbb\xbfone\r\ntwo");
    EXPECT_EQ(read_text(file), "one\ntwo");
}

TEST(ReadingFiles, AMissingFileOrAFolderIsNamedWithTheCause) {
    const TemporaryFolder folder;
    EXPECT_THAT(refusal_of([&] { return read_bytes(folder.path() / "lost.toml"); }),
                mentions("lost.toml", "no such file"));
    EXPECT_THAT(refusal_of([&] { return read_bytes(folder.path()); }), mentions("is a directory"));
}

TEST(ReadingFiles, OneAtTheLimitIsReadAndOneAByteOverIsRefused) {
    TemporaryFolder folder;
    const Path fits = folder.write("fits", std::string(mebibyte, 'x'));
    const Path over = folder.write("over", std::string(mebibyte + 1, 'x'));
    EXPECT_EQ(read_bytes(fits, mebibyte).size(), mebibyte);
    EXPECT_THAT(refusal_of([&] { return read_bytes(over, mebibyte); }), mentions("over", "1 MiB"));
}

TEST(ReadingFiles, AFoldersNamesComeSortedAndOnlyWithTheExtension) {
    TemporaryFolder folder;
    for (const auto* name : {"swamp.tmx", "tiles.tsx", "keep.tmx"}) folder.write(name, "");
    EXPECT_THAT(names_in(folder.path(), ".tmx"), testing::ElementsAre("keep", "swamp"));
    EXPECT_THAT(names_in(folder.path() / "nowhere", ".tmx"), testing::IsEmpty());
}

TEST(WritingFiles, FoldersAreMadeAnOldFileIsReplacedAndNothingIsLeftOver) {
    const TemporaryFolder folder;
    const Path file = folder.path() / "saves/one/game.sav";
    write_file(file, "a long first version");
    write_file(file, "second");
    EXPECT_EQ(read_bytes(file), "second");
    EXPECT_EQ(entries_in(file.parent_path()), 1);
}

TEST(WritingFiles, OnAFullDiskTheOldFileStaysWholeAndTheFailureIsReported) {
    TemporaryFolder folder;
    const Path file = folder.write("game.sav", "precious");
    const std::string refusal = refusal_of([&] {
        const FullDisk full(100);
        write_file(file, std::string(1000, 'x'));
    });
    EXPECT_THAT(refusal, mentions("cannot write", "game.sav"));
    EXPECT_EQ(read_bytes(file), "precious");
    EXPECT_EQ(entries_in(folder.path()), 1);
}

TEST(WritingFiles, KilledHalfWayTheOldFileStaysWholeAndTheNextSaveWorks) {
    TemporaryFolder folder;
    const Path file = folder.write("game.sav", "precious");
    const auto die_while_saving = [&] {
        const FullDisk full(100);
        static_cast<void>(std::signal(SIGXFSZ, [](int) { static_cast<void>(raise(SIGKILL)); }));
        write_file(file, std::string(1000, 'x'));
    };
    EXPECT_EXIT(die_while_saving(), testing::KilledBySignal(SIGKILL), "");
    EXPECT_EQ(read_bytes(file), "precious");
    write_file(file, "newer");
    EXPECT_EQ(read_bytes(file), "newer");
}

TEST(WritingFiles, AFileWhereAFolderShouldBeIsReported) {
    TemporaryFolder folder;
    const Path in_the_way = folder.write("saves", "");
    EXPECT_THAT(refusal_of([&] { write_file(in_the_way / "game.sav", "x"); }),
                mentions("game.sav", "not a directory"));
}

TEST(WritingFiles, ALinkStaysALinkAndItsTargetIsWritten) {
    TemporaryFolder folder;
    const Path target = folder.write("dotfiles/settings.toml", "old");
    const Path link = folder.path() / "settings.toml";
    std::filesystem::create_symlink(target, link);
    write_file(link, "new");
    EXPECT_TRUE(std::filesystem::is_symlink(link));
    EXPECT_EQ(read_bytes(target), "new");
}

} // namespace
} // namespace gloam
