#pragma once

#include "world/tiled/description.hpp"
#include "world/tiled/document.hpp"

namespace gloam::tiled {

// The only way from a map to other files. A map that came as text is given none.
class Sources {
public:
    enum class Reach { files, nothing };

    Sources(Allowance& allowance, Reach reach) : allowance_(allowance), reach_(reach) {}

    [[nodiscard]] Allowance& allowance() const { return allowance_; }
    [[nodiscard]] const std::vector<Path>& files() const { return files_; }

    Document open(const Path& file, const char* kind);

    // The tileset or template that an attribute names, which must be there and be a plain file.
    [[nodiscard]] Path find(const Document& from, Node node, const char* name) const;

    // What an <image> says. The file isn't opened.
    [[nodiscard]] ImageFile image(const Document& from, Node node) const;

    // Tiled's own tiles for automapping are in no file.
    [[nodiscard]] bool is_built_into_tiled(std::string_view source) const;

private:
    Allowance& allowance_;
    Reach reach_;
    std::vector<Path> files_;
};

} // namespace gloam::tiled
