#pragma once

#include "core/error.hpp"
#include "core/geometry.hpp"

#include <gmock/gmock.h>

#include <ostream>
#include <string>

namespace glm {

inline void PrintTo(const vec2& v, std::ostream* out) { *out << v.x << ',' << v.y; }
inline void PrintTo(const ivec2& v, std::ostream* out) { *out << v.x << ',' << v.y; }

} // namespace glm

namespace gloam {

// The message of the Error that an action throws. It is empty if none is thrown.
std::string refusal_of(const auto& action) {
    try {
        static_cast<void>(action());
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

// Matches text that holds every one of these.
auto mentions(const auto&... parts) { return testing::AllOf(testing::HasSubstr(parts)...); }

// Matches a point within `margin` of a place.
inline testing::Matcher<Vec2> is_at(Vec2 place, float margin = 0.01F) {
    const auto distance = [place](Vec2 point) { return glm::distance(point, place); };
    return testing::ResultOf(fmt::format("distance from {},{}", place.x, place.y), distance,
                             testing::Le(margin));
}

} // namespace gloam
