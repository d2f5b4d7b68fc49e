#pragma once

#include "games/curse/view/view.hpp"

namespace gloam::curse {

// The View at `time`, between two of one viewer or a little past the later. It is the earlier one
// with all that moves carried toward the later, and with velocities, which neither was sent with.
View blended(const View& earlier, const View& later, float time);

} // namespace gloam::curse
