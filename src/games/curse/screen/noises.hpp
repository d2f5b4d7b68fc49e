#pragma once

#include "core/colour.hpp"
#include "games/curse/view/event.hpp"

namespace gloam::curse {

// How one kind of noise is heard, and how its wave is drawn.
struct NoiseLook {
    std::string_view sound; // none for the surface's own
    std::string_view icon;
    Rgb colour{};
};

constexpr NoiseLook look_of(Noise::Kind kind) {
    constexpr Rgb plain = rgb(0xffe8e0);
    constexpr Rgb violent = rgb(0xff8878);
    constexpr Rgb wooden = rgb(0xffd090);
    constexpr Rgb magical = rgb(0x98d8ff);
    using enum Noise::Kind;
    switch (kind) {
    case step: return {"", "step", plain};
    case landing: return {"", "thud", wooden};
    case swing: return {"swing", "swing", plain};
    case hit: return {"hit", "blow", violent};
    case backstab: return {"backstab", "blow", violent};
    case deflect: return {"deflect", "blow", wooden};
    case thud: return {"thud", "thud", violent};
    case death: return {"death", "death", violent};
    case toss: return {"throw", "swing", plain};
    case drink: return {"drink", "drink", magical};
    case door_open: return {"door_open", "door", wooden};
    case door_close: return {"door_close", "door", wooden};
    case books: return {"books", "books", wooden};
    case blast: return {"blast", "blast", violent};
    case splat: return {"splat", "thud", rgb(0xb0f080)};
    case cage: return {"cage", "magic", magical};
    case cage_hit: return {"cage_hit", "blow", magical};
    case cage_break: return {"cage_break", "magic", magical};
    case teleport_out: return {"teleport_out", "magic", magical};
    case teleport_in: return {"teleport_in", "magic", magical};
    case heartbeat: return {"heartbeat", "heart", rgb(0xff5c9c)};
    }
    return {};
}

} // namespace gloam::curse
