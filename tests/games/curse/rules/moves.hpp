#pragma once

// Inputs, places and short sequences that many tests of the rules share.

#include "games/curse/support/scene.hpp"
#include "support/matchers.hpp"

namespace gloam::curse {

using testing::AllOf;
using testing::Each;
using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

inline constexpr Input attacking{.attack = true};
inline constexpr Input using_item{.use = true};
inline constexpr Input working_door{.door = true};
inline constexpr Input leaving{.leave = true};
inline constexpr Input crouching{.gait = Gait::crouch};

inline Input going(float way, Gait gait = Gait::walk) {
    return {.move = heading(way), .gait = gait};
}

inline constexpr Vec2 here{10, 10};
inline constexpr Vec2 far_off{10, 28};

inline Vec2 from_here(float distance, float way = east) { return here + heading(way) * distance; }

// Ada stands here and faces east, where Bea is within her reach.
inline const std::vector<Pose> face_to_face{{here, east}, {{11, 10}, west}};
inline const std::vector<Pose> at_her_back{{here, east}, {{11, 10}, east}};

inline std::vector<Pose> with_bystander(std::vector<Pose> witches, Pose bystander = {far_off}) {
    witches.push_back(bystander);
    return witches;
}

// An open field, with a wall from north to south whose west face is at `x`.
inline Sketch field_with_wall(int x) { return overlaid(field(), {x, 0}, field('#', {1, 24})); }

// An open field with a house on it. The middle of its door is at 23, 10.5.
inline Sketch field_with_house() {
    return overlaid(field(), {20, 5},
                    {"HHHHHH", //
                     "H::::H", //
                     "H::::H", //
                     "H::::H", //
                     "H::::H", //
                     "HHDDHH"});
}
inline constexpr Vec2 in_the_house{23, 9.5F};
inline constexpr Vec2 on_the_doorstep{23, 11.5F};

// She swings, and play goes on until the swing is over.
inline void swing(Scene& scene, Seat seat) {
    scene.press(seat, attacking);
    scene.run_until([&] { return !scene[seat].body.is_swinging(); });
}

// As swing, and on until she may attack again.
inline void swing_and_recover(Scene& scene, Seat seat) {
    swing(scene, seat);
    scene.run_until([&] { return scene[seat].cooldown == no_ticks; });
}

// How far she gets in a second of holding an input.
inline float pace_of(Scene& scene, Seat seat, const Input& input) {
    const Vec2 from = scene[seat].body.at;
    scene.hold(seat, input);
    scene.run(1s);
    scene.release(seat);
    return glm::distance(from, scene[seat].body.at);
}

inline auto was_by(Seat seat, Harm::Kind kind) {
    return AllOf(Field(&Death::by, seat),
                 Field(&Death::cause, testing::Optional(Field(&Harm::kind, kind))));
}

inline auto shows(Spectacle::Kind kind) { return testing::Contains(Field(&Spectacle::kind, kind)); }

} // namespace gloam::curse
