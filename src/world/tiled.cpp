#include "world/tiled.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

#include <pugixml.hpp>

#include <algorithm>
#include <sstream>

namespace gloam {
namespace {

constexpr TileId mirrored_bit = 0x80000000U;
constexpr TileId id_bits = 0x0fffffffU;
constexpr int deepest_group = 32;
constexpr std::size_t most_cells = std::size_t{16} * largest_map_side * largest_map_side;

class XmlFile {
public:
    XmlFile(Path source, std::string text, const char* root_name)
        : path_(std::move(source)), text_(std::move(text)) {
        const auto result = document_.load_buffer(text_.data(), text_.size(), pugi::parse_default,
                                                  pugi::encoding_utf8);
        root_ = document_.child(root_name);
        if (!result) fail_at(result.offset, lower_case(result.description()) + mend);
        if (!root_) fail_at(0, fmt::format("this is no Tiled {}{}", root_name, mend));
    }

    [[nodiscard]] pugi::xml_node root() const { return root_; }
    [[nodiscard]] std::string rewritten() const {
        std::ostringstream out;
        document_.save(out, "", pugi::format_raw);
        return std::move(out).str();
    }
    [[nodiscard]] Path beside(std::string_view relative) const {
        return path_.parent_path() / replaced(relative, "\\", "/");
    }

    [[nodiscard]] float number(pugi::xml_node node, const char* name) const {
        constexpr float largest = 1e7F;
        const auto value = parse_number<float>(trimmed(node.attribute(name).as_string("0")));
        if (!value || !(std::abs(*value) < largest)) {
            fail(node, fmt::format("{} must be a number under {}", name, largest));
        }
        return *value;
    }
    [[nodiscard]] TileId tile_id(pugi::xml_node node, const char* name) const {
        const auto id = parse_number<TileId>(trimmed(node.attribute(name).as_string("0")));
        if (!id) fail(node, fmt::format("{} must be a whole number", name));
        return *id;
    }
    [[nodiscard]] Vec2 pair(pugi::xml_node node, const char* x, const char* y) const {
        return {number(node, x), number(node, y)};
    }

    [[noreturn]] void fail(pugi::xml_node node, std::string_view problem) const {
        fail_at(node.offset_debug(), problem);
    }

private:
    static constexpr const char* mend = "; save it again from Tiled, as XML";

    [[noreturn]] void fail_at(std::ptrdiff_t offset, std::string_view problem) const {
        const auto before = std::string_view(text_).substr(0, std::max<std::ptrdiff_t>(offset, 0));
        throw Error("{}:{}: {}", path_.string(), 1 + std::ranges::count(before, '\n'), problem);
    }

    Path path_;
    std::string text_;
    pugi::xml_document document_;
    pugi::xml_node root_;
};

// Tiled 1.9 alone wrote `class` where the others write `type`.
Labels labels_of(pugi::xml_node node, Labels inherited = {}) {
    for (const char* name : {"type", "class"}) {
        const std::string_view type = node.attribute(name).as_string();
        if (!type.empty()) inherited.type = lower_case(trimmed(type));
    }
    for (const auto property : node.child("properties").children("property")) {
        inherited.properties[lower_case(property.attribute("name").as_string())] =
            property.attribute("value").as_string(property.text().as_string());
    }
    return inherited;
}

// The box round a rectangle that is turned about its top left corner.
Rect turned_box(Vec2 corner, Vec2 size, Degrees turn) {
    const Vec2 way = heading(turn.radians());
    const Vec2 top = way * size.x;
    const Vec2 side = right_of(way) * size.y;
    return Rect::at(corner + glm::min(top, 0.0F) + glm::min(side, 0.0F),
                    glm::abs(top) + glm::abs(side));
}

class TmxReader {
public:
    TmxReader(const Path& source, std::string text, bool is_file)
        : xml_(source, std::move(text), "map"), is_file_(is_file) {
        map_.source = source.string();
    }

    TiledMap read() && {
        read_header(xml_.root());
        for (const auto tileset : xml_.root().children("tileset")) read_tileset(tileset);
        read_group(xml_.root(), {0, 0}, 0);
        map_.text = xml_.rewritten();
        return std::move(map_);
    }

private:
    void read_header(pugi::xml_node root) {
        const std::string_view orientation = root.attribute("orientation").as_string("orthogonal");
        if (!same_name(orientation, "orthogonal")) {
            xml_.fail(root, fmt::format("the map is {}; only orthogonal maps can be played",
                                        in_quotes(orientation)));
        }
        if (root.attribute("infinite").as_bool()) {
            xml_.fail(root, "the map is infinite; untick Infinite in Tiled's map properties");
        }
        map_.size = xml_.pair(root, "width", "height");
        if (map_.size != glm::clamp(map_.size, 1, largest_map_side)) {
            xml_.fail(root, fmt::format("the map is {} by {} tiles; each side must be 1 to {}",
                                        map_.size.x, map_.size.y, largest_map_side));
        }
        tile_pixels_ = xml_.pair(root, "tilewidth", "tileheight");
        if (tile_pixels_.x < 1 || tile_pixels_.y < 1) xml_.fail(root, "the tiles have no size");
        map_.labels = labels_of(root);
    }

