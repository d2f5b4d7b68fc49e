#include "games/curse/view/land_reader.hpp"

#include "core/decode.hpp"
#include "core/error.hpp"
#include "core/names.hpp"

namespace gloam::curse {
namespace {

constexpr std::size_t longest_area_name = 40;
constexpr float door_thickness = 0.4F;
constexpr std::size_t most_buildings = 1000;

// What painting with one of the map's tiles does.
struct Brush {
    enum class Kind { ground, wall, roof, none };

    Kind kind = Kind::none;
    std::size_t index = 0; // of its surface or style
    std::string problem{};
};

// In the order of Brush::Kind.
constexpr std::array<std::string_view, 3> tile_classes{"ground", "wall", "roof"};

// With nowhere to put its findings, the first is an Error.
class LandReader {
public:
    LandReader(const TiledMap& map, const Rules& rules, MapFindings* findings)
        : map_(map), rules_(rules), reading_(map, findings), roof_styles_(roof_styles()),
          roofs_(map.size) {
        land_.title = map.labels.property("title");
        land_.map_text = map.text;
        land_.size = map.size;
        land_.ground = Grid<Surface>(map.size);
        land_.walls = Grid<std::uint8_t>(map.size);
        land_.wall_styles = wall_styles();
        land_.rooms = Grid<Room>(map.size);
        land_.prop_kinds = load_toml<Named<PropKind>>(data_path("curse/props.toml"));
        land_.viewpoint = Vec2(map.size) / 2.0F;
    }

    Land read() && {
        refuse_if_foreign(map_, "curse", "ground", "a map for Curse");
        for (const TileLayer& layer : map_.layers) {
            layer.tiles.each([&](Cell cell) { read_tile(cell, layer.tiles[cell]); });
        }
        roofs_.each([&](Cell cell) { raise_wall_and_roof(cell); });
        for (const MapObject* object : reading_.objects()) read_object(*object);
        index_everything();
        return std::move(land_);
    }

private:
    void refuse(std::optional<Vec2> place, std::string_view problem) const {
        reading_.refuse(place, problem);
    }

    static Brush brush_among(Brush::Kind kind, const Labels& tile, std::string_view property,
                             const std::vector<std::string>& known) {
        const auto [index, problem] = value_among(tile, property, known);
        return {kind, index, problem};
    }

    [[nodiscard]] Brush brush_of(TileId id) const {
        using Kind = Brush::Kind;
        const auto found = map_.tiles.find(id);
        const Labels tile = found == map_.tiles.end() ? Labels() : found->second;
        const auto kind = Kind(std::ranges::find(tile_classes, tile.type) - tile_classes.begin());
        if (kind == Kind::ground)
            return brush_among(kind, tile, "surface", rules_.surfaces.names());
        if (kind == Kind::wall) return brush_among(kind, tile, "style", land_.wall_styles);
        if (kind == Kind::roof) return brush_among(kind, tile, "style", roof_styles_);
        const std::string rule = "a tile's class must be ground, wall or roof";
        if (tile.type.empty()) return {.problem = rule + "; give it one in its tileset"};
        if (land_.prop_kinds.find(tile.type)) {
            return {.problem = fmt::format("{}; {} is a prop, so place it on an object layer", rule,
                                           tile.type)};
        }
        const std::vector<std::string> known(tile_classes.begin(), tile_classes.end());
        return {.problem = fmt::format("unknown class {}, where {}; {}", in_quotes(tile.type), rule,
                                       suggest(tile.type, known))};
    }

    void read_tile(Cell cell, TileId id) {
        if (id == 0) return;
        const auto [known, is_new] = brushes_.try_emplace(id);
        if (is_new) known->second = brush_of(id);
        const Brush& brush = known->second;
        if (!brush.problem.empty()) refuse(cell, brush.problem);
        const auto style = static_cast<std::uint8_t>(1 + brush.index);
        if (brush.kind == Brush::Kind::ground) land_.ground[cell] = Surface(brush.index);
        if (brush.kind == Brush::Kind::wall) land_.walls[cell] = style;
        if (brush.kind == Brush::Kind::roof) roofs_[cell] = style;
    }

    // A building is a rectangle of roof tiles, met first at its top left corner.
    void raise_wall_and_roof(Cell cell) {
        if (land_.walls[cell] != 0) solids_.push_back({{Rect::at(cell, {1, 1})}, true});
        if (roofs_[cell] == 0 || land_.rooms[cell] != outdoors) return;
        const auto roofed = [&](Cell other) {
            return roofs_.contains(other) && roofs_[other] != 0;
        };
        Cell last = cell;
        while (roofed({last.x + 1, cell.y})) ++last.x;
        while (roofed({cell.x, last.y + 1})) ++last.y;
        const Rect area{cell, last + 1};
        std::optional<Cell> stray;
        roofs_.each_between(cell - 1, last + 1, [&](Cell near) {
            if (!stray && roofed(near) != area.contains(near)) stray = near;
        });
        if (stray) {
            refuse(*stray, "a roof must be a filled rectangle that touches no other");
            strip_roof(cell);
        } else if (land_.buildings.size() == most_buildings) {
            refuse(cell, fmt::format("the map has over {} buildings", most_buildings));
            strip_roof(cell);
        } else {
            land_.buildings.push_back({area, roof_styles_[roofs_[cell] - 1]});
            const Room room(land_.buildings.size());
            roofs_.each_between(cell, last, [&](Cell under) { land_.rooms[under] = room; });
        }
    }

