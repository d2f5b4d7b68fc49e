#include "core/text.hpp"

#include <gmock/gmock.h>

#include <bit>

namespace gloam {
namespace {

using testing::ElementsAre;

constexpr std::string_view clean_text = "name = \"Zoë 🧙\"\nage = 9\n";
constexpr std::u16string_view clean_text_16 = u"name = \"Zoë 🧙\"\r\nage = 9\r\n";

std::string as_utf16(std::u16string_view text, std::endian order) {
    std::string bytes;
    for (const char16_t unit : text) {
        const auto high = static_cast<char>(unit / 256);
        const auto low = static_cast<char>(unit % 256);
        bytes += order == std::endian::big ? std::string{high, low} : std::string{low, high};
    }
    return bytes;
}

TEST(PlainText, CleanTextIsLeftAlone) {
    EXPECT_EQ(plain_text(clean_text), clean_text);
    EXPECT_EQ(plain_text(""), "");
    EXPECT_EQ(plain_text("x"), "x");
}

TEST(PlainText, AByteOrderMarkIsDropped) {
    EXPECT_EQ(plain_text("\xef\xbb\xbf" + std::string(clean_text)), clean_text);
}

TEST(PlainText, EveryKindOfLineEndBecomesALineFeed) {
    EXPECT_EQ(plain_text("a\r\nb\rc\nd"), "a\nb\nc\nd");
}

TEST(PlainText, Utf16IsReadInEitherOrderMarkedOrNot) {
    for (const auto order : {std::endian::little, std::endian::big}) {
        const std::string bytes = as_utf16(clean_text_16, order);
        EXPECT_EQ(plain_text(bytes), clean_text);
        EXPECT_EQ(plain_text(as_utf16(u"\ufeff", order) + bytes), clean_text);
    }
}

TEST(PlainText, HalfOfAUtf16PairBecomesAReplacementMark) {
    const std::u16string broken{u'a', 0xd83e, u'b', 0xd83e};
    EXPECT_EQ(plain_text(as_utf16(broken, std::endian::little)), "a\ufffdb\ufffd");
}

TEST(Names, LetterCaseDoesNotMatter) {
    EXPECT_TRUE(same_name("Slime_Egg", "slime_egg"));
    EXPECT_FALSE(same_name("slime", "slime_egg"));
    EXPECT_EQ(lower_case("Zoë AB"), "zoë ab");
    EXPECT_EQ(capitalised("village green"), "Village green");
}

TEST(Names, AMisspeltOneGetsTheLikeliestOrElseTheList) {
    const std::vector<std::string> known{"damage", "reach", "arc"};
    EXPECT_EQ(suggest("damgae", known), "did you mean \"damage\"?");
    EXPECT_EQ(suggest("colour", known), "use one of: damage, reach, arc");
}

TEST(Text, SplittingKeepsEmptyParts) {
    EXPECT_THAT(split("a,,b,", ','), ElementsAre("a", "", "b", ""));
    EXPECT_THAT(split("", ','), ElementsAre(""));
}

TEST(Text, TrimmingTakesBlanksFromBothEnds) {
    EXPECT_EQ(trimmed(" \ta b\r\n"), "a b");
    EXPECT_EQ(trimmed("  "), "");
}

TEST(Text, ANumberMustFillTheWholeTextAndFitItsType) {
    EXPECT_EQ(parse_number<double>("-0.5"), -0.5);
    EXPECT_EQ(parse_number<std::uint64_t>("18446744073709551615"), UINT64_MAX);
    for (const auto* text : {"", "1x", "-1", "1.5", "18446744073709551616"}) {
        EXPECT_EQ(parse_number<std::uint64_t>(text), std::nullopt) << text;
    }
}

TEST(Text, AClockShowsMinutesAndSeconds) { EXPECT_EQ(clock_text(125), "2:05"); }

TEST(Quoting, EscapesInvisibleLettersAndBadBytesAreMadeVisible) {
    EXPECT_EQ(in_quotes("{a}\x1b[2J\u200b\xff"), "\"{a}\ufffd[2J\ufffd\ufffd\"");
}

TEST(Quoting, LongTextIsCutBetweenLetters) {
    const std::string start(59, 'a');
    EXPECT_EQ(in_quotes(start + "魔女"), '"' + start + "魔...\"");
}

} // namespace
} // namespace gloam
