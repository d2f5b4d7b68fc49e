#include "world/tiled/objects.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "world/tiled/labels.hpp"
#include "world/tiled/syntax.hpp"

namespace gloam::tiled {
namespace {

// Each is held twice: as it was drawn, and in the TiledMap.
constexpr std::size_t point_cost = 3 * sizeof(Vec2);
constexpr std::size_t object_cost = sizeof(Object) + sizeof(MapObject) + 4 * sizeof(Vec2);

std::optional<Vec2> parse_point(std::string_view text) {
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos) return std::nullopt;
    const auto x = parse_number<float>(text.substr(0, comma));
    const auto y = parse_number<float>(text.substr(comma + 1));
    const auto fits = [](std::optional<float> n) { return n && std::abs(*n) < largest_number; };
    return fits(x) && fits(y) ? std::optional(Vec2(*x, *y)) : std::nullopt;
}

std::vector<Vec2> read_points(const Document& file, Node shape, Allowance& allowance) {
    std::string_view rest = trimmed(attribute(shape, "points"));
    const std::size_t count = std::ranges::count(rest, ',');
    allowance.take_memory(count * point_cost);
    std::vector<Vec2> points;
    points.reserve(count);
    while (!rest.empty()) {
        const std::string_view word(rest.begin(), std::ranges::find_if(rest, is_space));
        const auto point = parse_point(word);
        if (!point) file.fail(shape, fmt::format("{} is no point; write x,y", in_quotes(word)));
        points.push_back(*point);
        rest = trimmed(rest.substr(word.size()));
    }
    return points;
}

} // namespace

Object ObjectReader::read(const Document& file, Node node) {
    Allowance& allowance = sources_.allowance();
    allowance.take_object();
    allowance.take_memory(object_cost);
    Object object;
    if (!node.attribute("template").empty()) {
        const Object& model = template_of(file, node);
        allowance.take_memory(cost_of(model.labels) + model.name.size() +
                              model.points.size() * point_cost);
        object = model;
    }
    object = read_over(std::move(object), file, node);
    object.id = node.attribute("id").as_int();
    object.at = file.pair(node, "x", "y");
    // The TiledMap will give it a copy of these.
    if (const Tile* const tile = map_.tile(object.gid))
        allowance.take_memory(cost_of(tile->labels));
    return object;
}

const Object& ObjectReader::template_of(const Document& file, Node node) {
    const std::string_view name = attribute(node, "template");
    if (const auto known = templates_.find(name); known != templates_.end()) return known->second;

    const Document own = sources_.open(sources_.find(file, node, "template"), "template");
    const Node model = own.root().child("object");
    if (model.empty()) own.fail(own.root(), "the template has no object; save it again from Tiled");
    if (!model.attribute("template").empty())
        own.fail(model, "a template may not include itself or another template; detach it");
    Object object = read_over({}, own, model);
    if (object.gid != 0) {
        // Its tile is numbered by its own tileset, and not as the map has it.
        const Node tileset = own.root().child("tileset");
        const TileId own_first = own.whole_number(tileset, "firstgid");
        if (tileset.empty() || (object.gid & id_bits) < own_first)
            own.fail(model, "the template's tile is in no tileset; save it again from Tiled");
        const TileId id = (object.gid & id_bits) - own_first + tilesets_.adopt(own, tileset);
        if (id == 0 || id > id_bits) own.fail(model, "the tile's number is out of range");
        object.gid = (object.gid & ~id_bits) | id;
    }
    return templates_.emplace(name, std::move(object)).first->second;
}

Object ObjectReader::read_over(Object object, const Document& file, Node node) const {
    Allowance& allowance = sources_.allowance();
    if (!attribute(node, "name").empty()) object.name = allowance.kept(attribute(node, "name"));
    object.labels = read_labels(file, node, allowance, std::move(object.labels));
    object.size = file.pair(node, "width", "height", object.size);
    object.rotation = {file.number(node, "rotation", object.rotation.value)};
    object.opacity = saturate(file.number(node, "opacity", object.opacity));
    object.visible = node.attribute("visible").as_bool(object.visible);
    for (const auto& [shape, name] : shape_elements) {
        if (const Node element = node.child(name)) {
            object.shape = shape;
            object.points = read_points(file, element, allowance);
        }
    }
    if (const Gid gid = file.whole_number(node, "gid"); gid != 0) object.gid = gid;
    if (object.gid != 0) object.shape = ObjectShape::tile;
    return object;
}

} // namespace gloam::tiled
