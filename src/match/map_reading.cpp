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
