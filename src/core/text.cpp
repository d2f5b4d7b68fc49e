#include "core/text.hpp"

#include "core/utf8.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <numeric>

namespace gloam {
namespace {

char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t swap = diagonal + (lower(letter) == lower(b[j - 1]) ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({swap, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit = [&](std::size_t i) {
        const int first = static_cast<unsigned char>(bytes[i]);
        const int second = static_cast<unsigned char>(bytes[i + 1]);
        return big_endian ? first * 256 + second : second * 256 + first;
    };
    std::string text;
    text.reserve(bytes.size() / 2 * 3); // the most that it can come to
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        int letter = unit(i);
        const bool starts_pair = letter >= 0xd800 && letter < 0xdc00 && i + 3 < bytes.size();
        if (starts_pair && unit(i + 2) >= 0xdc00 && unit(i + 2) < 0xe000) {
            letter = 0x10000 + (letter - 0xd800) * 0x400 + (unit(i + 2) - 0xdc00);
            i += 2;
        }
        append_utf8(text, static_cast<char32_t>(letter));
    }
    return text;
}

std::string to_utf8(std::string_view bytes) {
    if (bytes.starts_with("\xff\xfe")) return from_utf16(bytes.substr(2), false);
    if (bytes.starts_with("\xfe\xff")) return from_utf16(bytes.substr(2), true);
    // Our formats all open with ASCII, so a zero in the first letter betrays unmarked UTF-16.
    if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
        return from_utf16(bytes, bytes[0] == 0);
    }
    if (bytes.starts_with("\xef\xbb\xbf")) bytes.remove_prefix(3);
    return std::string(bytes);
}

} // namespace

std::string lower_case(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), lower);
    return result;
}

std::string capitalised(std::string_view text) {
    std::string result(text);
    if (!result.empty() && result[0] >= 'a' && result[0] <= 'z') result[0] += 'A' - 'a';
    return result;
}

bool same_name(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lower, lower);
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (auto end = text.find(separator); end != std::string_view::npos;
         end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (auto at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 60;
    constexpr std::size_t longest_letter = 4;
    std::string shown;
    for (const char32_t letter :
         code_points(text.substr(0, (longest + 1) * longest_letter), unknown_letter)) {
        if (shown.size() >= longest) return fmt::format("\"{}...\"", shown);
        const auto kind = utf8proc_category(static_cast<utf8proc_int32_t>(letter));
        const bool printable = kind != UTF8PROC_CATEGORY_CC && kind != UTF8PROC_CATEGORY_CF;
        append_utf8(shown, printable ? letter : unknown_letter);
    }
    return fmt::format("\"{}\"", shown);
}

std::string suggest(std::string_view wrong, std::span<const std::string> known) {
    wrong = wrong.substr(0, 100);
    const auto distance = [&](const std::string& name) { return edit_distance(wrong, name); };
    const auto nearest = std::ranges::min_element(known, {}, distance);
    if (nearest != known.end() && distance(*nearest) <= 1 + nearest->size() / 4) {
        return fmt::format("did you mean \"{}\"?", *nearest);
    }
    return fmt::format("use one of: {}", fmt::join(known, ", "));
}

std::optional<std::string> suggest_decimal_point(std::string_view text) {
    const std::string pointed = replaced(text, ",", ".");
    if (pointed == text || !parse_number<double>(pointed)) return std::nullopt;
    return fmt::format("write {} with a decimal point", pointed);
}

std::string clock_text(int whole_seconds) {
    return fmt::format("{}:{:02}", whole_seconds / 60, whole_seconds % 60);
}

std::string plain_text(std::string_view bytes) {
    // In place, since a file may be too large to copy again and again.
    std::string text = to_utf8(bytes);
    std::size_t length = std::min(text.find('\r'), text.size());
    char last = 0;
    for (const char letter : std::string_view(text).substr(length)) {
        if (letter != '\n' || last != '\r') text[length++] = letter == '\r' ? '\n' : letter;
        last = letter;
    }
    text.resize(length);
    return text;
}

} // namespace gloam
