#include "games/hover/view/setup.hpp"

#include "core/decode.hpp"
#include "match/dials.hpp"
#include "match/seating.hpp"

namespace gloam::hover {
namespace {

constexpr std::string_view usual_arena = "rooftop";
constexpr std::uint64_t entrants_stream = 1;
constexpr Seating seating{"Hover", "craft", fewest_seats, most_seats};

int usual_players(const Rules& rules, const Crowd& crowd) {
    return seating.usual(rules.round.players, load_rules().round.players, crowd);
}

TiledMap read_map(const std::string& name_or_file) {
    return read_tiled_map(
        find_map("hover", name_or_file.empty() ? std::string(usual_arena) : name_or_file));
}

Dials load_dials() { return Dials(data_path("hover/dials.toml")); }

// Whoever wants a livery that is taken has the next that is free.
std::vector<Entrant> seat_entrants(const MatchOptions& options, const Setup& setup,
                                   const Crowd& crowd) {
    const std::size_t count = seating.count(options, usual_players(setup.rules, crowd));
    std::vector<Entrant> seats;
    seats.reserve(count);
    const auto free_livery = [&](std::size_t wanted) {
        while (std::ranges::count(seats, Id<Livery>(wanted), &Entrant::livery) > 0) {
            wanted = (wanted + 1) % setup.liveries.size();
        }
        return Id<Livery>(wanted);
    };
    const Choice liveries = choice_among("livery", setup.liveries);
    for (const Person& person : options.people) {
        seats.push_back({person.name, free_livery(picked(liveries, person.picks))});
    }
    Random random(options.seed, entrants_stream);
    const auto names = names_for_bots(data_path("hover/names.toml"), options.people, random);
    for (std::size_t bot = 0; seats.size() < count; ++bot) {
        seats.push_back({names.at(bot), free_livery(0), true});
    }
    return seats;
}

} // namespace

Named<Livery> load_liveries() { return load_toml<Named<Livery>>(data_path("hover/liveries.toml")); }

Arena load_arena(const std::string& name_or_file, const Rules& rules) {
    return make_arena(read_map(name_or_file), rules);
}

Setup prepare(const MatchOptions& options) {
    Setup setup;
    setup.rules = load_rules(options.rules);
    load_dials().turn(setup.rules, options.picks);
    setup.liveries = load_liveries();
    const TiledMap map = read_map(options.map);
    setup.seats = seat_entrants(options, setup, crowd_of(map));
    setup.arena = make_arena(map, setup.rules);
    return setup;
}

std::vector<Choice> setup_choices(const Picks& picks) {
    const std::vector<MapOnOffer> maps = maps_on_offer("hover", looks_like_arena);
    Choice arena = choice_of_maps(maps, usual_arena);
    arena.title = "Arena";
    const int usual = usual_players(load_rules(), maps.at(picked(arena, picks)).crowd);
    std::vector<Choice> choices{
        choice_among("livery", load_liveries()),
        seating.choice_of_bots(std::clamp(people_in(picks), 1, seating.most), usual),
        choice_of_skill(), arena};
    std::ranges::move(load_dials().choices(), std::back_inserter(choices));
    choices.push_back(choice_of_files("rules", "hover/rules", ".toml", "default"));
    choices.back().detail = true;
    return choices;
}

} // namespace gloam::hover
