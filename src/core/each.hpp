#pragma once

#include "core/fields.hpp"

#include <array>

namespace gloam {

// A value for each member of an enum. Files give them by name.
template <class Enum, class T> struct Each {
    std::array<T, names_of(Enum{}).size()> values{};
    Range range{}; // of each value

    T& operator[](Enum key) { return values[static_cast<std::size_t>(key)]; }
    const T& operator[](Enum key) const { return values[static_cast<std::size_t>(key)]; }

    static void fields(auto& self, auto& field) {
        constexpr auto names = names_of(Enum{});
        for (std::size_t i = 0; i < names.size(); ++i) field(names[i], self.values[i], self.range);
    }
};

// All the members of an enum, in order.
template <class Enum> constexpr auto every() {
    std::array<Enum, names_of(Enum{}).size()> members{};
    for (std::size_t i = 0; i < members.size(); ++i) members[i] = static_cast<Enum>(i);
    return members;
}

} // namespace gloam
