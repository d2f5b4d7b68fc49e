#pragma once

#include "core/fields.hpp"
#include "core/reading.hpp"
#include "core/time.hpp"

#include <utility>

namespace gloam {

// Reads over a value: what the file leaves out stays as it was, and what it misspells is an error.
// Lists are replaced whole; Named entries are merged by name.
template <class T> void decode(const Reading& in, T& value, Range range = {});

template <class Record> void decode_record(const Reading& in, Record& record, bool has_type) {
    for (const Reading& member : in.table()) {
        bool found = has_type && same_name(member.key(), "type");
        std::vector<std::string> known;
        each_field(record, [&](std::string_view name, auto& value, Range range, std::string_view) {
            known.emplace_back(name);
            if (!same_name(name, member.key())) return;
            decode(member, value, range);
            found = true;
        });
        if (!found) member.fail_as_unknown(known);
    }
}

template <class... Kinds> void decode_variant(const Reading& in, std::variant<Kinds...>& value) {
    const std::size_t kind = in.kind(choices_of(value));
    std::size_t index = 0;
    ((index++ == kind ? decode_record(in, value.template emplace<Kinds>(), true) : void()), ...);
}

template <class T> void decode(const Reading& in, T& value, Range range) {
    if constexpr (std::is_same_v<T, bool>) {
        value = in.truth();
    } else if constexpr (std::is_integral_v<T>) {
        static_assert(sizeof(T) <= 4, "a double can't hold every wider number");
        using Limits = std::numeric_limits<T>;
        value = static_cast<T>(in.whole_number({std::max<double>(range.low, Limits::min()),
                                                std::min<double>(range.high, Limits::max())}));
    } else if constexpr (std::is_same_v<T, float> || std::is_same_v<T, Seconds> ||
                         std::is_same_v<T, Degrees>) {
        value = T{static_cast<float>(in.number(range))};
    } else if constexpr (std::is_same_v<T, std::string>) {
        value = in.text();
    } else if constexpr (std::is_same_v<T, Vec2>) {
        value = in.pair(range);
    } else if constexpr (std::is_same_v<T, Rgb>) {
        value = in.colour();
    } else if constexpr (std::is_enum_v<T>) {
        value = static_cast<T>(in.choice(choices_of(value)));
    } else if constexpr (is_a<T, Id>) {
        value = T(in.whole_number({0, UINT16_MAX}));
    } else if constexpr (is_a<T, std::optional>) {
        decode(in, value ? *value : value.emplace(), range);
    } else if constexpr (is_a<T, std::vector>) {
        value.clear();
        for (const Reading& entry : in.list()) decode(entry, value.emplace_back(), range);
    } else if constexpr (is_a<T, Named>) {
        for (const Reading& entry : in.table()) decode(entry, value.entry(entry.key()), range);
    } else if constexpr (is_a<T, std::map>) {
        for (const Reading& entry : in.table()) decode(entry, value[entry.key()], range);
    } else if constexpr (is_a<T, std::variant>) {
        decode_variant(in, value);
    } else {
        decode_record(in, value, false);
    }
}

// A TOML file, read over `value`.
template <class T> T load_toml(const Path& file, T value = {}) {
    const Tree tree = read_toml(file);
    const std::string source = file.string();
    decode(Reading(tree, source), value);
    return value;
}

} // namespace gloam
