#include "match/map_reading.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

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
