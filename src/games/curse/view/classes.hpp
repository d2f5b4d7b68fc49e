#pragma once

#include "core/colour.hpp"
#include "core/files.hpp"
#include "games/curse/view/steps.hpp"

namespace gloam::curse {

struct Skin {
    std::string title;
    Rgb cloth_light{};
    Rgb cloth{};
    Rgb cloth_dark{};
    Rgb hair{};
    Rgb crystal{};
    Rgb face{};

    static void fields(auto& self, auto& field) {
        field("title", self.title);
        field("cloth_light", self.cloth_light);
        field("cloth", self.cloth);
        field("cloth_dark", self.cloth_dark);
        field("hair", self.hair);
        field("crystal", self.crystal);
        field("face", self.face);
    }
};

// Classes differ only in looks. No rule reads one.
struct WitchClass {
    std::string title;
    std::string motto;
    Rgb colour{};
    Named<Skin> skins;

    static void fields(auto& self, auto& field) {
        field("title", self.title);
        field("motto", self.motto);
        field("colour", self.colour);
        field("skins", self.skins);
    }
};

using Classes = Named<WitchClass>;
using ClassId = Id<WitchClass>;

// The shipped classes, with the player's own skins. A bad file of hers gets a warning.
Classes load_classes(const Path& own_skins = player_folder() / "skins.toml");

struct Look {
    ClassId witch_class;
    Id<Skin> skin;

    auto operator<=>(const Look&) const = default;

    static void fields(auto& self, auto& field) {
        field("witch_class", self.witch_class);
        field("skin", self.skin);
    }
};

} // namespace gloam::curse
