#include "games/possess/view/room.hpp"

#include "core/decode.hpp"
#include "core/error.hpp"
#include "core/names.hpp"
#include "core/text.hpp"
#include "match/map_checking.hpp"
#include "match/map_reading.hpp"
#include "match/maps.hpp"

namespace gloam::possess {
namespace {

constexpr std::string_view terrain_class = "terrain";
constexpr int largest_room_side = 96;
constexpr std::size_t most_room_objects = 1000;
constexpr std::size_t longest_room_title = 32;

// By level.
constexpr std::array usual_ambients{rgb(0x4e567c), rgb(0x4a6284), rgb(0x5e5680)};

// What rooms are made of.
struct RoomKit {
    Named<Floor> floors = load_toml<Named<Floor>>(data_path("possess/floors.toml"));
    Named<WallStyle> walls = load_toml<Named<WallStyle>>(data_path("possess/walls.toml"));
    Named<PropKind> props = load_toml<Named<PropKind>>(data_path("possess/props.toml"));
};

class RoomReader {
public:
    RoomReader(const TiledMap& map, std::string name, MapFindings* findings)
        : map_(map), reading_(map, findings) {
        static const RoomKit kit;
        room_.name = std::move(name);
        room_.title = cleaned(map.labels.property("title"), longest_room_title);
        if (room_.title.empty()) room_.title = capitalised(room_.name);
        room_.map_text = map.text;
        room_.size = map.size;
        room_.floors = kit.floors;
        room_.wall_styles = kit.walls;
        room_.prop_kinds = kit.props;
    }

    Room read() && {
        refuse_if_foreign(map_, "possess", terrain_class, "a room");
        if (is_too_large()) return std::move(room_);
        room_.level = chosen<Level>("level");
        room_.role = chosen<RoomRole>("role");
        room_.ambient =
            reading_.colour("ambient", usual_ambients.at(static_cast<std::size_t>(room_.level)));
        read_tiles();
        for (const MapObject* object : reading_.objects()) read_object(*object);
        room_.obstacles = Obstacles(room_.size, std::move(solids_), boss_body);
        place_markers();
        return std::move(room_);
    }

private:
    [[nodiscard]] bool is_too_large() const {
        const bool is_wide = std::max(map_.size.x, map_.size.y) > largest_room_side;
        const bool is_full = map_.objects.size() > most_room_objects;
        if (is_wide) {
            reading_.refuse({}, fmt::format("the map is {} by {} tiles; make it at most {} a side",
                                            map_.size.x, map_.size.y, largest_room_side));
        }
        if (is_full) {
            reading_.refuse(
                {}, fmt::format("the map has over {} objects; delete some", most_room_objects));
        }
        return is_wide || is_full;
    }

    // The first of its values, where the property isn't set.
    template <class Choice> [[nodiscard]] Choice chosen(std::string_view property) const {
        const std::string_view given = map_.labels.property(property);
        const auto names = names_of(Choice());
        for (std::size_t i = 0; i < names.size(); ++i) {
            if (given.empty() || same_name(names.at(i), given)) return static_cast<Choice>(i);
        }
        reading_.refuse_property(property,
                                 fmt::format("{}, {} or {}", names[0], names[1], names[2]));
        return {};
    }

    void read_tiles() {
        const FloorsAndWalls tiles = reading_.floors_and_walls(terrain_class, room_.floors.names(),
                                                               room_.wall_styles.names());
        room_.walls = tiles.walls;
        room_.ground = Grid<Id<Floor>>(room_.size);
        Grid<std::uint8_t> chasms(room_.size);
        chasms.each([&](Cell cell) {
            room_.ground[cell] = Id<Floor>(tiles.surfaces[cell]);
            chasms[cell] = room_.floors[room_.ground[cell]].chasm && tiles.walls[cell] == 0 ? 1 : 0;
        });
        for (const Rect& wall : joined_tiles(tiles.walls)) solids_.push_back({{wall}, true});
        for (const Rect& chasm : joined_tiles(chasms)) solids_.push_back({{chasm}, false});
    }

