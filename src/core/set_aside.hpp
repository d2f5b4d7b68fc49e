#pragma once

#include "core/files.hpp"

namespace gloam {

// Where a file that can't be read is kept: NAME.damaged, then NAME.damaged-2 and so on.
Path name_for_damaged(const Path& file);

// Moves it there, and gives that name.
Path set_aside(const Path& file);

} // namespace gloam
