#include "core/names.hpp"

#include "core/text.hpp"
#include "core/utf8.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <vector>

namespace gloam {
namespace {

using Letter = utf8proc_int32_t;

std::vector<Letter> letters_of(std::string_view text) {
    const std::u32string letters = code_points(text);
    return {letters.begin(), letters.end()};
}

bool is_blank(Letter letter) {
    constexpr Letter empty_braille = 0x2800;
    const auto kind = utf8proc_category(letter);
    return (kind >= UTF8PROC_CATEGORY_ZS && kind <= UTF8PROC_CATEGORY_ZP) || letter == '\t' ||
           letter == '\n' || letter == empty_braille;
}

bool is_invisible(Letter letter) {
    const auto kind = utf8proc_category(letter);
    return kind == UTF8PROC_CATEGORY_CN || kind >= UTF8PROC_CATEGORY_CC ||
           utf8proc_get_property(letter)->ignorable != 0;
}

bool is_accent(Letter letter) {
    const auto kind = utf8proc_category(letter);
    return kind >= UTF8PROC_CATEGORY_MN && kind <= UTF8PROC_CATEGORY_ME;
}

// One letter for all that are drawn alike. The fonts draw every script past these as one box.
Letter shape_of(Letter letter) {
    constexpr std::u32string_view twins = U"01i|авекмнорстухіјѕԁԛԝһαβεζηικμνορτυχıɡ";
    constexpr std::u32string_view latin = U"olllabekmhopctyxljsdqwhabezhlkmnoptyxlg";
    static_assert(twins.size() == latin.size());
    constexpr Letter first_undrawn = 0x0900;
    constexpr Letter drawn_again = 0x1d00;
    constexpr Letter undrawn_again = 0x2e00;
    if ((letter >= first_undrawn && letter < drawn_again) || letter >= undrawn_again) return '?';
    const std::size_t twin = twins.find(static_cast<char32_t>(letter));
    return twin == std::u32string_view::npos ? letter : static_cast<Letter>(latin[twin]);
}

std::vector<Letter> skeleton_of(std::string_view name) {
    // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): the options are flags
    static constexpr auto plainly = static_cast<utf8proc_option_t>(
        UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK);
    std::vector<Letter> skeleton;
    for (const Letter letter : letters_of(name)) {
        std::array<Letter, 32> parts{};
        int boundary = 0;
        const auto count =
            utf8proc_decompose_char(letter, parts.data(), parts.size(), plainly, &boundary);
        for (const Letter part : std::span(parts).first(std::max<std::ptrdiff_t>(count, 0))) {
            if (!is_blank(part)) skeleton.push_back(shape_of(part));
        }
    }
    return skeleton;
}

} // namespace

std::string cleaned(std::string_view typed, std::size_t most_letters) {
    constexpr int most_accents = 2; // more can be stacked to spill over the lines above
    std::string text;
    std::size_t count = 0;
    int accents = 0;
    for (Letter letter : letters_of(typed)) {
        const bool after_blank = text.empty() || text.back() == ' ';
        if (is_blank(letter)) letter = ' ';
        if (is_invisible(letter) || (letter == ' ' && after_blank)) continue;
        accents = is_accent(letter) ? accents + 1 : 0;
        if (accents > (after_blank ? 0 : most_accents)) continue;
        if (accents == 0 && ++count > most_letters) break;
        append_utf8(text, static_cast<char32_t>(letter));
    }
    return std::string(trimmed(text));
}

bool look_alike(std::string_view a, std::string_view b) { return skeleton_of(a) == skeleton_of(b); }

std::string distinct_name(std::string_view typed, std::span<const std::string> taken) {
    constexpr std::size_t room_for_number = 3;
    const std::string wanted =
        cleaned(typed, longest_name).empty() ? "Guest" : cleaned(typed, longest_name);
    std::string name = wanted;
    const auto is_like = [&](const std::string& other) { return look_alike(name, other); };
    for (int number = 2; std::ranges::any_of(taken, is_like); ++number) {
        name = fmt::format("{} {}", cleaned(wanted, longest_name - room_for_number), number);
    }
    return name;
}

} // namespace gloam
