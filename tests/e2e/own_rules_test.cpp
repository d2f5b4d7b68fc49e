// What docs/rules.md promises, with the real program and a player's folder.

#include "core/text.hpp"
#include "drivers/eyes.hpp"
#include "drivers/process.hpp"
#include "support/manual.hpp"
#include "support/matchers.hpp"

namespace gloam {
namespace {

class OwnRules : public testing::Test {
protected:
    std::string output_of(std::vector<std::string> words) {
        words.insert(words.begin(), built_program("gloam"));
        const std::string folder = home.path().string();
        Process process(words, {"XDG_DATA_HOME=" + folder, "XDG_CONFIG_HOME=" + folder});
        EXPECT_EQ(process.wait(), 0);
        EXPECT_EQ(process.err(), "");
        return process.out();
    }

    std::string matches_by(const std::string& rules) {
        return output_of(
            {"simulate", "curse", "--rules", rules, "--bots", "10", "--matches", "6", "--events"});
    }

    Image frame_in_skin(const std::string& skin) {
        const Path picture = home.path() / "frame.png";
        home.write("gloam/profile.toml", "games.curse.picks = {class='seer', skin='" + skin + "'}");
        output_of({"play", "curse", "--seed", "1", "--screenshot", picture});
        return load_png(picture);
    }

    TemporaryFolder home;
};

TEST_F(OwnRules, BotsThrowTheManualsThrowableHoweverItsFileIsSaved) {
    // As rare as the manual has it, one hits in only a few matches of a hundred.
    const std::string clean =
        replaced(example_in("rules.md", "Rules files"), "share = 10", "share = 100");
    home.write("gloam/rules/winter.toml", clean);
    const std::string match = matches_by("winter");
    EXPECT_THAT(match, mentions(R"("item":"snowball")", R"("with":"snowball")"));

    std::string typed = replaced(replaced(clean, "= 40", "= \"40.0\""), "can_stun", "Can_Stun");
    typed = replaced(trimmed(typed), "\n", "\r\n");
    std::string utf16 = "\xff\xfe";
    for (const char letter : typed) utf16 += {letter, '\0'};
    EXPECT_EQ(matches_by(home.write("notepad.toml", utf16)), match);
}

TEST_F(OwnRules, SheWearsTheManualsSkin) {
    home.write("gloam/skins.toml", example_in("rules.md", "Skins"));
    const Image usual = frame_in_skin("twilight");
    const Image storm = frame_in_skin("storm");
    const Rect portrait{{20, 20}, {90, 90}};
    EXPECT_GT(changed(usual, storm, portrait), 0.1F);
}

} // namespace
} // namespace gloam
