#pragma once

#include "stage/picture.hpp"

#include <map>
#include <string>

namespace gloam {

// Art at one density, loaded when first wanted. It needs no window, so any thread may keep one.
class Album {
public:
    explicit Album(int pixels_a_tile)
        : density_(static_cast<float>(pixels_a_tile) / art_pixels_a_tile) {}

    const Picture& operator[](const std::string& name) {
        const auto found = pictures_.find(name);
        if (found != pictures_.end()) return found->second;
        return pictures_.emplace(name, load_picture(name, density_)).first->second;
    }

private:
    float density_;
    std::map<std::string, Picture> pictures_;
};

} // namespace gloam
