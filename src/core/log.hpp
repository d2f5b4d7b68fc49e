#pragma once

#include <string_view>

namespace gloam {

// Tells of something that the program can carry on without, on standard error.
void warn(std::string_view message);

// A line of a server's log, with the time, on standard error.
void log_line(std::string_view message);

} // namespace gloam
