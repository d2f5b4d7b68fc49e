#pragma once

#include "core/files.hpp"
#include "platform/image.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

namespace gloam {

// If GLOAM_FRAMES names a folder, the frame is saved there under the running test's name.
inline Image kept_for_viewing(Image frame) {
    if (const char* const folder = std::getenv("GLOAM_FRAMES")) {
        std::string test = testing::UnitTest::GetInstance()->current_test_info()->name();
        std::ranges::replace(test, '/', '-');
        save_png(frame,
                 Path(folder) / fmt::format("{}-{}.png", test, names_in(folder, ".png").size()));
    }
    return frame;
}

} // namespace gloam
