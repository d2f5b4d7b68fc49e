#pragma once

#include "core/geometry.hpp"
#include "core/time.hpp"
#include "games/hover/view/steps.hpp"

#include <array>

namespace gloam::hover {

// As the craft faces, clockwise.
enum class Way { ahead, right, back, left };

constexpr auto names_of(Way /*unused*/) {
    return std::to_array<std::string_view>({"ahead", "right", "back", "left"});
}

// What one player asks for in one tick. Each press is true for a single tick.
struct Input {
    Vec2 push{};        // x is ahead and y to the craft's right; at most 1 long
    float turn = 0;     // from -1 to 1, clockwise
    bool flame = false; // held
    bool rocket = false;
    bool spikes = false;
    std::optional<Way> dash{};
    bool leave = false; // when the last people all leave, the round ends as it stands

    bool operator==(const Input&) const = default;

    static void fields(auto& self, auto& field) {
        field("push", self.push, steps::lever);
        field("turn", self.turn, steps::lever);
        field("flame", self.flame);
        field("rocket", self.rocket);
        field("spikes", self.spikes);
        field("dash", self.dash);
        field("leave", self.leave);
    }
};

// What she goes on asking for, a tick later, if she does nothing new.
inline Input without_presses(const Input& input) {
    return {.push = input.push, .turn = input.turn, .flame = input.flame};
}

// One input that stands for two, so that no press is lost with the earlier.
inline Input with_presses_of(const Input& earlier, Input input) {
    if (!input.dash) input.dash = earlier.dash;
    input.rocket = input.rocket || earlier.rocket;
    input.spikes = input.spikes || earlier.spikes;
    input.leave = input.leave || earlier.leave;
    return input;
}

} // namespace gloam::hover
