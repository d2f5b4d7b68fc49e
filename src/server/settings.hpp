#pragma once

#include "net/server.hpp"

namespace gloam {

// The options that the flags give, over those of any --config file; or the text that answers
// --help or --version.
std::variant<ServerOptions, std::string>
read_server_settings(const std::vector<std::string>& arguments);

} // namespace gloam
