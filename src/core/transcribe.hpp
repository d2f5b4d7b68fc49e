#pragma once

// Walks a value's field list as a fixed row of whole numbers. A float is counted in its Range's
// `step`. An optional is a flag and its value, and a variant is an index and all its alternatives,
// so that a column always means the same. A list is a table of its own, and can't hold lists.
//
// A Scribe is what walks: it has `reads`, `cell`, `list`, `enter`, `leave` and `check`. One
// that only writes may also have `plain_cell`, which spares working out a number's CellKind.

#include "core/fields.hpp"
#include "core/geometry.hpp"
#include "core/shared.hpp"
#include "core/time.hpp"

#include <array>
#include <bitset>
#include <span>

namespace gloam {

// What one column may hold, in steps, and the names of its values if they have any.
struct CellKind {
    std::int32_t low = 0;
    std::int32_t high = 0;
    double step = 1;
    std::span<const std::string_view> names{};
};

template <class Scribe, class T> void transcribe(Scribe& scribe, T& value, Range range = {});

namespace transcribing {

template <class T> inline constexpr bool is_array = false;
template <class T, std::size_t N> inline constexpr bool is_array<std::array<T, N>> = true;
template <class T> inline constexpr bool is_bitset = false;
template <std::size_t N> inline constexpr bool is_bitset<std::bitset<N>> = true;

inline std::int32_t in_steps(double value, double step) {
    constexpr double most = 2e9;
    const double steps = value / step;
    if (!(std::abs(steps) < most))
        return steps < 0 ? -static_cast<int>(most) : static_cast<int>(most);
    return static_cast<std::int32_t>(steps + (steps < 0 ? -0.5 : 0.5));
}

// Gives the value as read, or as given. What is written is held to its range.
std::int32_t cell(auto& scribe, std::int32_t given, const CellKind& kind) {
    return scribe.cell(std::clamp(given, kind.low, kind.high), kind);
}

double number(auto& scribe, double given, Range range) {
    if constexpr (requires { scribe.plain_cell(0); }) {
        scribe.plain_cell(
            in_steps(given <= range.high ? std::max(given, range.low) : range.high, range.step));
        return given;
    }
    const CellKind kind{in_steps(range.low, range.step), in_steps(range.high, range.step),
                        range.step};
    return cell(scribe, in_steps(given, range.step), kind) * range.step;
}

std::size_t choice(auto& scribe, std::size_t given, std::span<const std::string_view> names) {
    return cell(scribe, static_cast<int>(given), {0, static_cast<int>(names.size()) - 1, 1, names});
}

template <class Scribe> void store(auto& place, const auto& value) {
    if constexpr (Scribe::reads) place = value;
}

void named(auto& scribe, std::string_view name, auto& value, Range range) {
    scribe.enter(name);
    transcribe(scribe, value, range);
    scribe.leave();
}

template <class Scribe, class T> void optional(Scribe& scribe, T& value, Range range) {
    bool given = value.has_value();
    named(scribe, "given", given, {});
    auto inner = value.value_or(typename T::value_type());
    transcribe(scribe, inner, range);
    if constexpr (Scribe::reads) value = given ? T(inner) : T();
}

template <class Scribe, class T, class... Kinds>
void variant(Scribe& scribe, T& value, const std::variant<Kinds...>& /*same*/) {
    static constexpr std::array<std::string_view, sizeof...(Kinds)> names{Kinds::name...};
    const std::size_t chosen = choice(scribe, value.index(), names);
    const auto each = [&]<class Kind>(std::type_identity<Kind>) {
        const Kind* const held = std::get_if<Kind>(&value);
        Kind kind = held != nullptr ? *held : Kind();
        named(scribe, Kind::name, kind, {});
        if (names.at(chosen) == Kind::name) store<Scribe>(value, kind);
    };
    (each(std::type_identity<Kinds>()), ...);
}

// A short one is a number, and a long one the list of its members.
template <class Scribe, class T> void bitset(Scribe& scribe, T& value) {
    constexpr std::size_t size = std::remove_const_t<T>().size();
    if constexpr (size < 31) {
        store<Scribe>(value,
                      cell(scribe, static_cast<int>(value.to_ulong()), {0, (1 << size) - 1}));
    } else {
        std::vector<int> members;
        for (std::size_t i = 0, count = value.count(); members.size() < count; ++i) {
            if (value[i]) members.push_back(static_cast<int>(i));
        }
        transcribe(scribe, members, {0, size - 1});
        if constexpr (Scribe::reads) {
            value.reset();
            for (const int member : members) value.set(member);
        }
    }
}

template <class Scribe, class T> void scalar(Scribe& scribe, T& value, Range range) {
    using Plain = std::remove_const_t<T>;
    if constexpr (std::is_enum_v<Plain>) {
        static constexpr auto names = names_of(Plain());
        store<Scribe>(value,
                      static_cast<Plain>(choice(scribe, static_cast<std::size_t>(value), names)));
    } else if constexpr (is_a<Plain, Id>) {
        store<Scribe>(value, Plain(cell(scribe, static_cast<int>(value), {0, UINT16_MAX})));
    } else if constexpr (is_a<Plain, std::chrono::duration>) {
        auto count = value.count();
        scalar(scribe, count, range);
        store<Scribe>(value, Plain(count));
    } else {
        range.low = std::max<double>(range.low, std::numeric_limits<Plain>::lowest());
        range.high = std::min<double>(range.high, std::numeric_limits<Plain>::max());
        store<Scribe>(value, static_cast<Plain>(number(scribe, value, range)));
    }
}

} // namespace transcribing

template <class Scribe, class T> void transcribe(Scribe& scribe, T& value, Range range) {
    using Plain = std::remove_const_t<T>;
    if constexpr (std::is_scalar_v<Plain> || is_a<Plain, Id> ||
                  is_a<Plain, std::chrono::duration>) {
        transcribing::scalar(scribe, value, range);
    } else if constexpr (std::is_same_v<Plain, Vec2>) {
        transcribing::named(scribe, "x", value.x, range);
        transcribing::named(scribe, "y", value.y, range);
    } else if constexpr (transcribing::is_bitset<Plain>) {
        transcribing::bitset(scribe, value);
    } else if constexpr (transcribing::is_array<Plain>) {
        constexpr std::string_view digits = "0123456789abcdef";
        static_assert(std::tuple_size_v<Plain> <= digits.size());
        for (std::size_t i = 0; i < value.size(); ++i)
            transcribing::named(scribe, digits.substr(i, 1), value[i], range);
    } else if constexpr (is_a<Plain, std::optional>) {
        transcribing::optional(scribe, value, range);
    } else if constexpr (is_a<Plain, std::variant>) {
        transcribing::variant(scribe, value, value);
    } else if constexpr (is_a<Plain, std::vector>) {
        scribe.list(value, range);
    } else if constexpr (is_a<Plain, Shared>) {
        if constexpr (Scribe::reads) {
            transcribe(scribe, value.edit());
        } else {
            transcribe(scribe, *value);
        }
    } else {
        each_field(value, [&](std::string_view name, auto& field, Range own, std::string_view) {
            transcribing::named(scribe, name, field, own);
        });
    }
    scribe.check(value);
}

} // namespace gloam
