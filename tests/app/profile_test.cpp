#include "app/profile.hpp"
#include "support/matchers.hpp"
#include "support/temporary_folder.hpp"

namespace gloam {
namespace {

using testing::Contains;
using testing::Pair;

// What it warns of when it is opened and then played with.
std::string warning_from_using(const Path& file) {
    testing::internal::CaptureStderr();
    Profile profile(file);
    EXPECT_FALSE(profile.knows_controls("curse"));
    profile.learn_controls("curse");
    return testing::internal::GetCapturedStderr();
}

TEST(Profile, WhatItKeepsIsThereNextTime) {
    const TemporaryFolder folder;
    const Path file = folder.path() / "new/profile.toml";
    EXPECT_EQ(warning_from_using(file), "");
    const Picks picks{{"class", "seer"}, {"map", "a \"quoted\" näme\n"}};
    Profile(file).keep_picks("curse", picks);
    EXPECT_TRUE(Profile(file).knows_controls("curse"));
    EXPECT_FALSE(Profile(file).knows_controls("hover"));
    EXPECT_EQ(Profile(file).picks("curse"), picks);
}

TEST(Profile, TheFirstFormatOpensWhole) {
    const Profile profile(Path(GLOAM_SAMPLES) / "profile-1.toml");
    EXPECT_TRUE(profile.knows_controls("curse"));
    EXPECT_THAT(profile.picks("curse"), testing::SizeIs(5));
    EXPECT_THAT(profile.picks("curse"), Contains(Pair("class", "seer")));
    EXPECT_EQ(profile.name(), "Wren");
    EXPECT_EQ(profile.recent_servers().at(0), (Profile::Server{"127.0.0.1:7813", "attic"}));
}

TEST(Profile, TheSecondFormatOpensWhole) {
    const Profile profile(Path(GLOAM_SAMPLES) / "profile-2.toml");
    EXPECT_TRUE(profile.finished_tutorial("curse"));
    EXPECT_THAT(profile.picks("curse"), testing::SizeIs(5));
    EXPECT_EQ(profile.name(), "Wren");
}

TEST(Profile, AFinishedTutorialIsAddedToTheFirstFormatWithNothingLost) {
    TemporaryFolder folder;
    const Path samples(GLOAM_SAMPLES);
    const Path file = folder.write("profile.toml", read_bytes(samples / "profile-1.toml"));
    EXPECT_FALSE(Profile(file).finished_tutorial("curse"));
    Profile(file).finish_tutorial("curse");
    EXPECT_EQ(read_bytes(file), read_bytes(samples / "profile-2.toml"));
}

TEST(Profile, ItKeepsTheLastFewServersOnceEachWithTheLatestFirst) {
    const TemporaryFolder folder;
    const Path file = folder.path() / "profile.toml";
    for (const char room : std::string("abcdefghijg"))
        Profile(file).keep_server({"127.0.0.1", {room}});
    const Profile profile(file);
    std::string rooms;
    for (const Profile::Server& server : profile.recent_servers()) rooms += server.room;
    EXPECT_EQ(rooms, "gjihfedc");
}

TEST(Profile, ADamagedOneIsReportedAndKept) {
    TemporaryFolder folder;
    const Path file = folder.write("profile.toml", "format = 1\n[games.cur");
    EXPECT_THAT(warning_from_using(file), mentions("profile.toml:2"));
    EXPECT_EQ(read_bytes(file), "format = 1\n[games.cur");
}

TEST(Profile, OneFromANewerReleaseIsReportedAndKept) {
    TemporaryFolder folder;
    const Path file = folder.write("profile.toml", "format = 99\nmedals = 3\n");
    EXPECT_THAT(warning_from_using(file), mentions("newer release"));
    EXPECT_EQ(read_bytes(file), "format = 99\nmedals = 3\n");
}

TEST(Profile, OneThatCannotBeWrittenIsOnlyAWarning) {
    TemporaryFolder folder;
    EXPECT_THAT(warning_from_using(folder.write("file", "") / "profile.toml"),
                mentions("cannot write"));
}

} // namespace
} // namespace gloam
