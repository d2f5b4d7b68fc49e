#include "games/campus/view/floor_reader.hpp"

#include "core/names.hpp"
#include "games/campus/view/markers.hpp"
#include "games/campus/view/visit.hpp"
#include "match/maps.hpp"

#include <fmt/core.h>

namespace gloam::campus {
namespace {

constexpr std::string_view flooring_class = "flooring";
constexpr std::size_t most_floor_objects = 4000;
constexpr std::size_t most_patrols = 32;
constexpr std::size_t most_rooms = 64;
constexpr std::size_t longest_floor_title = 32;
constexpr Rgb usual_ambient = rgb(0x9a9cb4);

class FloorReader {
public:
    FloorReader(const TiledMap& map, std::string name, MapFindings* findings)
        : map_(map), reading_(map, findings) {
        floor_.name = std::move(name);
        floor_.title = cleaned(map.labels.property("title"), longest_floor_title);
        if (floor_.title.empty()) floor_.title = capitalised(floor_.name);
        floor_.map_text = map.text;
        floor_.size = map.size;
    }

    Floor read() && {
        refuse_if_foreign(map_, "campus", flooring_class, "a floor");
        if (!fits(std::max(map_.size.x, map_.size.y), largest_floor_side, "tiles a side") ||
            !fits(map_.objects.size(), most_floor_objects, "objects")) {
            return std::move(floor_);
        }
        floor_.ambient = reading_.colour("ambient", usual_ambient);
        read_tiles();
        read_objects();
        if (!has_few_enough_things()) return std::move(floor_);
        lay_out();
        check_places();
        return std::move(floor_);
    }

private:
    [[nodiscard]] bool fits(std::size_t count, std::size_t most, std::string_view what) const {
        if (count <= most) return true;
        reading_.refuse({}, fmt::format("the map has {} {}; keep it to {}", count, what, most));
        return false;
    }

    [[nodiscard]] bool has_few_enough_things() const {
        return fits(floor_.doors.size(), most_things, "doors") &&
               fits(floor_.pickups.size(), most_things, "things to pick up") &&
               fits(floor_.cues.size(), most_things, "lines") &&
               fits(floor_.rooms.size(), most_rooms, "rooms") &&
               fits(floor_.patrols.size(), most_patrols, "patrols");
    }

    void read_tiles() {
        const FloorsAndWalls tiles =
            reading_.floors_and_walls(flooring_class, kit_.surfaces.names(), kit_.walls.names());
        floor_.walls = tiles.walls;
        floor_.ground = Grid<Id<Surface>>(floor_.size);
        floor_.ground.each([&](Cell at) { floor_.ground[at] = Id<Surface>(tiles.surfaces[at]); });
    }

    void read_objects() {
        std::vector<const MapObject*> objects = reading_.objects();
        std::ranges::stable_partition(
            objects, [](const MapObject* object) { return object->labels.type == "room"; });
        for (const MapObject* object : objects) read_object(*object);
        require_one("entry");
        if (!floor_.is_overworld()) require_one("exit");
    }

    void read_object(const MapObject& object) {
        if (!within(object.size, {}, 3 * largest_floor_side)) {
            reading_.refuse(object.at, "an object is far larger than the map; make it smaller");
        } else if (const auto id = kit_.props.find(object.labels.type)) {
            const Vec2 size(kit_.props[*id].width, kit_.props[*id].depth);
            const bool is_anchored = object.shape == ObjectShape::tile;
            const Vec2 middle = is_anchored ? object.at : object.at + object.size / 2.0F;
            const Rect foot = Rect::at(glm::floor(middle - size / 2.0F + 0.5F), size);
            floor_.props.push_back({*id, foot, object.mirrored});
        } else if (!read_marker(object, reading_, floor_)) {
            std::vector<std::string> known = marker_classes();
            known.insert(known.end(), kit_.props.names().begin(), kit_.props.names().end());
            reading_.refuse_class(object, known);
        }
    }

    void require_one(std::string_view type) const {
        const auto count = std::ranges::count_if(
            map_.objects, [&](const MapObject& object) { return object.labels.type == type; });
        if (count == 0) {
            reading_.refuse({}, fmt::format("the map has no {0}; add a point of class {0}", type));
        } else if (count > 1) {
            reading_.refuse({}, fmt::format("the map has more than one {}; keep one", type));
        }
    }

