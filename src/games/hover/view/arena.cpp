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
        arena_.walls = Grid<std::uint8_t>(map.size);
        arena_.wall_styles = styles_in("hover/art/walls", "_top");
        arena_.wall_trims = trims_of(arena_.wall_styles);
        arena_.prop_kinds = load_toml<Named<PropKind>>(data_path("hover/props.toml"));
    }

    Arena read() && {
        refuse_if_foreign(map_, "hover", "floor", "an arena");
        read_ambient();
        arena_.sky.rain = weather("rain");
        arena_.sky.snow = weather("snow");
        for (const TileLayer& layer : map_.layers) {
            layer.tiles.each([&](Cell cell) { read_tile(cell, layer.tiles[cell]); });
        }
        join_walls();
        for (const MapObject* object : reading_.objects()) read_object(*object);
        index_everything();
        return std::move(arena_);
    }

private:
    // What painting with one of the map's tiles does.
    struct Brush {
        bool is_wall = false;
        TileValue value{};
    };

    void refuse_property(std::string_view name, std::string_view wanted) const {
        reading_.refuse({}, fmt::format("the map's property {} is {}; make it {}", name,
                                        in_quotes(map_.labels.property(name)), wanted));
    }

    // Tiled writes a colour as #aarrggbb, and a person as #rrggbb.
    void read_ambient() {
        const std::string_view text = map_.labels.property("ambient");
        if (text.empty()) return;
        const bool fits = text.starts_with('#') && (text.size() == 7 || text.size() == 9);
        if (const auto hex = parse_number<std::uint32_t>(text.substr(1), 16); fits && hex) {
            arena_.sky.ambient = rgb(*hex);
        } else {
            refuse_property("ambient", "a colour, such as #5c64a0");
        }
    }

    [[nodiscard]] float weather(std::string_view name) const {
        const std::string_view text = map_.labels.property(name);
        const auto amount = parse_number<float>(text);
        if (amount && *amount >= 0 && *amount <= 1) return *amount;
        if (!text.empty()) refuse_property(name, "a number from 0 to 1");
        return 0;
    }

    [[nodiscard]] Brush brush_of(TileId id) const {
        const auto found = map_.tiles.find(id);
        const Labels tile = found == map_.tiles.end() ? Labels() : found->second;
        if (tile.type == "wall") return {true, value_among(tile, "style", arena_.wall_styles)};
        if (tile.type == "floor") {
            return {false, value_among(tile, "surface", rules_.surfaces.names())};
        }
        const std::string problem =
            fmt::format("a tile's class must be floor or wall, not {}", in_quotes(tile.type));
        return {false, {0, problem}};
    }

    void read_tile(Cell cell, TileId id) {
        if (id == 0) return;
        const auto [known, is_new] = brushes_.try_emplace(id);
        if (is_new) known->second = brush_of(id);
        const auto& [is_wall, value] = known->second;
        if (!value.problem.empty()) reading_.refuse(cell, value.problem);
        if (is_wall) {
            arena_.walls[cell] = static_cast<std::uint8_t>(1 + value.index);
        } else {
            arena_.ground[cell] = Surface(value.index);
        }
    }

    // Few shapes make the physics cheap, and leave few seams for a craft to catch on.
    void join_walls() {
        Grid<std::uint8_t> left = arena_.walls;
        const auto is_filled = [&](Cell first, Cell last) {
            bool filled = left.contains(last);
            left.each_between(first, last, [&](Cell cell) { filled = filled && left[cell] != 0; });
            return filled;
        };
        left.each([&](Cell first) {
            if (left[first] == 0) return;
            Cell last = first;
            while (is_filled(last + Cell(1, 0), last + Cell(1, 0))) ++last.x;
            while (is_filled({first.x, last.y + 1}, last + Cell(0, 1))) ++last.y;
            left.each_between(first, last, [&](Cell cell) { left[cell] = 0; });
            add_solid({Rect{first, last + 1}}, 0);
        });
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
    std::map<TileId, Brush> brushes_;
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
