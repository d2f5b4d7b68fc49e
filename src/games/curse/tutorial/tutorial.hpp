#pragma once

#include "match/options.hpp"
#include "match/session.hpp"

namespace gloam::curse {

// A session for one pupil, which has a Tutor. Of the options only her name, her look and the
// autopilot count.
std::unique_ptr<AnySession> open_tutorial(const MatchOptions& options);

} // namespace gloam::curse