    void read_object(const MapObject& object) {
        const std::string& type = object.labels.type;
        const Vec2 middle = Rect::at(object.at, object.size).centre();
        if (type == "spawn") {
            room_.spawns.push_back({middle, lower_case(object.labels.property("kind"))});
        } else if (type == "entry" || type == "exit" || type == "boss") {
            if (!markers_.try_emplace(type, middle).second) {
                reading_.refuse(middle, fmt::format("the map has a second {}; delete one", type));
            }
        } else if (const auto id = room_.prop_kinds.find(type)) {
            const PropKind& kind = room_.prop_kinds[*id];
            room_.props.push_back({*id, object.at, object.mirrored});
            if (kind.size == Vec2(0)) return;
            solids_.push_back({{Rect::around(object.at, kind.size), kind.round}, kind.tall});
        } else {
            std::vector<std::string> known = room_.prop_kinds.names();
            known.insert(known.end(), {"spawn", "entry", "exit", "boss"});
            reading_.refuse_class(object, known);
        }
    }

    // Whether a body has room there, and an ogre can walk to it from the entry.
    [[nodiscard]] bool is_usable(std::string_view what, Vec2 place, float radius) const {
        if (!room_.obstacles.has_room(place, radius, no_gates)) {
            reading_.refuse(place, fmt::format("the {} is cramped; move it to open floor, {} tiles "
                                               "clear of walls, chasms and props",
                                               what, radius));
            return false;
        }
        const auto is_in_view = [&](Vec2 way) {
            return room_.obstacles.has_room(place, way, slim_body, no_gates);
        };
        const Walkways& ways = room_.wide_walkways;
        if (ways.empty() || ways.nearest(place, step_to_walkway, is_in_view)) return true;
        const bool is_narrow =
            room_.walkways.nearest(place, step_to_walkway, is_in_view).has_value();
        reading_.refuse(
            place, is_narrow ? fmt::format("the way to the {} is too narrow for an ogre; make it "
                                           "at least 2 tiles wide",
                                           what)
                             : fmt::format("the {} is unreachable from the entry; move it, or open "
                                           "a way to it at least 2 tiles wide",
                                           what));
        return false;
    }

    [[nodiscard]] std::optional<Vec2> marker(const std::string& type, float radius) const {
        const auto found = markers_.find(type);
        if (found == markers_.end()) {
            reading_.refuse(
                {},
                fmt::format("the map has no {0}; add a point of class {0}, on open floor", type));
            return std::nullopt;
        }
        return is_usable(type, found->second, radius) ? std::optional(found->second) : std::nullopt;
    }

    void place_markers() {
        if (const auto entry = marker("entry", wide_body)) {
            room_.entry = *entry;
            room_.walkways = Walkways(room_.size, room_.obstacles, slim_body, {&room_.entry, 1});
            room_.wide_walkways =
                Walkways(room_.size, room_.obstacles, wide_body, {&room_.entry, 1});
            if (room_.wide_walkways.empty()) {
                reading_.refuse(entry, "an ogre can't leave the entry; clear the floor round it");
            }
        }
        room_.exit = marker("exit", wide_body).value_or(room_.entry);
        if (room_.role == RoomRole::boss) {
            room_.boss_place = marker("boss", boss_body);
        } else if (markers_.contains("boss")) {
            reading_.refuse(markers_.at("boss"), "only a boss's room has a boss; delete it, or set "
                                                 "the map's property role to boss");
        }
        if (room_.spawns.empty()) {
            reading_.refuse({}, "the map has no spawn; add points of class spawn, on open floor");
        }
        std::erase_if(room_.spawns, [&](const SpawnPoint& spawn) {
            return !is_usable("spawn", spawn.at, wide_body);
        });
    }

    const TiledMap& map_;
    MapReading reading_;
    std::vector<Obstacle> solids_;
    std::map<std::string, Vec2> markers_;
    Room room_;
};

} // namespace

Room make_room(const TiledMap& map, std::string name, MapFindings* findings) {
    return RoomReader(map, std::move(name), findings).read();
}

Room load_room(const std::string& name_or_file) {
    const Path file = find_map("possess", name_or_file);
    return make_room(read_tiled_map(file), file.stem().string());
}

const std::vector<Room>& shipped_rooms() {
    static const std::vector<Room> rooms = [] {
        const Path folder = data_path("possess/maps");
        std::vector<Room> all;
        for (const std::string& name : names_in(folder, ".tmx")) {
            all.push_back(make_room(read_tiled_map(folder / (name + ".tmx")), name));
        }
        return all;
    }();
    return rooms;
}

bool looks_like_room(const TiledMap& map) {
    return std::ranges::any_of(map.tiles,
                               [](const auto& tile) { return tile.second.type == terrain_class; });
}

} // namespace gloam::possess
