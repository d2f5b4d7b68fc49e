#include "core/text.hpp"
#include "drivers/eyes.hpp"
#include "drivers/process.hpp"
#include "support/matchers.hpp"

#include <nlohmann/json.hpp>

namespace gloam {
namespace {

using testing::AllOf;
using testing::StartsWith;

struct Exited {
    int status = 0;
    std::string out;
    std::string err;
};

// The real program, on a machine with no display.
class Commands : public testing::Test {
protected:
    Exited gloam(std::vector<std::string> words) {
        words.insert(words.begin(), built_program("gloam"));
        Process process(words, {"-uDISPLAY", "-uWAYLAND_DISPLAY", "-uSDL_VIDEODRIVER",
                                "XDG_DATA_HOME=" + home.path().string()});
        const int status = process.wait();
        return {status, process.out(), process.err()};
    }

    void expect_one_message(const std::vector<std::string>& words, int status,
                            const std::string& cause) {
        const Exited ended = gloam(words);
        EXPECT_EQ(ended.status, status) << cause;
        EXPECT_EQ(ended.out, "") << cause;
        EXPECT_THAT(ended.err, AllOf(StartsWith("gloam: "), mentions(cause)));
        EXPECT_EQ(std::ranges::count(ended.err, '\n'), 1) << ended.err;
    }

    TemporaryFolder home;
};

TEST_F(Commands, HelpAndVersionGoToStandardOutput) {
    EXPECT_THAT(gloam({"--help"}),
                testing::FieldsAre(0, mentions("play", "simulate", "rules"), ""));
    EXPECT_THAT(gloam({"simulate", "--help"}), testing::FieldsAre(0, mentions("--matches"), ""));
    EXPECT_THAT(gloam({"--version"}), testing::FieldsAre(0, StartsWith("gloam "), ""));
}

TEST_F(Commands, WrongUsageGetsOneMessageAndStatusTwo) {
    expect_one_message({"plya"}, 2, "did you mean \"play\"");
    expect_one_message({"play"}, 2, "GAME");
    expect_one_message({"play", "chess"}, 2, "chess");
    expect_one_message({"simulate", "curse", "--fast"}, 2, "--fast");
    expect_one_message({"simulate", "curse", "--seed", "-1"}, 2, "--seed");
    expect_one_message({"simulate", "curse", "--seed", "18446744073709551616"}, 2, "--seed");
    expect_one_message({"simulate", "curse", "--matches", "0"}, 2, "--matches");
    expect_one_message({"simulate", "curse", "--bots", "1"}, 2, "2 to 16");
    expect_one_message({"play", "curse", "--bots", "16"}, 2, "1 to 15");
    expect_one_message({"simulate", "curse", "--skill", "hard,nromal"}, 2, "normal");
    expect_one_message({"play", "curse", "--at", "3"}, 2, "--screenshot");
}

TEST_F(Commands, ABadFileGetsOneMessageAndStatusOne) {
    expect_one_message({"play", "curse", "--map", "nowhere.tmx"}, 1, "nowhere.tmx");
    expect_one_message({"simulate", "curse", "--rules", "nothing.toml"}, 1, "nothing.toml");
    const Path rules = home.write("typo.toml", "[walk]\nsped = 4\n");
    expect_one_message({"simulate", "curse", "--rules", rules}, 1, "typo.toml:2");
}

TEST_F(Commands, WithNoDisplayAWindowGetsOneMessage) {
    expect_one_message({}, 1, "no display");
    expect_one_message({"play", "curse"}, 1, "no display");
}

TEST_F(Commands, SimulatePrintsOneObjectAMatchInSeedOrder) {
    const Exited ended =
        gloam({"simulate", "curse", "--bots", "2", "--seed", "7", "--matches", "3", "--json"});
    ASSERT_THAT(ended, testing::FieldsAre(0, testing::EndsWith("\n"), ""));
    int seed = 7;
    for (const auto line : split(trimmed(ended.out), '\n')) {
        const auto match = nlohmann::json::parse(line);
        EXPECT_EQ(match.at("seed"), seed++);
        EXPECT_EQ(match.at("outcome"), "won");
        EXPECT_EQ(match.at("winners").size(), 1);
    }
    EXPECT_EQ(seed, 10);
}

TEST_F(Commands, ThePrintedRulesAreARulesFileThatChangesNothing) {
    const Path rules = home.write("rules.toml", gloam({"rules", "curse"}).out);
    const Exited usual = gloam({"simulate", "curse", "--bots", "2"});
    EXPECT_THAT(usual.out, mentions("Median length"));
    EXPECT_EQ(gloam({"simulate", "curse", "--bots", "2", "--rules", rules}).out, usual.out);
}

TEST_F(Commands, AScreenshotNeedsNoDisplayAndFollowsFromItsSeed) {
    const auto shot = [&](const std::string& seed) {
        const Path file = home.path() / "shot.png";
        const Exited ended = gloam(
            {"play", "curse", "--seed", seed, "--autopilot", "--screenshot", file, "--at", "3"});
        EXPECT_THAT(ended, testing::FieldsAre(0, "", ""));
        return load_png(file);
    };
    const Image first = shot("1");
    EXPECT_EQ(first.size(), Cell(1280, 720));
    EXPECT_EQ(changed(first, shot("1")), 0);
    EXPECT_GT(changed(first, shot("2")), 0.1F);
}

} // namespace
} // namespace gloam
