#pragma once

// The Inputs that take a scripted witch somewhere.

#include "games/curse/view/body.hpp"

namespace gloam::curse::tutorial {

Input look_at(const Body& body, Vec2 place);

// Round all in the way but doors. She faces where she goes, and stands once she is there.
Input go_to(const Setup& setup, const Body& body, Vec2 goal, Gait gait = Gait::walk);
bool has_reached(const Body& body, Vec2 goal);

} // namespace gloam::curse::tutorial
