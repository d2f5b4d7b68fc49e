#pragma once

#include <string_view>

namespace gloam {

// Tells of something that the program can carry on without, on standard error.
void warn(std::string_view message);

// The same, unless it has been said already: for a file that is read again and again.
void warn_once(std::string_view message);

// A line of a server's log, with the time, on standard error.
void log_line(std::string_view message);

} // namespace gloam
