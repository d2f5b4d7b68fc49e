#pragma once

#include "core/fields.hpp"

#include <array>

namespace gloam {

enum class Quality { low, medium, high };

constexpr auto names_of(Quality /*any*/) {
    return std::array<std::string_view, 3>{"low", "medium", "high"};
}

struct Volumes {
    float master = 1;
    float music = 1;
    float effects = 1;

    bool operator==(const Volumes&) const = default;
    static void fields(auto& self, auto& field) {
        field("master", self.master, Range{0, 1}, "the volume of everything");
        field("music", self.music, Range{0, 1}, "the volume of music");
        field("effects", self.effects, Range{0, 1}, "the volume of all but music");
    }
};

struct Display {
    bool fullscreen = false;
    bool vsync = true;
    float interface_size = 1;
    float brightness = 1;
    bool shake = true;
    bool flashes = true;
    Quality quality = Quality::high;

    bool operator==(const Display&) const = default;
    static void fields(auto& self, auto& field) {
        field("fullscreen", self.fullscreen, Range{}, "whether the game fills the display");
        field("vsync", self.vsync, Range{}, "whether frames wait for the display");
        field("interface_size", self.interface_size, Range{0.75, 1.5},
              "the size of meters, slots and notices in a match");
        field("brightness", self.brightness, Range{0.5, 2}, "how light the unlit land is");
        field("shake", self.shake, Range{}, "whether blows shake the picture");
        field("flashes", self.flashes, Range{}, "whether light may flash and flicker");
        field("quality", self.quality, Range{}, "lower is faster on a slow machine");
    }
};

// How a player likes her games to look and sound. None of it changes what she may know.
struct Preferences {
    Volumes volume;
    Display display;

    bool operator==(const Preferences&) const = default;
};

} // namespace gloam
