#pragma once

#include "platform/image.hpp"
#include "world/tiled/description.hpp"

#include <unordered_map>

namespace gloam {

// A map's tiles and image layers, cut out and shrunk to the scale of its picture as they are
// needed. What can't be had is one pixel of a colour of its own.
class TileImages {
public:
    struct Cutting {
        Image image;
        Vec2 size{}; // in the map's pixels
    };

    TileImages(const tiled::Description& map, double scale) : map_(map), scale_(scale) {}

    const Cutting& tile(tiled::Gid gid);
    Cutting whole(const tiled::ImageFile& file);

    // Pixels visited so far.
    [[nodiscard]] std::size_t work() const { return work_; }

private:
    Cutting cut_out(TileId id);
    Cutting part_of(const Image& image, Cell corner, Cell size);
    const Image* load(const tiled::ImageFile& file);

    const tiled::Description& map_;
    double scale_;
    std::size_t pixels_held_ = 0;
    std::size_t work_ = 0;
    std::map<std::pair<std::string, std::uint32_t>, std::optional<Image>>
        files_; // and clear colour
    std::unordered_map<TileId, Cutting> tiles_;
};

} // namespace gloam
