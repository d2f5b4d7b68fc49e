#pragma once

#include "match/options.hpp"
#include "match/session.hpp"

#include <memory>

namespace gloam::squad {

// The teaching scenario: a small drawn ship, and the lessons of data/squad/drill.toml.
std::unique_ptr<AnySession> open_drill(const MatchOptions& options);

} // namespace gloam::squad
