#pragma once

#include "core/colour.hpp"
#include "core/fields.hpp"
#include "core/geometry.hpp"
#include "core/time.hpp"
#include "core/tree.hpp"

#include <span>

namespace gloam {

// The number as a person would write it: 0.7 and not 0.699999988, and 5 and not 5.0.
Tree tidy_number(float value);

// What a file's comment says of a field: its meaning, then its range or choices.
std::string field_note(std::string_view help, Range range, std::span<const std::string> choices);

template <class T> Tree encode(const T& value);

template <class Record> void encode_fields(const Record& record, Tree& table) {
    each_field(record, [&]<class T>(std::string_view name, const T& value, Range range,
                                    std::string_view help) {
        std::vector<std::string> choices;
        if constexpr (std::is_enum_v<T>) choices = choices_of(value);
        table.add(name, encode(value)).note = field_note(help, range, choices);
    });
}

template <class T> Tree encode(const T& value) {
    if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, double> ||
                  std::is_same_v<T, std::uint64_t>) {
        return {.value = value};
    } else if constexpr (std::is_integral_v<T> || is_a<T, Id>) {
        return {.value = static_cast<std::int64_t>(value)};
    } else if constexpr (std::is_same_v<T, float>) {
        return tidy_number(value);
    } else if constexpr (std::is_same_v<T, Seconds>) {
        return tidy_number(value.count());
    } else if constexpr (std::is_same_v<T, Degrees>) {
        return tidy_number(value.value);
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
        return {.value = std::string(value)};
    } else if constexpr (std::is_same_v<T, Vec2>) {
        return encode(std::vector{value.x, value.y});
    } else if constexpr (std::is_same_v<T, Rgb>) {
        return encode(std::vector{value.x, value.y, value.z});
    } else if constexpr (std::is_enum_v<T>) {
        return encode(name_of(value));
    } else if constexpr (is_a<T, std::optional>) {
        return value ? encode(*value) : Tree{};
    } else if constexpr (is_a<T, std::vector>) {
        Tree list = Tree::list();
        for (const auto& entry : value) list.children.push_back(encode(entry));
        return list;
    } else {
        Tree table = Tree::table();
        if constexpr (is_a<T, Named>) {
            for (const auto id : value.ids()) table.add(value.name(id), encode(value[id]));
        } else if constexpr (is_a<T, std::map>) {
            for (const auto& [key, entry] : value) table.add(key, encode(entry));
        } else if constexpr (is_a<T, std::variant>) {
            table.add("type", encode(choices_of(value)[value.index()]));
            std::visit([&](const auto& kind) { encode_fields(kind, table); }, value);
        } else {
            encode_fields(value, table);
        }
        return table;
    }
}

} // namespace gloam
