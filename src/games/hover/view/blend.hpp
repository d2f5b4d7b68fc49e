#pragma once

#include "games/hover/view/view.hpp"

namespace gloam::hover {

// The View at a time, in ticks, between two. A little past the later, craft carry on as they were.
View blended(const View& earlier, const View& later, float time);

} // namespace gloam::hover
