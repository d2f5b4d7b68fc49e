#include "games/curse/view/setup.hpp"

#include "core/decode.hpp"
#include "core/error.hpp"
#include "core/names.hpp"
#include "games/curse/view/land_reader.hpp"
#include "match/dials.hpp"
#include "match/maps.hpp"

namespace gloam::curse {
namespace {

constexpr std::string_view usual_map = "village";
constexpr std::uint64_t entrants_stream = 1;

struct BotNames {
    std::vector<std::string> names;

    static void fields(auto& self, auto& field) { field("names", self.names); }
};

TiledMap read_map(const std::string& name_or_file) {
    return read_tiled_map(
        find_map("curse", name_or_file.empty() ? std::string(usual_map) : name_or_file));
}

// When nobody asks for a number of bots, the default number of players gives way to the map's.
// A rules file that changes that number has asked.
int usual_players(const Rules& rules, const Crowd& crowd) {
    if (rules.match.players != load_rules().match.players) return rules.match.players;
    return std::clamp<int>(crowd.nearest(rules.match.players), fewest_seats, most_seats);
}

std::size_t count_seats(const MatchOptions& options, int usual) {
    const int people = static_cast<int>(options.people.size());
    const int bots = options.bots.value_or(std::max(0, usual - people));
    const int fewest = std::max(0, static_cast<int>(fewest_seats) - people);
    const int most = static_cast<int>(most_seats) - people;
    if (bots < fewest || bots > most) {
        throw UsageError("Curse is for {} to {} witches, so --bots must be from {} to {}",
                         fewest_seats, most_seats, fewest, most);
    }
    return people + bots;
}

// Bots take the looks that no person wears first, so that a witch can be known again.
std::vector<Entrant> seat_entrants(const MatchOptions& options, const Setup& setup,
                                   const Crowd& crowd) {
    const std::size_t count = count_seats(options, usual_players(setup.rules, crowd));
    std::vector<Entrant> seats;
    seats.reserve(count);
    for (const Person& person : options.people) {
        seats.push_back({person.name, picked_look(setup.classes, person.picks)});
    }
    Random random(options.seed, entrants_stream);
    auto names = load_toml<BotNames>(data_path("curse/names.toml")).names;
    random.shuffle(names);
    std::erase_if(names, [&](const std::string& name) {
        return std::ranges::any_of(
            seats, [&](const Entrant& person) { return look_alike(name, person.name); });
    });
    std::vector<Look> looks;
    for (const ClassId id : setup.classes.ids()) {
        for (const auto skin : setup.classes[id].skins.ids()) looks.push_back({id, skin});
    }
    random.shuffle(looks);
    std::ranges::stable_partition(
        looks, [&](Look look) { return std::ranges::count(seats, look, &Entrant::look) == 0; });
    for (std::size_t bot = 0; seats.size() < count; ++bot) {
        seats.push_back({names.at(bot), looks[bot % looks.size()]});
    }
    return seats;
}

template <class T> Choice choice_among(const std::string& key, const Named<T>& entries) {
    Choice choice{key, capitalised(key), {}, entries.names().front(), true};
    for (const auto id : entries.ids())
        choice.options.push_back({entries.name(id), entries[id].title});
    return choice;
}

Choice choice_of_rules() {
    Choice choice = choice_of_files("rules", "curse/rules", ".toml", "default");
    for (auto& [name, title] : choice.options) {
        if (name == "soul") title = "Soul Energy";
    }
    return choice;
}

Dials load_dials() { return Dials(data_path("curse/dials.toml")); }

} // namespace

Land load_land(const std::string& name_or_file, const Rules& rules) {
    return make_land(read_map(name_or_file), rules);
}

Setup prepare(const MatchOptions& options) {
    Setup setup;
    setup.rules = load_rules(options.rules);
    load_dials().turn(setup.rules, options.picks);
    setup.classes = load_classes();
    const TiledMap map = read_map(options.map);
    setup.seats = seat_entrants(options, setup, crowd_of(map));
    setup.land = make_land(map, setup.rules);
    return setup;
}

Look picked_look(const Classes& classes, const Picks& picks) {
    const ClassId id(picked(choice_among("class", classes), picks));
    return {id, Id<Skin>(picked(choice_among("skin", classes[id].skins), picks))};
}

std::vector<Choice> setup_choices(const Picks& picks) {
    const Classes classes = load_classes();
    const WitchClass& witch_class = classes[picked_look(classes, picks).witch_class];

    const std::vector<MapOnOffer> maps = maps_on_offer("curse", looks_like_land);
    const Choice map = choice_of_maps(maps, usual_map);
    const int players = usual_players(load_rules(), maps.at(picked(map, picks)).crowd);
    Choice bots{"bots", "Bots", {}, std::to_string(players - 1)};
    for (std::size_t count = fewest_seats - 1; count < most_seats; ++count) {
        bots.options.push_back({std::to_string(count), std::to_string(count)});
    }
    const Choice skill{
        "skill",
        "Skill",
        {{"easy", "Easy"}, {"normal", "Normal"}, {"hard", "Hard"}, {"easy,normal,hard", "Mixed"}},
        "normal"};
    std::vector<Choice> choices{choice_among("class", classes),
                                choice_among("skin", witch_class.skins),
                                bots,
                                skill,
                                map,
                                choice_of_rules()};
    std::ranges::move(load_dials().choices(), std::back_inserter(choices));
    return choices;
}

} // namespace gloam::curse
