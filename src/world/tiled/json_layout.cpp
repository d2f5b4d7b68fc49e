#include "core/error.hpp"
#include "world/tiled/syntax.hpp"

#include <cstring>

namespace gloam::tiled {
namespace {

bool is_entry(Node node) { return std::strcmp(node.name(), json_entry) == 0; }

// Takes each child out of the element `list`, to stand in `parent` as a `name`.
void lift(Node parent, Node list, const char* name, const auto& arrange) {
    while (!list.first_child().empty()) {
        Node entry = parent.append_move(list.first_child());
        const std::string key = entry.name();
        entry.set_name(name);
        arrange(entry, key);
    }
}

class JsonLayout {
public:
    explicit JsonLayout(Allowance& allowance) : allowance_(allowance) {}

    // Files from before Tiled 1.0 don't say what they are.
    void arrange_file(Node root) {
        const std::string_view type = attribute(root, "type");
        const auto has = [&](const char* name) { return !root.child(name).empty(); };
        if (type == "map" || has("layers")) {
            root.set_name("map");
            lift(root, root.child("tilesets"), "tileset",
                 [&](Node tileset, const auto&) { arrange_tileset(tileset); });
            arrange_layer(root);
        } else if (type == "template" || has("object")) {
            root.set_name("template");
            arrange_tileset(root.child("tileset"));
            arrange_object(root.child("object"));
        } else if (type == "tileset" || has("tiles") || !root.attribute("image").empty()) {
            root.set_name("tileset");
            arrange_tileset(root);
        }
    }

private:
    Node add(Node parent, const char* name) {
        allowance_.take_markup(node_cost + sizeof("properties"));
        return parent.append_child(name);
    }

    void set(Node node, const char* name, const char* value) {
        allowance_.take_markup(2 * attribute_cost + std::strlen(value));
        node.append_attribute(name).set_value(value);
    }

    void copy(Node from, const char* name, Node to, const char* new_name) {
        if (const auto given = from.attribute(name)) set(to, new_name, given.value());
    }

    void arrange_tileset(Node tileset) {
        arrange_image(tileset);
        // Before Tiled 1.2 both of these were tables, keyed by the tile's id.
        lift(tileset, tileset.child("tiles"), "tile", [&](Node tile, const std::string& id) {
            if (id != json_entry) set(tile, "id", id.c_str());
            arrange_image(tile);
            arrange_properties(tile.child("properties"));
        });
        const Node old_properties = tileset.child("tileproperties");
        while (!old_properties.first_child().empty()) {
            Node tile = add(tileset, "tile");
            Node properties = tile.append_move(old_properties.first_child());
            set(tile, "id", properties.name());
            properties.set_name("properties");
            arrange_members(properties);
        }
    }

    void arrange_image(Node owner) {
        if (attribute(owner, "image").empty()) return;
        const Node image = add(owner, "image");
        copy(owner, "image", image, "source");
        copy(owner, "imagewidth", image, "width");
        copy(owner, "imageheight", image, "height");
        copy(owner, "transparentcolor", image, "trans");
    }

    void arrange_layer(Node layer) {
        const std::string type(attribute(layer, "type"));
        layer.remove_attribute("type"); // which in TMX would be its class
        if (type == "tilelayer") arrange_data(layer);
        if (type == "objectgroup" || type == "imagelayer" || type == "group")
            layer.set_name(type.c_str());
        arrange_image(layer);
        arrange_properties(layer.child("properties"));
        lift(layer, layer.child("objects"), "object",
             [&](Node object, const auto&) { arrange_object(object); });
        lift(layer, layer.child("layers"), "unknown",
             [&](Node inner, const auto&) { arrange_layer(inner); });
    }

    // Base64 that needed unescaping was read as any other string is.
    Node data_in(Node owner) {
        if (const Node data = owner.child("data")) return data;
        const Node data = add(owner, "data");
        allowance_.take_markup(node_cost + attribute(owner, "data").size());
        data.text().set(owner.attribute("data").value());
        return data;
    }

    void arrange_data(Node layer) {
        layer.set_name("layer");
        Node data = data_in(layer);
        set(data, "encoding", layer.attribute("encoding").as_string("csv"));
        copy(layer, "compression", data, "compression");
        for (const Node entry : layer.child("chunks")) {
            Node chunk = data.append_move(data_in(entry));
            chunk.set_name("chunk");
            for (const char* name : {"x", "y", "width", "height"}) copy(entry, name, chunk, name);
        }
    }

    void arrange_object(Node object) {
        arrange_properties(object.child("properties"));
        for (const char* shape : {"point", "ellipse", "capsule"}) {
            if (object.attribute(shape).as_bool()) add(object, shape);
        }
        for (const char* shape : {"polygon", "polyline"}) {
            std::string points;
            for (const Node point : object.child(shape))
                points += fmt::format("{},{} ", attribute(point, "x"), attribute(point, "y"));
            if (!points.empty()) set(object.child(shape), "points", points.c_str());
        }
    }

    // A list of names and values or, before Tiled 1.2, a table of them.
    void arrange_properties(Node properties) {
        if (!is_entry(properties.first_child())) {
            arrange_members(properties);
            return;
        }
        for (Node property : properties) {
            property.set_name("property");
            arrange_value(property, property.child("value"));
        }
    }

    // A table's members become the properties in it.
    void arrange_members(Node table) {
        const std::vector<Node> parts(table.begin(), table.end());
        for (const Node part : parts) {
            Node property = add(table, "property");
            set(property, "name", part.name());
            arrange_value(property, property.append_move(part));
        }
        for (const auto member : table.attributes()) {
            const Node property = add(table, "property");
            set(property, "name", member.name());
            set(property, "value", member.value());
        }
    }

    // `value` is a class's table or a list's array, if it is anything.
    void arrange_value(Node property, Node value) {
        const bool is_list = is_entry(value.first_child());
        value.set_name(is_list ? "list" : "properties");
        if (!is_list) {
            arrange_members(value);
            return;
        }
        lift(property, value, "item",
             [&](Node item, const auto&) { arrange_value(item, item.child("value")); });
    }

    Allowance& allowance_;
};

} // namespace

void lay_out_as_tmx(Node root, Allowance& allowance) { JsonLayout(allowance).arrange_file(root); }

} // namespace gloam::tiled
