#include "games/possess/view/setup.hpp"

#include "core/error.hpp"
#include "match/dials.hpp"

namespace gloam::possess {
namespace {

Dials load_dials() { return Dials(data_path("possess/dials.toml")); }

void require_room(const std::vector<Room>& rooms, Level level, RoomRole role) {
    const auto suits = [&](const Room& room) { return room.level == level && room.role == role; };
    if (std::ranges::none_of(rooms, suits)) {
        throw Error("a run needs a room whose level is {} and whose role is {}", name_of(level),
                    name_of(role));
    }
}

void check_spawns(const Room& room) {
    for (const SpawnPoint& spawn : room.spawns) {
        if (spawn.kind.empty() || host_named(spawn.kind)) continue;
        throw Error(
            "room {} has a spawn point for {}, which is no enemy; run gloam map check on it",
            in_quotes(room.name), in_quotes(spawn.kind));
    }
}

} // namespace

std::optional<Kind> host_named(std::string_view name) {
    for (const Kind kind : host_kinds) {
        if (same_name(name_of(kind), name)) return kind;
    }
    return std::nullopt;
}

Setup make_setup(Rules rules, std::vector<Room> rooms) {
    if (rooms.size() != 1) {
        require_room(rooms, Level::prison, RoomRole::first);
        for (const Level level : {Level::prison, Level::caverns, Level::ritual}) {
            require_room(rooms, level, RoomRole::ordinary);
            require_room(rooms, level, RoomRole::boss);
        }
    }
    Setup setup;
    setup.rules = std::move(rules);
    for (Room& room : rooms) {
        check_spawns(room);
        Room& entry = setup.rooms.entry(room.name);
        entry = std::move(room);
    }
    return setup;
}

Setup prepare(const MatchOptions& options) {
    if (options.bots) throw UsageError("Possess is played alone, so it takes no --bots");
    Rules rules = load_rules(options.rules);
    load_dials().turn(rules, options.picks);
    Setup setup =
        make_setup(std::move(rules),
                   options.map.empty() ? shipped_rooms() : std::vector{load_room(options.map)});
    if (!options.people.empty()) setup.seats[0] = options.people[0].name;
    return setup;
}

std::vector<Choice> setup_choices(const Picks& /*picks*/) {
    std::vector<Choice> choices = load_dials().choices();
    choices.push_back(choice_of_files("rules", "possess/rules", ".toml", "default"));
    choices.back().detail = true;
    return choices;
}

} // namespace gloam::possess
