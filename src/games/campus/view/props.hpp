#pragma once

// What maps are furnished from: data/campus/surfaces.toml, walls.toml and props.toml.

#include "core/colour.hpp"
#include "core/fields.hpp"
#include "core/geometry.hpp"
#include "core/named.hpp"

namespace gloam::campus {

enum class Footfall : std::uint8_t { hard, soft, wood, metal, grass };

constexpr auto names_of(Footfall /*unused*/) {
    return std::to_array<std::string_view>({"hard", "soft", "wood", "metal", "grass"});
}

// The entry of the same name in ground.toml paints it.
struct Surface {
    Footfall footfall = Footfall::hard;
    bool deep = false; // it stops feet, but not sight

    static void fields(auto& self, auto& field) {
        field("footfall", self.footfall);
        field("deep", self.deep);
    }
};

struct WallStyle {
    bool glass = false; // it stops feet, but not sight

    static void fields(auto& self, auto& field) { field("glass", self.glass); }
};

enum class Height : std::uint8_t {
    flat,  // painted onto the floor
    hung,  // on the face of the wall to its north
    loose, // upright, but in nobody's way
    open,  // it stops feet, and hides nobody
    low,   // waist-high: it hides her while she crouches
    tall   // it always hides her
};

constexpr auto names_of(Height /*unused*/) {
    return std::to_array<std::string_view>({"flat", "hung", "loose", "open", "low", "tall"});
}

enum class Fits : std::uint8_t { nobody, anyone, thin };

constexpr auto names_of(Fits /*unused*/) {
    return std::to_array<std::string_view>({"nobody", "anyone", "thin"});
}

struct PropLight {
    float radius = 0; // in tiles; with none, there is no light
    Rgb colour{};
    float power = 1;
    float height = 0; // of its halo above the middle of the prop's foot, in tiles

    static void fields(auto& self, auto& field) {
        field("radius", self.radius, Range{0, 16});
        field("colour", self.colour);
        field("power", self.power, Range{0, 4});
        field("height", self.height, Range{0, 12});
    }
};

struct PropKind {
    std::string title; // a hiding place's, as in "locker"
    int width = 1;     // of its foot, in whole tiles
    int depth = 1;
    Height height = Height::low;
    Fits fits = Fits::nobody; // who can hide in it
    bool joins = false;       // its art has NAME_1 to NAME_7, to join others west, east and north
    PropLight light;

    static void fields(auto& self, auto& field) {
        field("title", self.title);
        field("width", self.width, Range{1, 24});
        field("depth", self.depth, Range{1, 24});
        field("height", self.height);
        field("fits", self.fits);
        field("joins", self.joins);
        field("light", self.light);
    }
};

struct Furnishings {
    Named<Surface> surfaces;
    Named<WallStyle> walls;
    Named<PropKind> props;
};

const Furnishings& furnishings();

} // namespace gloam::campus
