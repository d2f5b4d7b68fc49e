#include "core/set_aside.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

namespace gloam {

Path name_for_damaged(const Path& file) {
    const std::string first = file.string() + ".damaged";
    Path name = first;
    std::error_code unreadable;
    for (int number = 2; std::filesystem::exists(name, unreadable); ++number)
        name = fmt::format("{}-{}", first, number);
    return name;
}

Path set_aside(const Path& file) {
    Path name = name_for_damaged(file);
    std::error_code failure;
    std::filesystem::rename(file, name, failure);
    if (failure) throw Error("cannot move {}: {}", file.string(), lower_case(failure.message()));
    return name;
}

} // namespace gloam
