#pragma once

#include <functional>
#include <string_view>

namespace gloam {

// Runs a program's body, and gives its exit status: 2 for wrong usage and 1 for any other failure,
// each with one message on standard error.
int run_program(std::string_view name, const std::function<void()>& body);

// From now on, SIGINT and SIGTERM only make `stop_was_asked` true.
void catch_stop_signals();
bool stop_was_asked();

} // namespace gloam
