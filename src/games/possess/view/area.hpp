#pragma once

#include "core/fields.hpp"
#include "core/geometry.hpp"

#include <array>

namespace gloam::possess {

enum class Form { circle, cone, line, ring };

constexpr auto names_of(Form /*unused*/) {
    return std::to_array<std::string_view>({"circle", "cone", "line", "ring"});
}

// A piece of ground. The same one is drawn as a warning and then judges the blow.
struct Area {
    Form form = Form::circle;
    Vec2 at{};        // the centre, a cone's tip or a line's start
    float facing = 0; // the middle of a cone or of a ring's arc, or the way along a line
    float reach = 0;  // the radius, to the middle of a ring's band; or a line's length
    float width = 0;  // of a line or a ring's band
    Degrees arc{360}; // of a cone or a ring; what a ring lacks of 360 is its gap

    // How far a point is outside it, and 0 or less inside.
    [[nodiscard]] float distance_to(Vec2 point) const;
    [[nodiscard]] bool touches(Vec2 centre, float radius) const {
        return distance_to(centre) <= radius;
    }

    static void fields(auto& self, auto& field) {
        field("form", self.form);
        field("at", self.at);
        field("facing", self.facing);
        field("reach", self.reach);
        field("width", self.width);
        field("arc", self.arc);
    }
};

} // namespace gloam::possess
