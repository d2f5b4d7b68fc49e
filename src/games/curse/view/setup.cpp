#include "games/curse/view/setup.hpp"

#include "games/curse/view/land_reader.hpp"
#include "match/dials.hpp"
#include "match/seating.hpp"

namespace gloam::curse {
namespace {

constexpr std::string_view usual_map = "village";
constexpr std::uint64_t entrants_stream = 1;
constexpr Seating seating{"Curse", "witches", fewest_seats, most_seats};

int usual_players(const Rules& rules, const Crowd& crowd) {
    return seating.usual(rules.match.players, load_rules().match.players, crowd);
}

TiledMap read_map(const std::string& name_or_file) {
    return read_tiled_map(
        find_map("curse", name_or_file.empty() ? std::string(usual_map) : name_or_file));
}

// Bots take the looks that no person wears first, so that a witch can be known again.
std::vector<Entrant> seat_entrants(const MatchOptions& options, const Setup& setup,
                                   const Crowd& crowd) {
    const std::size_t count = seating.count(options, usual_players(setup.rules, crowd));
    std::vector<Entrant> seats;
    seats.reserve(count);
    for (const Person& person : options.people) {
        seats.push_back({person.name, picked_look(setup.classes, person.picks)});
    }
    Random random(options.seed, entrants_stream);
    const auto names = names_for_bots(data_path("curse/names.toml"), options.people, random);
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
    std::vector<Choice> choices{choice_among("class", classes),
                                choice_among("skin", witch_class.skins),
                                seating.choice_of_bots(1, players),
                                choice_of_skill(),
                                map,
                                choice_of_rules()};
    std::ranges::move(load_dials().choices(), std::back_inserter(choices));
    return choices;
}

} // namespace gloam::curse
