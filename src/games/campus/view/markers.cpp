#include "games/campus/view/markers.hpp"

#include "core/names.hpp"
#include "core/text.hpp"
#include "match/object_reading.hpp"

#include <fmt/core.h>

namespace gloam::campus {
namespace {

constexpr std::size_t longest_floor_line = 170;
constexpr std::size_t longest_code = 8;
constexpr std::size_t most_patrol_points = 100;

struct Marker {
    const MapObject& object;
    ObjectReading in;
    Floor& floor;

    [[nodiscard]] Vec2 tile_middle() const { return centre_of(cell_of(in.middle())); }
};

Line line_in(const ObjectReading& in) {
    return {in.choice("speaker", Speaker::mabel), in.choice("mood", Mood::calm),
            in.text("text", longest_floor_line)};
}

// A point stands for its tile.
Rect tiles_under(const MapObject& object) {
    if (object.size.x < 1 && object.size.y < 1) {
        return Rect::at(cell_of(object.at + object.size / 2.0F), Vec2(1));
    }
    const Vec2 corner = glm::round(object.at);
    return {corner, glm::max(glm::round(object.at + object.size), corner + 1.0F)};
}

void read_door(const Marker& marker) {
    constexpr float widest_door = 3;
    Door door{tiles_under(marker.object)};
    const Vec2 size = door.foot.size();
    if (std::min(size.x, size.y) > 1 || std::max(size.x, size.y) > widest_door) {
        marker.in.refuse("a door is too large; make it 1 tile thick, and at most 3 wide");
        return;
    }
    const Cell tile = cell_of(door.foot.min);
    const auto is_wall = [&](Cell cell) { return marker.floor.walls.nearest(cell) != 0; };
    const bool is_in_row = is_wall(tile + Cell(1, 0)) || is_wall(tile - Cell(1, 0));
    door.is_side_on = size.y > size.x || (size.x == 1 && !is_in_row);
    const std::string_view lock = marker.object.labels.property("lock");
    if (!lock.empty() && !same_name(lock, "none")) door.lock = marker.in.choice("lock", KeyShape());
    door.code = marker.in.text("code", longest_code);
    if (door.lock && !door.code.empty()) {
        marker.in.refuse("a door has both a lock and a code; remove one");
    }
    marker.floor.doors.push_back(door);
}

void read_room(const Marker& marker) {
    marker.floor.rooms.push_back(
        {marker.object.name, tiles_under(marker.object), marker.in.flag("dark")});
}

// Without the property, it works the room that it is in. Where rooms overlap, the last counts.
void read_switch(const Marker& marker) {
    const std::vector<Room>& rooms = marker.floor.rooms;
    const std::string_view name = marker.object.labels.property("room");
    const auto room = std::ranges::find_if(rooms.rbegin(), rooms.rend(), [&](const Room& one) {
        return name.empty() ? one.area.contains(marker.tile_middle()) : same_name(one.name, name);
    });
    if (room == rooms.rend()) {
        marker.in.refuse(name.empty()
                             ? "a switch is in no room; draw a rectangle of class room round it"
                             : fmt::format("a switch names the room {}; give a room that name",
                                           in_quotes(name)));
        return;
    }
    marker.floor.switches.push_back({marker.tile_middle(),
                                     static_cast<std::size_t>(rooms.rend() - room - 1),
                                     Seconds(marker.in.number("timer", {0, 600}, 0))});
}

void read_pickup(const Marker& marker, Pickup pickup) {
    pickup.at = marker.tile_middle();
    pickup.line = line_in(marker.in);
    if (pickup.what == Pickup::What::note) {
        pickup.code = marker.in.text("code", longest_code);
        if (pickup.code.empty())
            marker.in.refuse("a note tells nothing; give it the property code");
    } else if (pickup.item == Item::key) {
        pickup.shape = marker.in.choice("shape", KeyShape::round);
    }
    marker.floor.pickups.push_back(std::move(pickup));
}

// A polygon is walked round, a polyline there and back, and anything else is stood on.
void read_patrol(const Marker& marker) {
    const ObjectReading& in = marker.in;
    const ObjectShape shape = marker.object.shape;
    Patrol patrol{.points = {in.middle()}, .loops = shape == ObjectShape::polygon};
    if (patrol.loops || shape == ObjectShape::polyline) patrol.points = marker.object.points;
    const auto coincide = [](Vec2 a, Vec2 b) { return within(a, b, 0.05F); };
    const auto repeats = std::ranges::unique(patrol.points, coincide);
    patrol.points.erase(repeats.begin(), repeats.end());
    if (patrol.points.empty() || patrol.points.size() > most_patrol_points) {
        in.refuse(fmt::format("a patrol must have from 1 to {} points", most_patrol_points));
        return;
    }
    patrol.pause = Seconds(in.number("pause", {0, 60}, 0));
    patrol.facing = turn_between(0, Degrees{in.number("facing", {-360, 360}, 0)}.radians());
    patrol.sweep = {in.number("sweep", {0, 350}, 0)};
    patrol.is_sentry = in.flag("sentry");
    patrol.persona = in.choice("officer", Persona::pruitt);
    patrol.difficulty = in.choice("difficulty", Difficulty::easy);
    if (patrol.is_sentry && patrol.points.size() > 1) {
        in.refuse("a sentry stands still; make his patrol a point");
    }
    marker.floor.patrols.push_back(std::move(patrol));
}

void read_line(const Marker& marker) {
    const Cue cue{tiles_under(marker.object), line_in(marker.in)};
    if (cue.line.text.empty()) marker.in.refuse("a line says nothing; give it the property text");
    marker.floor.cues.push_back(cue);
}

void read_entrance(const Marker& marker) {
    marker.floor.entrances.push_back(
        {marker.tile_middle(), lower_case(marker.object.labels.property("building"))});
}

struct MarkerKind {
    std::string_view name;
    void (*read)(const Marker&);
};

constexpr auto marker_kinds = std::to_array<MarkerKind>({
    {"entry", [](const Marker& marker) { marker.floor.entry = marker.tile_middle(); }},
    {"exit", [](const Marker& marker) { marker.floor.exit = marker.tile_middle(); }},
    {"door", read_door},
    {"room", read_room},
    {"switch", read_switch},
    {"note", [](const Marker& marker) { read_pickup(marker, {Pickup::What::note}); }},
    {"clue", [](const Marker& marker) { read_pickup(marker, {Pickup::What::clue}); }},
    {"patrol", read_patrol},
    {"line", read_line},
    {"crumbs", [](const Marker& marker) { marker.floor.crumbs.push_back(marker.tile_middle()); }},
    {"entrance", read_entrance},
});

} // namespace

std::vector<std::string> marker_classes() {
    std::vector<std::string> names = choices_of(Item());
    names.reserve(names.size() + marker_kinds.size());
    for (const MarkerKind& kind : marker_kinds) names.emplace_back(kind.name);
    return names;
}

bool read_marker(const MapObject& object, const MapReading& reading, Floor& floor) {
    const Marker marker{object, ObjectReading(reading, object), floor};
    const auto* const kind = std::ranges::find(marker_kinds, object.labels.type, &MarkerKind::name);
    if (kind != marker_kinds.end()) {
        kind->read(marker);
        return true;
    }
    for (const Item item : every<Item>()) {
        if (name_of(item) != object.labels.type) continue;
        read_pickup(marker, {.item = item});
        return true;
    }
    return false;
}

} // namespace gloam::campus
