#pragma once

// Reads what core/keep.hpp wrote. A missing field stays as it was; an unknown one, a number outside
// its Range and an Id that stands for nothing are Errors.

#include "core/grid.hpp"
#include "core/kept.hpp"
#include "core/random.hpp"
#include "core/transcribe.hpp"

#include <bit>

namespace gloam {

template <class T> void restore(const Kept& in, T& value, Range range = {});

namespace restoring {

inline constexpr int widest_grid = 4096;

template <class T> T scalar(const Kept& in, Range range) {
    if constexpr (std::is_same_v<T, bool>) {
        return in.truth();
    } else if constexpr (std::is_enum_v<T>) {
        return static_cast<T>(in.choice(names_of(T())));
    } else if constexpr (std::is_floating_point_v<T>) {
        // A Range of 0 to 0.1 must hold the float that is nearest to 0.1.
        return static_cast<T>(in.real({static_cast<T>(range.low), static_cast<T>(range.high)}));
    } else {
        using Limits = std::numeric_limits<T>;
        range.low = std::max(range.low, static_cast<double>(Limits::min()));
        range.high = std::min(range.high, static_cast<double>(Limits::max()));
        if constexpr (std::is_signed_v<T>) return static_cast<T>(in.whole(range));
        return static_cast<T>(in.natural(range));
    }
}

template <class Record> void record(const Kept& in, Record& value) {
    for (std::size_t i = 0; i < in.table(); ++i) {
        const Kept member = in.part(i);
        bool is_known = false;
        if constexpr (!std::is_empty_v<Record>) {
            each_field(value, [&](std::string_view name, auto& field, Range own, std::string_view) {
                if (name != member.key()) return;
                restore(member, field, own);
                is_known = true;
            });
        }
        if (!is_known) member.fail("is not a known name");
    }
}

template <class... Kinds> void variant(const Kept& in, std::variant<Kinds...>& value) {
    if (in.table() != 1) in.fail("is not of one kind");
    const Kept kind = in.part(0);
    if (!((kind.key() == Kinds::name) || ...)) kind.fail("is not a known kind");
    ((kind.key() == Kinds::name ? record(kind, value.template emplace<Kinds>()) : void()), ...);
}

template <class T> void pair(const Kept& in, T& first, T& second, Range range) {
    static_cast<void>(in.list(2));
    restore(in.part(0), first, range);
    restore(in.part(1), second, range);
}

template <class T> void grid(const Kept& in, Grid<T>& value, Range range) {
    Cell size{};
    restore(in.member("size"), size, {0, widest_grid});
    const Kept kept_values = in.member("values");
    std::vector<std::pair<T, std::size_t>> values; // each with the memory that it owns
    in.spend(kept_values.list() * sizeof(T));
    values.resize(kept_values.list());
    for (std::size_t i = 0; i < values.size(); ++i) {
        const std::size_t before = in.bytes_left();
        restore(kept_values.part(i), values[i].first, range);
        values[i].second = before - in.bytes_left();
    }
    in.spend(sizeof(T) * size.x * size.y);
    value = Grid<T>(size);
    auto next = value.cells().begin();
    in.member("runs").each_run(value.cells().size(), values.size(),
                               [&](std::size_t length, std::size_t index) {
                                   in.spend(length * values[index].second);
                                   next = std::fill_n(next, length, values[index].first);
                               });
}

template <class T> void holder(const Kept& in, T& value, Range range) {
    if constexpr (is_a<T, std::optional>) {
        value.reset();
        if (!in.is_null()) restore(in, value.emplace(), range);
    } else if constexpr (is_a<T, Shared>) {
        restore(in, value.edit(), range);
    } else if constexpr (is_a<T, std::vector>) {
        in.spend(in.list() * sizeof(typename T::value_type));
        value.clear();
        value.reserve(in.list());
        for (std::size_t i = 0; i < in.list(); ++i) {
            typename T::value_type entry{};
            restore(in.part(i), entry, range);
            value.push_back(std::move(entry));
        }
    } else if constexpr (transcribing::is_array<T>) {
        for (std::size_t i = 0; i < in.list(value.size()); ++i)
            restore(in.part(i), value[i], range);
    } else if constexpr (transcribing::is_bitset<T>) {
        value.reset();
        for (std::size_t i = 0; i < in.list(); ++i) value.set(in.part(i).id({value.size()}));
    } else if constexpr (is_a<T, Grid>) {
        grid(in, value, range);
    } else if constexpr (is_a<T, std::variant>) {
        variant(in, value);
    } else {
        record(in, value);
    }
}

} // namespace restoring

template <class T> void restore(const Kept& in, T& value, Range range) {
    if constexpr (std::is_scalar_v<T>) {
        value = restoring::scalar<T>(in, range);
    } else if constexpr (std::is_same_v<T, std::string>) {
        in.spend(in.text().size());
        value = in.text();
    } else if constexpr (is_a<T, std::chrono::duration>) {
        // Half of what an int holds leaves room to count on.
        constexpr double longest = INT32_MAX / 2.0;
        range = {std::max(range.low, -longest), std::min(range.high, longest)};
        value = T(restoring::scalar<typename T::rep>(in, range));
    } else if constexpr (std::is_same_v<T, Degrees>) {
        restore(in, value.value, range);
    } else if constexpr (std::is_same_v<T, Random>) {
        value = std::bit_cast<Random>(in.natural({}));
    } else if constexpr (is_a<T, Id>) {
        value = T(in.id(in.lexicon().of<T>()));
    } else if constexpr (std::is_same_v<T, Vec2> || std::is_same_v<T, Cell>) {
        restoring::pair(in, value.x, value.y, range);
    } else if constexpr (std::is_same_v<T, Rect>) {
        restoring::pair(in, value.min, value.max, range);
    } else {
        restoring::holder(in, value, range);
    }
}

template <class T> T restored(const Tree& tree, const Lexicon& lexicon) {
    Kept::Context context{&lexicon};
    T value{};
    restore(Kept(tree, context), value);
    return value;
}

} // namespace gloam
