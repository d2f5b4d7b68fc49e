#include "core/encode.hpp"

#include <fmt/format.h>

namespace gloam {

Tree tidy_number(float value) {
    const std::string shortest = fmt::format("{}", value);
    if (const auto whole = parse_number<std::int64_t>(shortest)) return {.value = *whole};
    return {.value = parse_number<double>(shortest).value_or(0)};
}

std::string field_note(std::string_view help, Range range, std::span<const std::string> choices) {
    if (help.empty()) return {};
    if (!choices.empty()) return fmt::format("{} ({})", help, fmt::join(choices, ", "));
    if (range == Range{}) return std::string(help);
    return fmt::format("{} ({:g} to {:g})", help, range.low, range.high);
}

} // namespace gloam
