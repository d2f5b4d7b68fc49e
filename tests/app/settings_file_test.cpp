#include "app/screens.hpp"
#include "app/settings_file.hpp"
#include "support/full_disk.hpp"
#include "support/matchers.hpp"
#include "support/temporary_folder.hpp"

namespace gloam {
namespace {

using testing::ElementsAre;

class SettingsOnDisk : public testing::Test {
protected:
    SettingsFile open() const { return {file, tables}; }
    Settings read(std::string_view text) {
        write_file(file, text);
        SettingsFile opened = open();
        EXPECT_EQ(opened.take_news(), "");
        return opened.settings();
    }

    // What the window is told of a file that can't be used. Standard error must be told too.
    std::string complaint_about(std::string_view text) {
        write_file(file, text);
        testing::internal::CaptureStderr();
        SettingsFile opened = open();
        const std::string news = opened.take_news();
        EXPECT_THAT(testing::internal::GetCapturedStderr(),
                    mentions(std::string(split(news, '\n').front()), "default settings"));
        EXPECT_EQ(opened.settings(), Settings());
        EXPECT_EQ(read_bytes(file), text);
        return news;
    }

    [[nodiscard]] const Action* action(std::string_view key) const {
        return std::ranges::find(tables.front().rows, key, &NamedAction::key)->action;
    }
    static std::vector<std::string> names(const Binding& binding) {
        std::vector<std::string> all(binding.controls.size());
        std::ranges::transform(binding.controls, all.begin(), control_name);
        return all;
    }

    TemporaryFolder folder;
    Path file = folder.path() / "gloam/settings.toml";
    std::vector<ActionTable> tables = action_tables();
    std::string sample = read_bytes(Path(GLOAM_SAMPLES) / "settings-1.toml");
    Settings quiet{.preferences = {.volume = {.master = 0.25F}, .display = {}}, .bindings = {}};
};

TEST_F(SettingsOnDisk, TheFirstFormatOpensWhole) {
    const Settings settings = read(sample);
    EXPECT_EQ(settings.preferences.volume, (Volumes{0.8F, 0.35F, 0.9F}));
    EXPECT_EQ(settings.preferences.display,
              (Display{true, false, 1.25F, 1.4F, false, false, Quality::medium}));
    EXPECT_THAT(names(settings.bindings.at(action("door"))),
                ElementsAre("F", "Mouse Back", "Pad X"));
    EXPECT_THAT(names(settings.bindings.at(action("drop"))), ElementsAre());
    EXPECT_THAT(names(settings.bindings.at(&menu_actions().chat)), ElementsAre("Key 100"));
    EXPECT_TRUE(settings.bindings.at(action("crouch")).toggles);
    EXPECT_EQ(settings.bindings.size(), 4);
}

TEST_F(SettingsOnDisk, WhatIsKeptIsThereNextTimeWithItsMeaning) {
    const Settings settings = read(sample);
    std::filesystem::remove_all(file.parent_path());
    open().keep({});
    EXPECT_FALSE(exists(file)) << "nothing has changed";
    open().keep(settings);
    EXPECT_EQ(open().settings(), settings);
    EXPECT_THAT(read_bytes(file),
                mentions("# the volume of music (0 to 1)", "# how to crouch (hold, toggle)"));
}

TEST_F(SettingsOnDisk, AnyEditorsEncodingReadsTheSame) {
    const Settings clean = read(sample);
    std::string wide = "\xff\xfe";
    for (const char letter : sample) wide += {letter, '\0'};
    EXPECT_EQ(read("\xef\xbb\xbf" + sample), clean);
    EXPECT_EQ(read(replaced(sample, "\n", "\r\n")), clean);
    EXPECT_EQ(read(wide), clean);
    EXPECT_EQ(read(trimmed(sample)), clean);
}

TEST_F(SettingsOnDisk, AnySpellingOfAValueReadsTheSame) {
    const Settings clean = read(R"(display = {brightness = 2.0, quality = "low", shake = false}
        volume.music = 0.5
        controls.curse.door = ["Left Alt", "Pad X"]
        modes.curse.run = "toggle")");
    EXPECT_EQ(clean.bindings.size(), 2);
    EXPECT_EQ(read(R"(Display = {BRIGHTNESS = 2, quality = "Low", shake = "False"}
        volume.music = "0.5"
        Controls.Curse.Door = ["pad x", " LEFT ALT"]
        MODES.curse.Run = "Toggle")"),
              clean);
}

TEST_F(SettingsOnDisk, AMistakeIsToldWithFileLineAndMend) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"[volume]\nmusci = 1", "did you mean \"music\""},
        {"[volume]\nmusic = 50", "from 0 to 1"},
        {"[volume]\nmusic = 0,5", "0.5"},
        {"[display]\nquality = \"hihg\"", "did you mean \"high\""},
        {"[controls.curse]\ndorr = []", "did you mean \"door\""},
        {"[controls.curse]\ndoor = [\"Left Shfit\"]", "did you mean \"Left Shift\""},
        {"[controls.curse]\ndoor = [\"the big round one\"]", "write one like"},
        {"[controls.curse]\ndoor = [\"Escape\"]", "choose another"},
        {"[controls.curse]\ndoor = [\"F\", \"G\", \"H\"]", "keep 2"},
        {"[controls.curse]\nup = [\"Pad A\"]", "take out"},
        {"[modes.curse]\ndoor = \"toggle\"", "run, crouch"},
        {"[modes.curse]\nrun = \"togle\"", "did you mean \"toggle\""}};
    for (const auto& [text, mend] : mistakes)
        EXPECT_THAT(complaint_about(text), mentions("settings.toml:2", mend));
}

