#pragma once

// What her Soul Energy does to a witch. It is kept as her `health`, and every mark is a part of her
// own limit, so that the curse moves none of them. Under other rules, none of this has any effect.

#include "games/curse/view/view.hpp"

namespace gloam::curse {

// The lowest mark that she has fallen below.
enum class Ebb { none, dim, haunted, spent };

bool is_below(float mark, const Self& witch, const Rules& rules);
Ebb ebb_of(const Self& witch, const Rules& rules);

bool is_too_spent_to_run(const Self& witch, const Rules& rules);

// Her cone narrows at the dim mark, and further as her energy goes.
Degrees cone_of(const Self& witch, const Rules& rules);

// Counts a tick of moving. One timer serves every gait, and only a drain restarts it.
void drain_soul(Self& witch, const Rules& rules);

} // namespace gloam::curse