    void read_tileset(pugi::xml_node node) {
        const TileId first = xml_.tile_id(node, "firstgid");
        std::optional<XmlFile> external;
        if (const auto source = node.attribute("source")) {
            if (!is_file_) xml_.fail(node, "the map refers to a file");
            const Path path = xml_.beside(source.as_string());
            external.emplace(path, read_text(path), "tileset");
        }
        const XmlFile& file = external ? *external : xml_;
        // The tiles' labels are moved into the map's own text, and their pictures left out of it.
        for (auto tile : (external ? external->root() : node).children("tile")) {
            map_.tiles[first + file.tile_id(tile, "id")] = labels_of(tile);
            tile.remove_child("image");
            if (external) node.append_copy(tile);
        }
        node.remove_attribute("source");
        node.remove_child("image");
    }

    void read_group(pugi::xml_node group, Vec2 offset, int depth) {
        if (depth > deepest_group) {
            xml_.fail(group, fmt::format("groups are nested over {} deep", deepest_group));
        }
        for (const auto node : group.children()) {
            const std::string_view kind = node.name();
            const Vec2 shifted = offset + xml_.pair(node, "offsetx", "offsety");
            if (kind == "layer") read_tiles(node);
            if (kind == "group") read_group(node, shifted, depth + 1);
            if (kind != "objectgroup") continue;
            for (const auto object : node.children("object")) read_object(object, shifted);
        }
    }

    void read_tiles(pugi::xml_node node) {
        const auto data = node.child("data");
        if (!same_name(data.attribute("encoding").as_string(), "csv")) {
            xml_.fail(node, "the layer isn't CSV; set Tile Layer Format in Tiled's map properties");
        }
        TileLayer layer{node.attribute("name").as_string(), Grid<TileId>(map_.size)};
        const auto tiles = layer.tiles.cells();
        if ((map_.layers.size() + 1) * tiles.size() > most_cells) {
            xml_.fail(node, fmt::format("the layers hold over {} cells in all", most_cells));
        }
        const std::string_view text = data.text().as_string();
        const auto count = static_cast<std::size_t>(std::ranges::count(text, ',')) + 1;
        if (count != tiles.size()) {
            xml_.fail(data, fmt::format("the layer has {} tiles, not {}", count, tiles.size()));
        }
        std::ranges::transform(split(text, ','), tiles.begin(), [&](std::string_view number) {
            const auto tile = parse_number<TileId>(trimmed(number));
            if (!tile) xml_.fail(data, fmt::format("{} is no tile", in_quotes(trimmed(number))));
            return *tile & id_bits;
        });
        map_.layers.push_back(std::move(layer));
    }

    void read_object(pugi::xml_node node, Vec2 offset) {
        if (!node.attribute("template").empty()) {
            xml_.fail(node, "the object uses a template; detach it in Tiled");
        }
        const TileId gid = xml_.tile_id(node, "gid");
        const Vec2 at = xml_.pair(node, "x", "y") + offset;
        const Vec2 size = xml_.pair(node, "width", "height");
        // A tile object turns about its anchor, and so stays where it is.
        const Rect box = turned_box(at, size, {gid == 0 ? xml_.number(node, "rotation") : 0});
        const auto tile = map_.tiles.find(gid & id_bits);
        map_.objects.push_back({
            .id = node.attribute("id").as_int(),
            .name = node.attribute("name").as_string(),
            .labels = labels_of(node, tile == map_.tiles.end() ? Labels{} : tile->second),
            .at = box.min / tile_pixels_,
            .size = box.size() / tile_pixels_,
            .mirrored = (gid & mirrored_bit) != 0,
        });
    }

    XmlFile xml_;
    bool is_file_;
    Vec2 tile_pixels_{};
    TiledMap map_;
};

} // namespace

std::string_view Labels::property(std::string_view name) const {
    const auto found = properties.find(name);
    return found == properties.end() ? std::string_view() : trimmed(found->second);
}

TiledMap read_tiled_map(const Path& file) { return TmxReader(file, read_text(file), true).read(); }

TiledMap parse_tiled_map(std::string text, std::string_view source) {
    return TmxReader(source, std::move(text), false).read();
}

} // namespace gloam
