#include "match/map_reading.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

#include <set>

namespace gloam {

Cell tile_in_editor(const TiledMap& map, Vec2 place) {
    constexpr float furthest = 1e6F;
    return cell_of(glm::clamp(place, -furthest, furthest)) + map.origin;
}

std::vector<std::string> styles_in(const Path& folder, std::string_view suffix) {
    std::vector<std::string> styles;
    for (const std::string& name : names_in(data_path(folder), ".svg")) {
        if (name.ends_with(suffix)) styles.push_back(name.substr(0, name.size() - suffix.size()));
    }
    return styles;
}

bool has_foreign_floors(const TiledMap& map, std::string_view floor_class) {
    std::set<TileId> foreign;
    for (const auto& [id, tile] : map.tiles) {
        if (tile.type == floor_class) return false;
        const bool is_floor = !tile.type.empty() && !tile.property("surface").empty();
        if (is_floor && tile.type != "wall") foreign.insert(id);
    }
    return std::ranges::any_of(map.layers, [&](const TileLayer& layer) {
        return std::ranges::any_of(layer.tiles.cells(),
                                   [&](TileId id) { return foreign.contains(id); });
    });
}

void refuse_if_foreign(const TiledMap& map, std::string_view game, std::string_view floor_class,
                       std::string_view wanted) {
    const std::string_view own_game = map.labels.property("game");
    if (same_name(own_game, game) || !has_foreign_floors(map, floor_class)) return;
    const std::string reason =
        own_game.empty() ? fmt::format("none of its tiles has the class {}", floor_class)
                         : fmt::format("it was made for the game {}", in_quotes(own_game));
    throw Error("{}: this is not {}, since {}; to start one, run gloam map new FOLDER --game {}",
                map.source, wanted, reason, game);
}

std::vector<Rect> joined_tiles(Grid<std::uint8_t> tiles) {
    const auto is_filled = [&](Cell first, Cell last) {
        bool filled = tiles.contains(last);
        tiles.each_between(first, last, [&](Cell cell) { filled = filled && tiles[cell] != 0; });
        return filled;
    };
    std::vector<Rect> joined;
    tiles.each([&](Cell first) {
        if (tiles[first] == 0) return;
        Cell last = first;
        while (is_filled(last + Cell(1, 0), last + Cell(1, 0))) ++last.x;
        while (is_filled({first.x, last.y + 1}, last + Cell(0, 1))) ++last.y;
        tiles.each_between(first, last, [&](Cell cell) { tiles[cell] = 0; });
        joined.push_back({first, last + 1});
    });
    return joined;
}

void MapReading::refuse(std::optional<Vec2> place, std::string_view problem) const {
    const auto tile = place ? std::optional(tile_in_editor(*map_, *place)) : std::nullopt;
    if (findings_ == nullptr) {
        throw Error("{}", line_of(map_->source, {.text = std::string(problem), .tile = tile}));
    }
    findings_->add(MapFindings::Weight::fault, tile, problem);
    findings_->is_refused = true;
}

std::vector<const MapObject*> MapReading::objects() const {
    constexpr std::size_t most_objects = 50000;
    if (map_->objects.size() > most_objects) {
        refuse({}, fmt::format("the map has over {} objects; delete some", most_objects));
        return {};
    }
    std::vector<const MapObject*> sound;
    for (const MapObject& object : map_->objects) {
        if (!Rect{{}, map_->size}.grown(8).contains(object.at)) {
            refuse(object.at, fmt::format("object {} lies far off the map; delete it", object.id));
        } else if (object.labels.type.empty()) {
            refuse(object.at, "an object has no class; give it one, such as spawn, or delete it");
        } else {
            sound.push_back(&object);
        }
    }
    return sound;
}

void MapReading::refuse_class(const MapObject& object, std::span<const std::string> known) const {
    const std::string& type = object.labels.type;
    refuse(object.at, fmt::format("unknown class {}; {}", in_quotes(type), suggest(type, known)));
}

void MapReading::refuse_property(std::string_view name, std::string_view wanted) const {
    refuse({}, fmt::format("the map's property {} is {}; make it {}", name,
                           in_quotes(map_->labels.property(name)), wanted));
}

// Tiled writes a colour as #aarrggbb, and a person as #rrggbb.
Rgb MapReading::colour(std::string_view property, Rgb usual) const {
    const std::string_view text = map_->labels.property(property);
    if (text.empty()) return usual;
    const bool fits = text.starts_with('#') && (text.size() == 7 || text.size() == 9);
    if (const auto hex = parse_number<std::uint32_t>(text.substr(1), 16); fits && hex) {
        return rgb(*hex);
    }
    refuse_property(property, "a colour, such as #5c64a0");
    return usual;
}

FloorsAndWalls MapReading::floors_and_walls(std::string_view floor_class,
                                            std::span<const std::string> surfaces,
                                            std::span<const std::string> styles) const {
    // What painting with one of the map's tiles does.
    struct Brush {
        bool is_wall = false;
        TileValue value{};
    };
    const auto brush_of = [&](TileId id) -> Brush {
        const auto found = map_->tiles.find(id);
        const Labels tile = found == map_->tiles.end() ? Labels() : found->second;
        if (tile.type == "wall") return {true, value_among(tile, "style", styles)};
        if (tile.type == floor_class) return {false, value_among(tile, "surface", surfaces)};
        return {false,
                {0, fmt::format("a tile's class must be {} or wall, not {}", floor_class,
                                in_quotes(tile.type))}};
    };
    FloorsAndWalls read{Grid<std::size_t>(map_->size), Grid<std::uint8_t>(map_->size)};
    std::map<TileId, Brush> brushes;
    for (const TileLayer& layer : map_->layers) {
        layer.tiles.each([&](Cell cell) {
            if (layer.tiles[cell] == 0) return;
            const auto [known, is_new] = brushes.try_emplace(layer.tiles[cell]);
            if (is_new) known->second = brush_of(known->first);
            const auto& [is_wall, value] = known->second;
            if (!value.problem.empty()) refuse(cell, value.problem);
            if (is_wall) {
                read.walls[cell] = static_cast<std::uint8_t>(1 + value.index);
            } else {
                read.surfaces[cell] = value.index;
            }
        });
    }
    return read;
}

TileValue value_among(const Labels& tile, std::string_view property,
                      std::span<const std::string> known) {
    const std::string_view given = tile.property(property);
    for (std::size_t i = 0; i < known.size(); ++i) {
        if (same_name(known[i], given)) return {i};
    }
    const std::string problem =
        given.empty() ? fmt::format("a {} tile needs the property {}", tile.type, property)
                      : fmt::format("unknown {} {}", property, in_quotes(given));
    return {0, fmt::format("{}; {}", problem, suggest(given, known))};
}

} // namespace gloam
