#include "core/decode.hpp"
#include "core/error.hpp"
#include "core/names.hpp"
#include "games/curse/view/land.hpp"

namespace gloam::curse {
namespace {

constexpr std::size_t longest_area_name = 40;
constexpr float door_thickness = 0.4F;
constexpr std::size_t most_objects = 50000;
constexpr std::size_t most_buildings = 1000;

// The styles for which there is art: each has a sprite named STYLE + `suffix`.
std::vector<std::string> styles_in(const Path& folder, std::string_view suffix) {
    std::vector<std::string> styles;
    for (const std::string& name : names_in(data_path(folder), ".svg")) {
        if (name.ends_with(suffix)) styles.push_back(name.substr(0, name.size() - suffix.size()));
    }
    return styles;
}

class LandReader {
public:
    LandReader(const TiledMap& map, const Rules& rules)
        : map_(map), rules_(rules), roof_styles_(styles_in("curse/art/roofs", "_gable")),
          roofs_(map.size) {
        land_.title = map.labels.property("title");
        land_.map_text = map.text;
        land_.size = map.size;
        land_.ground = Grid<Surface>(map.size);
        land_.walls = Grid<std::uint8_t>(map.size);
        land_.wall_styles = styles_in("curse/art/walls", "_top");
        land_.rooms = Grid<Room>(map.size);
        land_.prop_kinds = load_toml<Named<PropKind>>(data_path("curse/props.toml"));
        land_.viewpoint = Vec2(map.size) / 2.0F;
    }

    Land read() && {
        for (const TileLayer& layer : map_.layers) {
            layer.tiles.each([&](Cell cell) { read_tile(cell, layer.tiles[cell]); });
        }
        roofs_.each([&](Cell cell) { raise_wall_and_roof(cell); });
        if (map_.objects.size() > most_objects) {
            throw Error("{}: the map has over {} objects", map_.source, most_objects);
        }
        for (const MapObject& object : map_.objects) read_object(object);
        index_everything();
        return std::move(land_);
    }

private:
    [[noreturn]] void fail(Vec2 place, std::string_view problem) const {
        const Cell cell = cell_of(place);
        throw Error("{}: at tile {},{}: {}", map_.source, cell.x, cell.y, problem);
    }

    [[nodiscard]] std::size_t choose(Vec2 place, std::string_view what, std::string_view given,
                                     const std::vector<std::string>& known) const {
        for (std::size_t i = 0; i < known.size(); ++i) {
            if (same_name(known[i], given)) return i;
        }
        fail(place,
             fmt::format("unknown {} {}; {}", what, in_quotes(given), suggest(given, known)));
    }

    void read_tile(Cell cell, TileId id) {
        if (id == 0) return;
        const auto found = map_.tiles.find(id);
        const Labels& tile = found == map_.tiles.end() ? unlabelled_ : found->second;
        const auto style_among = [&](const std::vector<std::string>& styles) {
            return static_cast<std::uint8_t>(1 +
                                             choose(cell, "style", tile.property("style"), styles));
        };
        if (tile.type == "ground") {
            const auto& known = rules_.surfaces.names();
            land_.ground[cell] = Surface(choose(cell, "surface", tile.property("surface"), known));
        } else if (tile.type == "wall") {
            land_.walls[cell] = style_among(land_.wall_styles);
        } else if (tile.type == "roof") {
            roofs_[cell] = style_among(roof_styles_);
        } else {
            fail(cell, "a tile's class must be ground, wall or roof");
        }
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
        if (land_.buildings.size() == most_buildings) {
            fail(cell, fmt::format("the map has over {} buildings", most_buildings));
        }
        const Rect area{cell, last + 1};
        land_.buildings.push_back({area, roof_styles_[roofs_[cell] - 1]});
        roofs_.each_between(cell - 1, last + 1, [&](Cell near) {
            if (roofed(near) != area.contains(near)) {
                fail(near, "a roof must be a filled rectangle that touches no other");
            }
            if (roofed(near)) land_.rooms[near] = Room(land_.buildings.size());
        });
    }

    void read_object(const MapObject& object) {
        const std::string& type = object.labels.type;
        const Rect bounds = Rect::at(object.at, object.size);
        if (!Rect{{}, map_.size}.grown(8).contains(object.at)) {
            fail(object.at, fmt::format("object {} lies far off the map; delete it", object.id));
        }
        if (type == "spawn") {
            land_.spawns.push_back(bounds.centre());
        } else if (type == "area") {
            land_.areas.push_back({cleaned(object.name, longest_area_name), bounds});
        } else if (type == "viewpoint") {
            land_.viewpoint = bounds.centre();
        } else if (type == "door") {
            place_door(bounds);
        } else {
            const Id<PropKind> kind(choose(object.at, "class", type, land_.prop_kinds.names()));
            place_prop({kind, object.at, object.mirrored});
        }
    }

    GateId add_gate(const Gate& gate) {
        if (land_.gates.size() == most_gates) {
            fail(gate.shape.box.min, fmt::format("over {} doors and stacks", most_gates));
        }
        land_.gates.push_back(gate);
        return GateId(land_.gates.size() - 1);
    }

    void place_door(const Rect& gap) {
        Vec2 size = gap.size();
        if (size != glm::clamp(size, 0.5F, 4.0F)) {
            fail(gap.min, "a door must be a rectangle over its gap, up to 4 tiles wide");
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

        for (const Vec2 spawn : land_.spawns) {
            if (!land_.obstacles.has_room(spawn, rules_.body.radius, {})) {
                fail(spawn, "a spawn has no room to stand; move it to open ground");
            }
        }
        land_.walkways = Walkways(land_.size, land_.obstacles, rules_.body.radius, land_.spawns);
        if (land_.walkways.empty()) {
            throw Error(
                "{}: the map has nowhere to start; add points of class spawn, on open ground",
                map_.source);
        }
    }

    const TiledMap& map_;
    const Rules& rules_;
    Labels unlabelled_;
    std::vector<std::string> roof_styles_;
    Grid<std::uint8_t> roofs_;
    std::vector<Obstacle> solids_;
    Land land_;
};

} // namespace

Land make_land(const TiledMap& map, const Rules& rules) { return LandReader(map, rules).read(); }

} // namespace gloam::curse
