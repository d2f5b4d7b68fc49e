#pragma once

#include <functional>
#include <map>
#include <string>

namespace gloam {

// The value picked for each line of a set-up screen, by its key.
using Picks = std::map<std::string, std::string, std::less<>>;

struct Person {
    std::string name;
    Picks picks;
};

} // namespace gloam
