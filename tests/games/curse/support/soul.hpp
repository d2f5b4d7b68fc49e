#pragma once

#include "games/curse/support/scene.hpp"

namespace gloam::curse {

// A setting under Soul Energy, with the design's numbers unless `more` rules change them.
inline Setting under_soul(Setting setting = {}, const std::string& more = "") {
    setting.rules = "soul.enabled = true\n" + more + "\n" + setting.rules;
    return setting;
}

// For tests that outlast the usual curse.
inline const std::string patient_curse = "curse = { first_time = 600, last_time = 600 }";

} // namespace gloam::curse
