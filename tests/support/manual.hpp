#pragma once

#include "core/files.hpp"

namespace gloam {

// The first TOML example under a heading of a page in docs/, so that the manual itself is tested.
inline std::string example_in(std::string_view page, const std::string& heading) {
    constexpr std::string_view opening = "```toml\n";
    const std::string text = read_text(Path(GLOAM_SAMPLES) / "../../docs" / page);
    const std::string section = text.substr(text.find("## " + heading));
    const std::string rest = section.substr(section.find(opening)).substr(opening.size());
    return rest.substr(0, rest.find("```"));
}

} // namespace gloam
