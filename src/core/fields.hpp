#pragma once

// A type lists its fields once, and its encodings follow from that list:
//
//     struct Door {
//         float reach = 0;
//
//         static void fields(auto& self, auto& field) {
//             field("reach", self.reach, Range{0.5, 3}, "tiles from which it can be worked");
//         }
//     };
//
// The range and the help are optional. An enum has a `names_of` function beside it, and each
// alternative of a variant has a static `name`, which files give as its `type`.

#include "core/named.hpp"

#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

namespace gloam {

struct Range {
    double low = -std::numeric_limits<float>::max();
    double high = std::numeric_limits<float>::max();
    double step = 1; // how finely a Sheet keeps it

    bool operator==(const Range&) const = default;
};

// Calls visit(name, value, range, help) for each field of a record.
template <class Record, class Visit> void each_field(Record& record, const Visit& visit) {
    auto field = [&](std::string_view name, auto& value, Range range = {},
                     std::string_view help = {}) { visit(name, value, range, help); };
    std::remove_const_t<Record>::fields(record, field);
}

template <class Enum>
requires std::is_enum_v<Enum> std::string_view name_of(Enum value) {
    return names_of(value).at(static_cast<std::size_t>(value));
}

// The names that a file may give for an enum, or for the `type` of a variant.
template <class Enum> std::vector<std::string> choices_of(const Enum& value) {
    const auto names = names_of(value);
    return {names.begin(), names.end()};
}

template <class... Kinds>
std::vector<std::string> choices_of(const std::variant<Kinds...>& /*value*/) {
    return {std::string(Kinds::name)...};
}

template <class T, template <class...> class Template> inline constexpr bool is_a = false;
template <template <class...> class Template, class... Args>
inline constexpr bool is_a<Template<Args...>, Template> = true;

} // namespace gloam
