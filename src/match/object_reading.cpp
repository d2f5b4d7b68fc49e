#include "match/object_reading.hpp"

#include "core/names.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

namespace gloam {

float ObjectReading::number(std::string_view property, Range range, float usual) const {
    const std::string_view given = trimmed(object_->labels.property(property));
    if (given.empty()) return usual;
    const auto value = parse_number<float>(given);
    if (value && *value >= range.low && *value <= range.high) return *value;
    const std::string mend = fmt::format("make it a number from {} to {}", range.low, range.high);
    refuse(fmt::format("the {}'s {} is {}; {}", object_->labels.type, property, in_quotes(given),
                       suggest_decimal_point(given).value_or(mend)));
    return usual;
}

bool ObjectReading::flag(std::string_view property) const {
    return index_among(property, std::array<std::string, 2>{"false", "true"}, 0) == 1;
}

std::string ObjectReading::text(std::string_view property, std::size_t most_letters) const {
    const std::string_view given = object_->labels.property(property);
    std::string plain = cleaned(given, most_letters);
    // The letter past the limit may be a space, which would be trimmed.
    if (plain != cleaned(given, most_letters + 2)) {
        refuse(fmt::format("the {}'s {} is too long; make it at most {} letters",
                           object_->labels.type, property, most_letters));
    }
    return plain;
}

std::size_t ObjectReading::index_among(std::string_view property,
                                       std::span<const std::string> known,
                                       std::size_t usual) const {
    if (object_->labels.property(property).empty()) return usual;
    const TileValue value = value_among(object_->labels, property, known);
    if (!value.problem.empty()) refuse(value.problem);
    return value.index;
}

} // namespace gloam
