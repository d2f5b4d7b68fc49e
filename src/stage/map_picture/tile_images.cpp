#include "stage/map_picture/tile_images.hpp"

#include "core/error.hpp"
#include "core/log.hpp"
#include "platform/any_image.hpp"
#include "stage/map_picture/plotter.hpp"

#include <bit>

namespace gloam {
namespace {

constexpr std::size_t most_pixels_held = 128 * mebibyte; // two images of 8192 by 8192
constexpr std::size_t pixels_a_cutting = 32;             // what keeping one costs besides

// Neighbouring tiles get far-apart hues.
Image placeholder(TileId id, float alpha) {
    const float hue = static_cast<float>(id % 1000) * full_turn / std::numbers::phi_v<float>;
    const auto channel = [hue](float third) {
        return 0.55F + 0.25F * std::cos(hue + third * full_turn / 3);
    };
    return Image({1, 1}, to_pixel({channel(0), channel(1), channel(2), alpha}));
}

} // namespace

const TileImages::Cutting& TileImages::tile(tiled::Gid gid) {
    const TileId id = gid & tiled::id_bits;
    const auto known = tiles_.find(id);
    if (known != tiles_.end()) return known->second;
    const Cutting& cutting = tiles_.emplace(id, cut_out(id)).first->second;
    pixels_held_ += pixels_a_cutting + cutting.image.cells().size();
    if (pixels_held_ > 2 * most_pixels_held)
        throw Error("{}: the map has too many different tiles to draw; use fewer", map_.source);
    return cutting;
}

TileImages::Cutting TileImages::whole(const tiled::ImageFile& file) {
    constexpr float see_through = 0.25F; // it may lie over the whole map
    const Image* const image = load(file);
    if (image == nullptr) return {placeholder(0, see_through), file.size};
    return part_of(*image, {0, 0}, image->size());
}

TileImages::Cutting TileImages::cut_out(TileId id) {
    const tiled::Tileset* const tileset = map_.tileset_of(id);
    const Vec2 stated = tileset != nullptr ? tileset->size_of(id) : Vec2(0);
    const bool has_size = stated.x >= 1 && stated.y >= 1;
    Cutting missing{placeholder(id, 1), has_size ? stated : map_.tile_size};
    if (tileset == nullptr) return missing;

    if (const tiled::Tile* const own = tileset->tile(id);
        own != nullptr && !own->image.path.empty()) {
        const Image* const image = load(own->image);
        if (image == nullptr) return missing;
        // The image may have been redrawn at another size since the tileset was saved.
        const bool is_whole = own->size == own->image.size && own->corner == Vec2(0);
        const Cell corner = image->clamped(own->corner);
        const Cell rest = image->size() - corner;
        return part_of(*image, corner, is_whole ? rest : glm::clamp(Cell(stated), Cell(1), rest));
    }
    const Image* const sheet = load(tileset->image);
    if (sheet == nullptr || !has_size) return missing;
    const Cell size = stated;
    const int margin = std::max(static_cast<int>(tileset->margin), 0);
    const int spacing = std::max(static_cast<int>(tileset->spacing), 0);
    const Cell places = glm::max((sheet->size() - margin + spacing) / (size + spacing), 0);
    const auto index = static_cast<int>(id - tileset->first);
    if (index >= places.x * places.y) return missing;
    const Cell place(index % places.x, index / places.x);
    return part_of(*sheet, margin + place * (size + spacing), size);
}

TileImages::Cutting TileImages::part_of(const Image& image, Cell corner, Cell size) {
    work_ += std::size_t{4} * size.x * size.y;
    const Cell small(glm::ceil(glm::dvec2(size) * scale_));
    return {shrunk(image, corner, size, glm::clamp(small, Cell(1), size)), size};
}

const Image* TileImages::load(const tiled::ImageFile& file) {
    const Pixel clear = file.clear_colour ? to_pixel(opaque(*file.clear_colour)) : Pixel{};
    const auto [entry, is_new] =
        files_.try_emplace({file.path, std::bit_cast<std::uint32_t>(clear)});
    std::optional<Image>& image = entry->second;
    std::error_code unreadable; // those that are missing have been warned of
    if (is_new && std::filesystem::is_regular_file(file.path, unreadable)) {
        try {
            const std::size_t room = most_pixels_held - std::min(pixels_held_, most_pixels_held);
            image = decode_image(read_bytes(file.path), room);
            pixels_held_ += image->cells().size();
            std::ranges::replace(image->cells(), clear, Pixel{});
        } catch (const Error& error) {
            warn_once(fmt::format("{}: cannot draw the image {}: {}", map_.source,
                                  tiled::shown_path(file.path), tiled::shown_path(error.what())));
        }
    }
    return image && !image->cells().empty() ? &*image : nullptr;
}

} // namespace gloam
