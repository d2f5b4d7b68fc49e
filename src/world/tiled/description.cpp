#include "world/tiled/description.hpp"

#include "core/error.hpp"
#include "core/log.hpp"
#include "core/names.hpp"

#include <set>

namespace gloam::tiled {
namespace {

// The part of its box that a tile object stands on, from 0,0 at the top left to 1,1.
Vec2 anchor_of(std::string_view alignment) {
    if (alignment.empty() || alignment == "unspecified") return {0, 1};
    Vec2 anchor{0.5F, 0.5F};
    if (alignment.ends_with("left")) anchor.x = 0;
    if (alignment.ends_with("right")) anchor.x = 1;
    if (alignment.starts_with("top")) anchor.y = 0;
    if (alignment.starts_with("bottom")) anchor.y = 1;
    return anchor;
}

// From the object's own place, before turning.
Rect box_of(const Object& object, const Description& map) {
    if (object.gid == 0) return {{0, 0}, object.size};
    const Tileset* const tileset = map.tileset_of(object.gid);
    if (tileset == nullptr) return Rect::at(-anchor_of("") * object.size, object.size);
    const Vec2 natural = glm::max(tileset->size_of(object.gid), 1.0F);
    const Vec2 size = object.size == Vec2(0) ? natural : object.size;
    return Rect::at((tileset->offset / natural - anchor_of(tileset->alignment)) * size, size);
}

Vec2 on_the_map(Vec2 point, const Object& object) {
    return object.at + rotated(point, heading(object.rotation.radians()));
}

} // namespace

const Tile* Tileset::tile(Gid gid) const {
    const auto found = tiles.find((gid & id_bits) - first);
    return found == tiles.end() ? nullptr : &found->second;
}

Vec2 Tileset::size_of(Gid gid) const {
    const Tile* const own = tile(gid);
    return own != nullptr && own->size != Vec2(0) ? own->size : tile_size;
}

const Tileset* Description::tileset_of(Gid gid) const {
    const auto after = tilesets.upper_bound(gid & id_bits);
    return after == tilesets.begin() ? nullptr : &std::prev(after)->second;
}

const Tile* Description::tile(Gid gid) const {
    const Tileset* const tileset = tileset_of(gid);
    return tileset == nullptr ? nullptr : tileset->tile(gid);
}

std::array<Vec2, 4> corners_of(const Object& object, const Description& map) {
    const auto [min, max] = box_of(object, map);
    std::array corners{min, Vec2(max.x, min.y), max, Vec2(min.x, max.y)};
    for (Vec2& corner : corners) corner = on_the_map(corner, object);
    return corners;
}

std::vector<Vec2> points_of(const Object& object, const Description& map) {
    if (object.shape == ObjectShape::point) return {object.at};
    if (object.shape != ObjectShape::polygon && object.shape != ObjectShape::polyline) {
        const auto corners = corners_of(object, map);
        return {corners.begin(), corners.end()};
    }
    std::vector<Vec2> points = object.points;
    for (Vec2& point : points) point = on_the_map(point, object);
    return points;
}

std::vector<Path> report_missing_images(const Description& map) {
    std::set<std::string_view> images;
    for (const auto& [first, tileset] : map.tilesets) {
        images.insert(tileset.image.path);
        for (const auto& [id, tile] : tileset.tiles) images.insert(tile.image.path);
    }
    for (const Layer& layer : map.layers) images.insert(layer.image.path);

    constexpr std::size_t most_named = 100;
    std::vector<Path> missing;
    for (const std::string_view image : images) {
        std::error_code unreadable;
        if (image.empty() || std::filesystem::is_regular_file(image, unreadable)) continue;
        if (missing.size() == most_named) {
            warn_once(fmt::format("{}: more images are missing", map.source));
            break;
        }
        warn_once(fmt::format("{}: the image {} is missing; put it back, or locate it in Tiled",
                              map.source, shown_path(missing.emplace_back(image))));
    }
    return missing;
}

std::string shown_path(const Path& path) {
    constexpr std::size_t longest = 1000;
    return cleaned(path.string(), longest);
}

} // namespace gloam::tiled