TEST_F(SettingsOnDisk, AFileCutOffAnywhereStartsOnDefaultsAndSaysSo) {
    open().keep(quiet);
    const std::string whole = read_bytes(file);
    for (std::size_t length = 0; length + 1 < whole.size(); length += 53)
        EXPECT_THAT(complaint_about(whole.substr(0, length)), mentions("settings.toml"));
    EXPECT_THAT(complaint_about(whole.substr(0, whole.find("[display]"))), mentions("cut off"));
}

TEST_F(SettingsOnDisk, OneThatCannotBeOpenedIsToldOf) {
    create_directories(file);
    EXPECT_THAT(open().take_news(), mentions("cannot read", "settings.toml"));
    std::filesystem::remove(file);
    create_symlink(file, file);
    EXPECT_THAT(open().take_news(), mentions("cannot read", "settings.toml"));
}

TEST_F(SettingsOnDisk, EachUnreadableFileIsKeptBesideTheOneThatReplacesIt) {
    for (const std::string name : {".damaged", ".damaged-2"}) {
        write_file(file, "\x01 junk" + name);
        SettingsFile opened = open();
        opened.keep(quiet);
        EXPECT_THAT(opened.take_news(), mentions("settings.toml" + name));
        opened.keep({});
        EXPECT_EQ(opened.take_news(), "");
    }
    EXPECT_EQ(read_bytes(file.string() + ".damaged"), "\x01 junk.damaged");
    EXPECT_EQ(read_bytes(file.string() + ".damaged-2"), "\x01 junk.damaged-2");
}

TEST_F(SettingsOnDisk, OneFromANewerReleaseIsNeverTouched) {
    const std::string newer = "format = 2\n[smell]\nstrength = 3\n";
    EXPECT_THAT(complaint_about(newer), mentions("settings.toml", "newer release"));
    SettingsFile opened = open();
    opened.keep(quiet);
    EXPECT_THAT(opened.take_news(), mentions("newer release", "not saved"));
    EXPECT_EQ(read_bytes(file), newer);
}

TEST_F(SettingsOnDisk, OnAFullDiskThePreviousFileIsWholeAndSheIsTold) {
    write_file(file, sample);
    SettingsFile opened = open();
    {
        const FullDisk full(100);
        opened.keep(quiet);
    }
    EXPECT_THAT(opened.take_news(), mentions("cannot write", "not saved"));
    EXPECT_EQ(read_bytes(file), sample);
}

TEST_F(SettingsOnDisk, KilledWhileSavingThePreviousFileIsWhole) {
    write_file(file, sample);
    const auto die_while_saving = [&] {
        const FullDisk full(100);
        static_cast<void>(std::signal(SIGXFSZ, [](int) { static_cast<void>(raise(SIGKILL)); }));
        open().keep(quiet);
    };
    EXPECT_EXIT(die_while_saving(), testing::KilledBySignal(SIGKILL), "");
    EXPECT_EQ(read_bytes(file), sample);
}

TEST_F(SettingsOnDisk, GamesThatThisBuildLacksSurviveASave) {
    testing::internal::CaptureStderr();
    read("[controls.kites]\nsoar = [\"Pedal 3\"]\n[modes.kites]\nsoar = \"toggle\"\n");
    EXPECT_THAT(testing::internal::GetCapturedStderr(), mentions("settings.toml:1", "kites"));
    open().keep(quiet);
    EXPECT_THAT(read_bytes(file), mentions("[controls.kites]\nsoar = [\"Pedal 3\"]\n",
                                           "[modes.kites]\nsoar = \"toggle\"\n", "0.25"));
}

} // namespace
} // namespace gloam
