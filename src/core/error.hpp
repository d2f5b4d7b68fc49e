#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace gloam {

// A failure that a player can mend. Its message is the whole report: cause, place and mend.
class Error : public std::runtime_error {
public:
    template <class... Args>
    explicit Error(fmt::format_string<Args...> format, Args&&... args)
        : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

// The command line itself is wrong.
class UsageError : public Error {
public:
    using Error::Error;
};

} // namespace gloam