    // How high what fills each tile is.
    Grid<Height> heights() {
        // A door cuts its own way through a wall.
        for (const Door& door : floor_.doors) {
            floor_.walls.each_in(door.foot.grown(-0.5F), [&](Cell at) { floor_.walls[at] = 0; });
        }
        Grid<Height> tiles(floor_.size, Height::flat);
        tiles.each([&](Cell at) {
            if (kit_.surfaces[floor_.ground[at]].deep) tiles[at] = Height::open;
            if (floor_.walls[at] == 0) return;
            const bool is_glass = kit_.walls[Id<WallStyle>(floor_.walls[at] - 1U)].glass;
            tiles[at] = is_glass ? Height::open : Height::tall;
        });
        for (const Prop& prop : floor_.props) {
            const Height height = kit_.props[prop.kind].height;
            tiles.each_in(prop.foot.grown(-0.5F),
                          [&](Cell at) { tiles[at] = std::max(tiles[at], height); });
        }
        return tiles;
    }

    [[nodiscard]] Obstacles obstacles_hiding(const Grid<Height>& tiles, Height least) const {
        std::vector<Obstacle> solids;
        for (const bool hides : {true, false}) {
            Grid<std::uint8_t> filled(floor_.size);
            filled.each([&](Cell at) {
                filled[at] = tiles[at] >= Height::open && (tiles[at] >= least) == hides ? 1 : 0;
            });
            for (const Rect& box : joined_tiles(filled)) solids.push_back({{box}, hides});
        }
        for (std::size_t i = 0; i < floor_.doors.size(); ++i) {
            solids.push_back({{floor_.doors[i].foot}, true, GateId(i)});
        }
        return {floor_.size, std::move(solids)};
    }

    void lay_out() {
        const Grid<Height> tiles = heights();
        floor_.obstacles = obstacles_hiding(tiles, Height::tall);
        floor_.low_obstacles = obstacles_hiding(tiles, Height::low);
        floor_.open = Grid<std::uint8_t>(floor_.size);
        tiles.each([&](Cell at) { floor_.open[at] = tiles[at] < Height::open ? 1 : 0; });
        floor_.paths = Paths(floor_.open);
        floor_.room_grid = Grid<std::uint8_t>(floor_.size);
        for (std::size_t i = 0; i < floor_.rooms.size(); ++i) {
            tiles.each_in(floor_.rooms[i].area.grown(-0.5F), [&](Cell at) {
                floor_.room_grid[at] = static_cast<std::uint8_t>(i + 1);
            });
        }
    }

    void require_open(Vec2 place, std::string_view what) const {
        const bool is_on_map = Rect{{}, floor_.size}.contains(place);
        if (is_on_map && floor_.open[cell_of(place)] != 0) return;
        reading_.refuse(place, fmt::format("{} is not on open floor; move it", what));
    }

    void check_places() const {
        require_open(floor_.entry, "the entry");
        if (floor_.exit) require_open(*floor_.exit, "the exit");
        for (const Door& door : floor_.doors) {
            require_open(door.foot.min + 0.5F, "a door");
            require_open(door.foot.max - 0.5F, "a door");
            if (!door.foot.contains(floor_.entry)) continue;
            reading_.refuse(floor_.entry, "the entry is in a doorway; move it");
        }
        for (const Pickup& pickup : floor_.pickups) require_open(pickup.at, "a thing to pick up");
        for (const LightSwitch& one : floor_.switches) require_open(one.at, "a switch");
        for (const Entrance& entrance : floor_.entrances) require_open(entrance.at, "an entrance");
        for (const Vec2 crumbs : floor_.crumbs) require_open(crumbs, "a heap of crumbs");
        for (const Patrol& patrol : floor_.patrols) {
            if (floor_.is_overworld()) reading_.refuse({}, "an overworld can have no patrols");
            for (const Vec2 point : patrol.points) require_open(point, "a point of a patrol");
        }
    }

    const TiledMap& map_;
    const Furnishings& kit_ = furnishings();
    MapReading reading_;
    Floor floor_;
};

} // namespace

Floor make_floor(const TiledMap& map, std::string name, MapFindings* findings) {
    return FloorReader(map, std::move(name), findings).read();
}

Floor load_floor(const std::string& name_or_file) {
    const Path file = find_map("campus", name_or_file);
    return make_floor(read_tiled_map(file), lower_case(file.stem().string()));
}

const std::vector<Floor>& shipped_floors() {
    static const std::vector<Floor> floors = [] {
        const Path folder = data_path("campus/maps");
        std::vector<Floor> all;
        for (const std::string& name : names_in(folder, ".tmx")) {
            all.push_back(make_floor(read_tiled_map(folder / (name + ".tmx")), name));
        }
        return all;
    }();
    return floors;
}

} // namespace gloam::campus
