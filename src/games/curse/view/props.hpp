#pragma once

// The kinds of thing that a map may place. data/curse/props.toml explains each field.

#include "core/colour.hpp"
#include "core/fields.hpp"
#include "core/geometry.hpp"

#include <array>

namespace gloam::curse {

enum class Blocks { nothing, walking, everything };

constexpr auto names_of(Blocks /*unused*/) {
    return std::to_array<std::string_view>({"nothing", "walking", "everything"});
}

struct PropLight {
    float radius = 1;
    Rgb colour{};
    bool reveals = false;
    float height = 0;
    float shift = 0;
    float flame = 0;

    static void fields(auto& self, auto& field) {
        field("radius", self.radius, Range{0.5, 12});
        field("colour", self.colour);
        field("reveals", self.reveals);
        field("height", self.height, Range{0, 6});
        field("shift", self.shift, Range{-3, 3});
        field("flame", self.flame, Range{0, 3});
    }
};

struct PropKind {
    Vec2 size{0.5F, 0.5F};
    bool round = false;
    Blocks blocks = Blocks::nothing;
    bool hides = false;
    bool topples = false;
    bool flat = false;
    bool sways = false;
    std::optional<PropLight> light;

    static void fields(auto& self, auto& field) {
        field("size", self.size, Range{0.1, 8});
        field("round", self.round);
        field("blocks", self.blocks);
        field("hides", self.hides);
        field("topples", self.topples);
        field("flat", self.flat);
        field("sways", self.sways);
        field("light", self.light);
    }
};

} // namespace gloam::curse
