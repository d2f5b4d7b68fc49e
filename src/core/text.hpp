#pragma once

#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gloam {

// These three are for keys and other names in files, which are ASCII.
std::string lower_case(std::string_view text);
std::string capitalised(std::string_view text);
bool same_name(std::string_view a, std::string_view b);

std::string_view trimmed(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string replaced(std::string_view text, std::string_view from, std::string_view to);

// A number that fills the whole text, or nothing.
template <class Number> std::optional<Number> parse_number(std::string_view text, auto... base) {
    Number number{};
    const char* const end = std::to_address(text.end());
    const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, number, base...);
    return error == std::errc{} && stop == end ? std::optional(number) : std::nullopt;
}

// The mend for a number written with a decimal comma, if the text is one.
std::optional<std::string> suggest_decimal_point(std::string_view text);

// A player's text in quotes, cut short and with control characters made visible, for a message.
std::string in_quotes(std::string_view text);

// The mend for an unknown name: the likeliest of the known ones, or else the list of them.
std::string suggest(std::string_view wrong, std::span<const std::string> known);

// Minutes and seconds, as in 2:05.
std::string clock_text(int whole_seconds);

// UTF-8 with LF line ends, from text as any editor saves it: with a byte-order mark, with CRLF or
// CR, or in UTF-16.
std::string plain_text(std::string_view bytes);

} // namespace gloam
