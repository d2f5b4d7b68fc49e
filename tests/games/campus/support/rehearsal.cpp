#include "games/campus/support/rehearsal.hpp"

#include "games/campus/view/floor_reader.hpp"
#include "games/campus/view/sight.hpp"

#include <fmt/ranges.h>

namespace gloam::campus {
namespace {

using Properties = std::map<std::string, std::string>;

std::string object_text(std::string_view type, Cell tile, const Properties& properties,
                        std::string_view shape = "<point/>") {
    std::string text = fmt::format(R"(<object type="{}" x="{}" y="{}"><properties>)", type,
                                   tile.x * 2 + 1, tile.y * 2 + 1);
    for (const auto& [name, value] : properties) {
        text += fmt::format(R"(<property name="{}" value="{}"/>)", name, value);
    }
    return fmt::format("{}</properties>{}</object>\n", text, shape);
}

std::string object_for(char letter, Cell tile) {
    static const std::map<char, std::pair<std::string_view, Properties>> legend{
        {'=', {"low_shelf", {}}},
        {'B', {"bookcase", {}}},
        {'L', {"locker", {}}},
        {'N', {"broom_cupboard", {}}},
        {'E', {"entry", {}}},
        {'X', {"exit", {}}},
        {'+', {"door", {}}},
        {'R', {"door", {{"lock", "round"}}}},
        {'Q', {"door", {{"lock", "square"}}}},
        {'K', {"door", {{"code", "12"}}}},
        {'r', {"key", {{"shape", "round"}}}},
        {'q', {"key", {{"shape", "square"}}}},
        {'n', {"note", {{"code", "12"}}}},
        {'S', {"switch", {}}},
        {'T', {"switch", {{"timer", "2"}}}},
        {'C', {"clue", {}}},
        {'$', {"coin", {}}},
        {'o', {"donut", {}}},
        {'f', {"first_aid_kit", {}}},
        {'e', {"energy_drink", {}}},
        {'p', {"lockpick", {}}}};
    const auto found = legend.find(letter);
    return found == legend.end() ? ""
                                 : object_text(found->second.first, tile, found->second.second);
}

std::string patrol_text(const std::map<char, Cell>& stops, const Properties& properties) {
    if (stops.empty()) return {};
    const Cell first = stops.begin()->second;
    std::string points;
    for (const auto& [digit, tile] : stops) {
        points += fmt::format("{},{} ", (tile.x - first.x) * 2, (tile.y - first.y) * 2);
    }
    points.pop_back();
    return object_text("patrol", first, properties,
                       stops.size() == 1 ? "<point/>"
                                         : fmt::format(R"(<polyline points="{}"/>)", points));
}

} // namespace

TiledMap map_of(const Sketch& sketch) {
    const Cell size(sketch.rows[0].size(), sketch.rows.size());
    std::vector<int> walls;
    std::string objects;
    std::map<char, Cell> stops;
    Grid<char>(size).each([&](Cell tile) {
        const char letter = sketch.rows[tile.y].at(tile.x);
        walls.push_back(int{letter == '#'} * 2 + int{letter == '%'} * 3);
        objects += object_for(letter, tile);
        if (letter >= '1' && letter <= '9') stops[letter] = tile;
    });
    return parse_tiled_map(
        fmt::format(
            R"(<map orientation="orthogonal" width="{0}" height="{1}" tilewidth="2" tileheight="2">
<tileset firstgid="1" name="kit" tilewidth="2" tileheight="2" tilecount="3" columns="3">
<tile id="0" type="flooring"><properties><property name="surface" value="lino"/></properties></tile>
<tile id="1" type="wall"><properties><property name="style" value="brick"/></properties></tile>
<tile id="2" type="wall"><properties><property name="style" value="glass"/></properties></tile>
</tileset>
<layer width="{0}" height="{1}"><data encoding="csv">{2}</data></layer>
<layer width="{0}" height="{1}"><data encoding="csv">{3}</data></layer>
<objectgroup><object type="room" x="0" y="0" width="{4}" height="{5}"/>{6}</objectgroup></map>)",
            size.x, size.y, fmt::join(std::vector<int>(walls.size(), 1), ","),
            fmt::join(walls, ","), size.x * 2, size.y * 2,
            objects + patrol_text(stops, sketch.officer)),
        "sketch.tmx");
}

Rehearsal::Rehearsal(const Sketch& sketch, Student student)
    : Rehearsal(try_out(load_rules(), shipped_dialogue(), make_floor(map_of(sketch), "sketch")),
                student) {}

Rehearsal::Rehearsal(Setup setup, Student student, std::uint64_t seed)
    : state(start(setup, seed)), setup_(std::make_shared<const Setup>(std::move(setup))) {
    choose(student);
    skip_story();
}

Rehearsal Rehearsal::campaign(std::size_t cleared, bool strict) {
    Setup setup = prepare({});
    setup.rules.court.strict = strict;
    Rehearsal scene(std::move(setup));
    scene.state.progress.cleared = cleared;
    return scene;
}

void Rehearsal::press(const Input& input) {
    latest_ = step(*setup_, state, std::span(&input, 1));
    happened_.insert(happened_.end(), latest_.begin(), latest_.end());
}

void Rehearsal::run(Seconds time, const Input& input) {
    run_until([] { return false; }, time, input);
}

void Rehearsal::walk_to(Vec2 place, bool crouches) {
    for (Ticks taken{}; taken < 20s && is<Walking>() && !within(her().at, place, 0.05F); ++taken) {
        press({.walk = glm::normalize(place - her().at), .sneak = crouches});
    }
}

void Rehearsal::go_in(std::string_view building) {
    her().at = std::ranges::find(floor().entrances, building, &Entrance::building)->at;
    interact();
    skip_story();
}

void Rehearsal::skip_story() {
    while (is<Telling>()) choose(Telling::skip);
}

void Rehearsal::finish_level() {
    if (is<Running>()) {
        as<Running>().marks = no_ticks;
        as<Running>().time = ticks(as<Running>().course.length);
    } else {
        state.visit.taken.set();
        for (Officer& one : state.visit.officers) one.duty = Duty::at_ease;
        her().at = floor().exit.value();
    }
    press({});
}

void Rehearsal::be_caught() {
    her().grace = no_ticks;
    her().at = officer().at + Vec2(brushing / 2, 0);
    run_until([&] { return is<Arguing>(); });
}

void Rehearsal::be_arrested() {
    be_caught();
    as<Arguing>().composure = 1;
    choose(Ploy::silence);
    choose(0);
}

} // namespace gloam::campus
