#include "games/hover/view/arena.hpp"

#include "core/decode.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "match/map_reading.hpp"

namespace gloam::hover {
namespace {

// An entry of data/hover/walls.toml.
struct WallFinish {
    Rgb trim = white;

    static void fields(auto& self, auto& field) { field("trim", self.trim); }
};

std::vector<Rgb> trims_of(std::span<const std::string> styles) {
    const auto finishes = load_toml<Named<WallFinish>>(data_path("hover/walls.toml"));
    std::vector<Rgb> trims;
    trims.reserve(styles.size());
    for (const std::string& style : styles) {
        const auto id = finishes.find(style);
        trims.push_back(id ? finishes[*id].trim : white);
    }
    return trims;
}

class ArenaReader {
public:
    ArenaReader(const TiledMap& map, const Rules& rules, MapFindings* findings)
        : map_(map), rules_(rules), reading_(map, findings) {
        arena_.title = map.labels.property("title");
        arena_.map_text = map.text;
        arena_.labels = map.labels;
        arena_.size = map.size;
        arena_.ground = Grid<Surface>(map.size);
        arena_.wall_styles = styles_in("hover/art/walls", "_top");
        arena_.wall_trims = trims_of(arena_.wall_styles);
        arena_.prop_kinds = load_toml<Named<PropKind>>(data_path("hover/props.toml"));
    }

    Arena read() && {
        refuse_if_foreign(map_, "hover", "floor", "an arena");
        arena_.sky.ambient = reading_.colour("ambient", arena_.sky.ambient);
        arena_.sky.rain = weather("rain");
        arena_.sky.snow = weather("snow");
        read_tiles();
        for (const MapObject* object : reading_.objects()) read_object(*object);
        index_everything();
        return std::move(arena_);
    }

private:
    [[nodiscard]] float weather(std::string_view name) const {
        const std::string_view text = map_.labels.property(name);
        const auto amount = parse_number<float>(text);
        if (amount && *amount >= 0 && *amount <= 1) return *amount;
        if (!text.empty()) reading_.refuse_property(name, "a number from 0 to 1");
        return 0;
    }

    void read_tiles() {
        const FloorsAndWalls tiles =
            reading_.floors_and_walls("floor", rules_.surfaces.names(), arena_.wall_styles);
        arena_.ground.each([&](Cell cell) { arena_.ground[cell] = Surface(tiles.surfaces[cell]); });
        arena_.walls = tiles.walls;
        for (const Rect& wall : joined_tiles(tiles.walls)) add_solid({wall}, 0);
    }

    void add_solid(const Shape& shape, float kick) {
        solids_.push_back({shape, true});
        arena_.kicks.push_back(kick);
    }

    void read_object(const MapObject& object) {
        if (object.labels.type == "spawn") {
            arena_.spawns.push_back(Rect::at(object.at, object.size).centre());
        } else if (const auto id = arena_.prop_kinds.find(object.labels.type)) {
            const PropKind& kind = arena_.prop_kinds[*id];
            arena_.props.push_back({*id, object.at, object.mirrored});
            const Vec2 size = kind.round ? Vec2(kind.size.x) : kind.size;
            if (size != Vec2(0)) add_solid({Rect::around(object.at, size), kind.round}, kind.kick);
        } else {
            std::vector<std::string> known = arena_.prop_kinds.names();
            known.emplace_back("spawn");
            reading_.refuse_class(object, known);
        }
    }

    void index_everything() {
        const float radius = rules_.craft.radius;
        arena_.obstacles = Obstacles(arena_.size, std::move(solids_));
        std::erase_if(arena_.spawns, [&](Vec2 spawn) {
            if (arena_.obstacles.has_room(spawn, radius, no_gates)) return false;
            reading_.refuse(spawn, "a spawn has no room for a craft; move it to open floor");
            return true;
        });
        arena_.walkways = Walkways(arena_.size, arena_.obstacles, radius, arena_.spawns);
        if (arena_.walkways.empty()) {
            reading_.refuse(
                {}, "the map has nowhere to start; add points of class spawn, on open floor");
        }
    }

    const TiledMap& map_;
    const Rules& rules_;
    MapReading reading_;
    std::vector<Obstacle> solids_;
    Arena arena_;
};

} // namespace

Arena make_arena(const TiledMap& map, const Rules& rules, MapFindings* findings) {
    return ArenaReader(map, rules, findings).read();
}

bool looks_like_arena(const TiledMap& map) {
    return std::ranges::any_of(map.tiles,
                               [](const auto& tile) { return tile.second.type == "floor"; });
}

} // namespace gloam::hover