    // All of a misshapen roof goes, so that it is one fault and not one for each of its tiles.
    void strip_roof(Cell first) {
        for (std::vector<Cell> edge{first}; !edge.empty();) {
            const Cell cell = edge.back();
            edge.pop_back();
            roofs_.each_between(cell - 1, cell + 1, [&](Cell near) {
                if (std::exchange(roofs_[near], 0) != 0) edge.push_back(near);
            });
        }
    }

    void read_object(const MapObject& object) {
        const std::string& type = object.labels.type;
        const Rect bounds = Rect::at(object.at, object.size);
        if (type == "spawn") {
            land_.spawns.push_back(bounds.centre());
        } else if (type == "area") {
            land_.areas.push_back({cleaned(object.name, longest_area_name), bounds});
        } else if (type == "viewpoint") {
            land_.viewpoint = bounds.centre();
        } else if (type == "door") {
            place_door(bounds);
        } else if (const auto kind = land_.prop_kinds.find(type)) {
            place_prop({*kind, object.at, object.mirrored});
        } else {
            std::vector<std::string> known{"spawn", "door", "area", "viewpoint"};
            std::ranges::copy(land_.prop_kinds.names(), std::back_inserter(known));
            reading_.refuse_class(object, known);
        }
    }

    std::optional<GateId> add_gate(const Gate& gate) {
        if (land_.gates.size() == most_gates) {
            refuse(gate.shape.box.min, fmt::format("over {} doors and stacks", most_gates));
            return std::nullopt;
        }
        land_.gates.push_back(gate);
        return GateId(land_.gates.size() - 1);
    }

    void place_door(const Rect& gap) {
        Vec2 size = gap.size();
        if (size != glm::clamp(size, 0.5F, 4.0F)) {
            refuse(gap.min, "a door must be a rectangle over its gap, up to 4 tiles wide");
            return;
        }
        size[size.x >= size.y ? 1 : 0] = door_thickness;
        const Shape leaf{Rect::around(gap.centre(), size)};
        solids_.push_back({leaf, true, add_gate({leaf, true})});
    }

    void place_prop(Prop prop) {
        const PropKind& kind = land_.prop_kinds[prop.kind];
        const Shape shape{Rect::around(prop.at, kind.size), kind.round};
        if (kind.topples) prop.gate = add_gate({shape, false});
        if (kind.blocks != Blocks::nothing) {
            solids_.push_back({shape, kind.blocks == Blocks::everything, prop.gate});
        }
        if (kind.hides) {
            const float half_width = std::max(kind.size.x / 2, 1.5F * rules_.body.radius);
            const Rect behind{{prop.at.x - half_width, shape.box.min.y - rules_.body.hiding_depth},
                              {prop.at.x + half_width, prop.at.y}};
            land_.hiding_spots.push_back({behind, land_.room_at(prop.at), prop.gate});
        }
        if (kind.light && kind.light->reveals) land_.lamps.push_back({prop.at, kind.light->radius});
        land_.props.push_back(prop);
    }

    void index_everything() {
        land_.obstacles = Obstacles(land_.size, std::move(solids_));
        std::vector<Rect> areas;
        areas.reserve(land_.lamps.size());
        for (const Lamp& lamp : land_.lamps) {
            areas.push_back(Rect{lamp.at, lamp.at}.grown(lamp.radius));
        }
        land_.lamps_by_tile = Buckets(land_.size, areas);
        areas.clear();
        for (const HidingSpot& spot : land_.hiding_spots) areas.push_back(spot.zone);
        land_.hiding_spots_by_tile = Buckets(land_.size, areas);

        std::erase_if(land_.spawns, [&](Vec2 spawn) {
            if (land_.obstacles.has_room(spawn, rules_.body.radius, {})) return false;
            refuse(spawn, "a spawn has no room to stand; move it to open ground");
            return true;
        });
        land_.walkways = Walkways(land_.size, land_.obstacles, rules_.body.radius, land_.spawns);
        if (land_.walkways.empty()) {
            refuse({}, "the map has nowhere to start; add points of class spawn, on open ground");
        }
    }

    const TiledMap& map_;
    const Rules& rules_;
    MapReading reading_;
    std::map<TileId, Brush> brushes_;
    std::vector<std::string> roof_styles_;
    Grid<std::uint8_t> roofs_;
    std::vector<Obstacle> solids_;
    Land land_;
};

} // namespace

Land make_land(const TiledMap& map, const Rules& rules) {
    return LandReader(map, rules, nullptr).read();
}

Land survey_land(const TiledMap& map, const Rules& rules, MapFindings& findings) {
    return LandReader(map, rules, &findings).read();
}

bool looks_like_land(const TiledMap& map) {
    if (has_foreign_floors(map, "ground")) return false;
    bool has_others = false;
    for (const auto& [id, tile] : map.tiles) {
        if (std::ranges::count(tile_classes, tile.type) > 0) return true;
        has_others = has_others || !tile.type.empty();
    }
    return !has_others;
}

std::vector<std::string> wall_styles() { return styles_in("curse/art/walls", "_top"); }
std::vector<std::string> roof_styles() { return styles_in("curse/art/roofs", "_gable"); }

} // namespace gloam::curse
