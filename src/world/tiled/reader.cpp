#include "world/tiled/reader.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "world/tiled/labels.hpp"
#include "world/tiled/objects.hpp"
#include "world/tiled/tile_layers.hpp"

namespace gloam::tiled {
namespace {

class MapReader {
public:
    MapReader(const Document& file, Sources& sources)
        : file_(file), sources_(sources), allowance_(sources.allowance()), tilesets_(sources, map_),
          objects_(sources, tilesets_, map_) {}

    Description read() && {
        const Node root = file_.root();
        read_header(root);
        for (const Node tileset : root.children("tileset")) tilesets_.add(file_, tileset);
        read_group(root, {}, 0);
        fill_tile_layers(file_, tile_layers_, map_, allowance_);
        map_.source = file_.path().string();
        map_.files = sources_.files();
        return std::move(map_);
    }

private:
    void read_header(Node root) {
        const std::string_view orientation = root.attribute("orientation").as_string("orthogonal");
        if (!same_name(orientation, "orthogonal")) {
            file_.fail(root, fmt::format("the map is {}; only orthogonal maps can be read, so "
                                         "change Orientation in Tiled's map properties",
                                         in_quotes(orientation)));
        }
        map_.infinite = root.attribute("infinite").as_bool();
        if (!map_.infinite) map_.size = read_size(file_, root);
        map_.tile_size = file_.pair(root, "tilewidth", "tileheight");
        if (map_.tile_size.x < 1 || map_.tile_size.y < 1)
            file_.fail(root, "the tiles have no size; set it in Tiled's map properties");
        map_.drawn_leftward = attribute(root, "renderorder").starts_with("left");
        map_.drawn_upward = attribute(root, "renderorder").ends_with("up");
        map_.background = colour_in(root, "backgroundcolor");
        map_.labels = read_labels(file_, root, allowance_);
    }

    void read_group(Node group, const Style& outer, int depth) {
        if (depth > deepest_nesting) {
            file_.fail(group, fmt::format("groups are nested over {} deep; ungroup some",
                                          deepest_nesting));
        }
        for (const Node node : group) {
            const std::string_view kind = node.name();
            if (kind == "group") {
                allowance_.take_layer();
                read_group(node, style_within(outer, node), depth + 1);
            } else if (kind == "layer") {
                add_layer(Layer::Kind::tiles, node, outer);
                tile_layers_.push_back(node);
            } else if (kind == "objectgroup") {
                read_objects(node, add_layer(Layer::Kind::objects, node, outer));
            } else if (kind == "imagelayer") {
                read_image(node, add_layer(Layer::Kind::image, node, outer));
            }
        }
    }

    [[nodiscard]] Style style_within(Style style, Node node) const {
        // Before Tiled 0.15 an image was placed by x and y.
        const bool is_image = std::string_view(node.name()) == "imagelayer";
        const Vec2 old_offset = is_image ? file_.pair(node, "x", "y") : Vec2(0);
        style.offset += file_.pair(node, "offsetx", "offsety", old_offset);
        if (std::max(std::abs(style.offset.x), std::abs(style.offset.y)) >= largest_number)
            file_.fail(node, "the layer lies far off the map; reset its offset");
        style.tint *= colour_in(node, "tintcolor").value_or(opaque(white));
        style.tint.a *= saturate(file_.number(node, "opacity", 1));
        style.visible = style.visible && node.attribute("visible").as_bool(true);
        return style;
    }

    Layer& add_layer(Layer::Kind kind, Node node, const Style& outer) {
        allowance_.take_layer();
        return map_.layers.emplace_back(Layer{
            .kind = kind,
            .name = allowance_.kept(attribute(node, "name")),
            .labels = read_labels(file_, node, allowance_),
            .style = style_within(outer, node),
        });
    }

    void read_objects(Node node, Layer& layer) {
        layer.outline = colour_in(node, "color");
        layer.sorted_by_depth = attribute(node, "draworder") != "index";
        for (const Node object : node.children("object")) {
            allowance_.take_memory(layer.name.size()); // for its copy in the TiledMap
            layer.objects.push_back(objects_.read(file_, object));
        }
    }

    void read_image(Node node, Layer& layer) const {
        layer.image = sources_.image(file_, node.child("image"));
        layer.repeats_across = node.attribute("repeatx").as_bool();
        layer.repeats_down = node.attribute("repeaty").as_bool();
    }

    const Document& file_;
    Sources& sources_;
    Allowance& allowance_;
    Description map_;
    TilesetReader tilesets_;
    ObjectReader objects_;
    std::vector<Node> tile_layers_; // filled last, when it is known that they all fit
};

} // namespace

Description describe_file(const Path& file, Allowance& allowance) {
    Sources sources(allowance, Sources::Reach::files);
    return MapReader(sources.open(file, "map"), sources).read();
}

Description describe_text(std::string text, std::string_view source, Allowance& allowance) {
    Sources sources(allowance, Sources::Reach::nothing);
    allowance.take_file(text.size());
    return MapReader(Document(source, std::move(text), "map", allowance), sources).read();
}

} // namespace gloam::tiled
