#include "world/tiled/writer.hpp"

#include "core/base64.hpp"
#include "core/compress.hpp"
#include "world/tiled/objects.hpp"
#include "world/tiled/syntax.hpp"

#include <fmt/format.h>

#include <cstring>

namespace gloam::tiled {
namespace {

// Past this many in all its layers, a map's CSV could outgrow the limit on files.
constexpr std::size_t most_cells_as_csv = mebibyte;

class TmxWriter {
public:
    TmxWriter(const Description& map, Allowance allowance)
        : map_(map), allowance_(std::move(allowance)) {}

    std::string write() && {
        put(R"(<map orientation="orthogonal")");
        set_pair("width", "height", map_.size);
        set_pair("tilewidth", "tileheight", map_.tile_size);
        if (map_.infinite) set_text("infinite", "1");
        close_tag_with(map_.labels, "class");
        for (const auto& [first, tileset] : map_.tilesets) write_tileset(tileset);
        std::size_t cells = 0;
        for (const Layer& layer : map_.layers) cells += layer.cells.cells().size();
        for (const Layer& layer : map_.layers) {
            if (layer.kind == Layer::Kind::tiles) write_tiles(layer, cells > most_cells_as_csv);
            if (layer.kind == Layer::Kind::objects) write_objects(layer);
        }
        put("</map>\n");
        allowance_.take_markup(cost_of_xml(text_));
        return std::move(text_);
    }

private:
    void put(std::string_view text) {
        allowance_.take_text(text.size());
        text_ += text;
    }

    void set_text(std::string_view name, std::string_view value) {
        if (value.empty()) return;
        put(fmt::format(" {}=\"", name));
        const auto needs_escape = [](unsigned char letter) {
            return letter < ' ' || letter == '"' || letter == '&' || letter == '<' || letter == '>';
        };
        std::size_t length = 0;
        for (const char letter : value) length += needs_escape(letter) ? sizeof("&#00") : 1;
        allowance_.take_text(length);
        for (const char letter : value) {
            if (needs_escape(letter)) {
                fmt::format_to(std::back_inserter(text_), "&#{:02};", static_cast<int>(letter));
            } else {
                text_ += letter;
            }
        }
        put("\"");
    }

    void set_number(std::string_view name, auto value) {
        if (value != 0) put(fmt::format(" {}=\"{}\"", name, value));
    }

    void set_pair(std::string_view x, std::string_view y, Vec2 value) {
        set_number(x, value.x);
        set_number(y, value.y);
    }

    void close_tag_with(const Labels& labels, std::string_view class_attribute) {
        set_text(class_attribute, labels.type);
        put(">");
        if (labels.properties.empty()) return;
        put("<properties>");
        for (const auto& [name, value] : labels.properties) {
            put("<property");
            set_text("name", name);
            set_text("value", value);
            put("/>");
        }
        put("</properties>");
    }

    void write_tileset(const Tileset& tileset) {
        put("\n<tileset");
        set_number("firstgid", tileset.first);
        set_pair("tilewidth", "tileheight", tileset.tile_size);
        set_text("objectalignment", tileset.alignment);
        put(">");
        if (tileset.offset != Vec2(0)) {
            put("<tileoffset");
            set_pair("x", "y", tileset.offset);
            put("/>");
        }
        for (const auto& [id, tile] : tileset.tiles) {
            put(fmt::format("\n<tile id=\"{}\"", id));
            set_pair("width", "height", tile.size);
            close_tag_with(tile.labels, "type");
            put("</tile>");
        }
        put("</tileset>");
    }

    void finish_layer_tag(const Layer& layer) {
        set_text("name", layer.name);
        set_pair("offsetx", "offsety", layer.style.offset);
        if (!layer.style.visible) set_text("visible", "0");
        close_tag_with(layer.labels, "class");
    }

    void write_tiles(const Layer& layer, bool packed) {
        put("\n<layer");
        set_pair("width", "height", map_.size);
        finish_layer_tag(layer);
        put(packed ? R"(<data encoding="base64" compression="zstd">)" : R"(<data encoding="csv">)");
        if (map_.infinite) {
            put("<chunk");
            set_pair("x", "y", map_.origin);
            set_pair("width", "height", map_.size);
            put(">");
        }
        const auto cells = layer.cells.cells();
        if (packed) {
            std::string bytes(cells.size_bytes(), '\0');
            std::memcpy(bytes.data(), cells.data(), bytes.size());
            put(to_base64(compressed(bytes)));
        } else {
            put(fmt::to_string(fmt::join(cells, ",")));
        }
        put(map_.infinite ? "</chunk></data></layer>" : "</data></layer>");
    }

    void write_objects(const Layer& layer) {
        put("\n<objectgroup");
        finish_layer_tag(layer);
        for (const Object& object : layer.objects) {
            put("\n<object");
            set_number("id", object.id);
            set_text("name", object.name);
            set_number("gid", object.gid);
            set_pair("x", "y", object.at);
            set_pair("width", "height", object.size);
            set_number("rotation", object.rotation.value);
            if (!object.visible) set_text("visible", "0");
            close_tag_with(object.labels, "type");
            write_shape(object);
            put("</object>");
        }
        put("</objectgroup>");
    }

    void write_shape(const Object& object) {
        for (const auto& [shape, name] : shape_elements) {
            if (shape != object.shape) continue;
            put(fmt::format("<{}", name));
            if (!object.points.empty()) {
                put(" points=\"");
                for (const Vec2 point : object.points) put(fmt::format("{},{} ", point.x, point.y));
                text_.back() = '"';
            }
            put("/>");
        }
    }

    const Description& map_;
    Allowance allowance_;
    std::string text_;
};

} // namespace

std::string write_tmx(const Description& map, Allowance allowance) {
    return TmxWriter(map, std::move(allowance)).write();
}

} // namespace gloam::tiled
