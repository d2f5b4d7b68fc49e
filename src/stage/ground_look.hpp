#pragma once

#include "core/colour.hpp"
#include "core/fields.hpp"
#include "core/files.hpp"
#include "core/grid.hpp"

#include <array>

namespace gloam {

// Small things strewn over a surface.
struct Scatter {
    std::vector<std::string> sprites;
    float density = 1;       // tries for each tile
    float patchiness = 0;    // from 0, everywhere, to 1, in rare clumps
    bool at_borders = false; // only where the surface meets another
    std::vector<Rgb> tints{white};

    static void fields(auto& self, auto& field) {
        field("sprites", self.sprites);
        field("density", self.density, Range{0, 40});
        field("patchiness", self.patchiness, Range{0, 1});
        field("at_borders", self.at_borders);
        field("tints", self.tints);
    }
};

enum class Border { ragged, square, bank };

constexpr auto names_of(Border /*unused*/) {
    return std::to_array<std::string_view>({"ragged", "square", "bank"});
}

// How one surface is painted.
struct GroundLook {
    std::string texture;
    Rgb shade = white; // the texture is multiplied by colours between these two, in wide patches
    Rgb shine = white;
    int level = 0; // a higher surface shades the edge of a lower one
    Border border = Border::ragged;
    Rgb shallows{};  // added near a bank
    float gloss = 0; // how well it mirrors lights, in a game that shows that
    std::vector<Scatter> scatter;

    static void fields(auto& self, auto& field) {
        field("texture", self.texture);
        field("shade", self.shade);
        field("shine", self.shine);
        field("level", self.level);
        field("border", self.border);
        field("shallows", self.shallows);
        field("gloss", self.gloss, Range{0, 1});
        field("scatter", self.scatter);
    }
};

// Art that is painted into the ground, or whose shadow is.
struct Decal {
    std::string art;
    Vec2 at{};
    bool mirrored = false;
    bool as_shadow = false;
};

struct GroundPlan {
    std::vector<GroundLook> looks;
    Grid<std::uint16_t> tiles; // indices of looks
    std::vector<Decal> decals;
};

// The looks in a data file, in the order of those surfaces. One that a rules file has added is
// painted like the first that has a look.
std::vector<GroundLook> looks_of(const std::vector<std::string>& surfaces, const Path& file);

// `ground` holds each tile's index among the looks.
template <class Surface>
GroundPlan plan_ground(std::vector<GroundLook> looks, const Grid<Surface>& ground,
                       std::vector<Decal> decals) {
    GroundPlan plan{std::move(looks), Grid<std::uint16_t>(ground.size()), std::move(decals)};
    ground.each([&](Cell tile) { plan.tiles[tile] = static_cast<std::uint16_t>(ground[tile]); });
    return plan;
}

} // namespace gloam
