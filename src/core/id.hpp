#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>

namespace gloam {

// An index that can't be mistaken for an index of another kind of thing.
template <class Tag> class Id {
public:
    constexpr Id() = default;
    constexpr explicit Id(std::size_t index) : index_(static_cast<std::uint16_t>(index)) {}

    constexpr operator std::size_t() const { return index_; }
    constexpr auto operator<=>(const Id&) const = default;

private:
    std::uint16_t index_ = 0;
};

// A place in a match, filled by a person or a bot. Seats count from 0.
using Seat = Id<struct SeatTag>;

} // namespace gloam
