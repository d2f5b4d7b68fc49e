#include "stage/ground_look.hpp"

#include "core/decode.hpp"

namespace gloam {

std::vector<GroundLook> looks_of(const std::vector<std::string>& surfaces, const Path& file) {
    const auto all = load_toml<Named<GroundLook>>(data_path(file));
    std::vector<GroundLook> looks;
    looks.reserve(surfaces.size());
    for (const std::string& surface : surfaces) {
        looks.push_back(all[all.find(surface).value_or(Id<GroundLook>())]);
    }
    return looks;
}

} // namespace gloam
