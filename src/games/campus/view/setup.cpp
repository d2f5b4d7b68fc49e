#include "games/campus/view/setup.hpp"

#include "core/error.hpp"
#include "games/campus/view/floor_reader.hpp"
#include "match/dials.hpp"

namespace gloam::campus {
namespace {

Dials load_dials() { return Dials(data_path("campus/dials.toml")); }

const Floor& floor_named(const Setup& setup, const std::string& name, bool is_overworld) {
    const auto id = setup.floors.find(name);
    if (!id || setup.floors[*id].is_overworld() != is_overworld) {
        throw Error("the campaign lacks the {} {}", is_overworld ? "overworld" : "floor",
                    in_quotes(name));
    }
    return setup.floors[*id];
}

void check_entrances(const Campaign& campaign, const Floor& overworld) {
    for (const Entrance& entrance : overworld.entrances) {
        if (entrance.building.empty() || campaign.buildings.find(entrance.building)) continue;
        throw Error("{} has an entrance to the unknown building {}; {}", in_quotes(overworld.name),
                    in_quotes(entrance.building),
                    suggest(entrance.building, campaign.buildings.names()));
    }
    for (const Level& level : campaign.levels) {
        if (std::ranges::count(overworld.entrances, level.building, &Entrance::building) == 0) {
            throw Error("{} needs an entrance to the building {}", in_quotes(overworld.name),
                        in_quotes(level.building));
        }
    }
}

Dialogue dialogue_for(const Rules& rules) {
    const std::string& file = rules.argument.dialogue;
    if (file.empty()) return shipped_dialogue();
    const Tree tree = read_toml(file);
    return dialogue_from(Reading(tree, file));
}

// An overworld takes the place of the shipped one, and any other map is played alone.
Setup setup_on(const std::string& map, Rules rules, Dialogue dialogue) {
    std::optional<Floor> own;
    if (!map.empty()) own = load_floor(map);
    if (own && !own->is_overworld()) {
        return try_out(std::move(rules), std::move(dialogue), std::move(*own));
    }
    std::vector<Floor> floors = shipped_floors();
    if (own) {
        own->name = shipped_campaign().overworld;
        floors.push_back(std::move(*own));
    }
    return make_setup(std::move(rules), std::move(dialogue), shipped_campaign(), std::move(floors));
}

} // namespace

const std::string& Setup::title_of(LevelId level) const {
    const Level& plan = campaign.levels[level];
    const auto floor = floors.find(plan.map);
    return floor && !plan.course ? floors[*floor].title : plan.title;
}

Setup make_setup(Rules rules, Dialogue dialogue, Campaign campaign, std::vector<Floor> floors) {
    check_campaign(campaign, "the campaign");
    Setup setup{std::move(rules), std::move(dialogue), std::move(campaign), {}};
    for (Floor& floor : floors) {
        Floor& entry = setup.floors.entry(floor.name);
        entry = std::move(floor);
    }
    for (const Level& level : setup.campaign.levels) {
        if (!level.course || setup.is_try_out()) floor_named(setup, level.map, false);
    }
    if (!setup.is_try_out()) {
        check_entrances(setup.campaign, floor_named(setup, setup.campaign.overworld, true));
    }
    return setup;
}

Setup try_out(Rules rules, Dialogue dialogue, Floor floor) {
    Campaign campaign;
    campaign.buildings.entry(floor.name).title = floor.title;
    campaign.levels.entry(floor.name) = {.building = floor.name, .map = floor.name};
    std::vector<Floor> floors;
    floors.push_back(std::move(floor));
    return make_setup(std::move(rules), std::move(dialogue), std::move(campaign),
                      std::move(floors));
}

Setup prepare(const MatchOptions& options) {
    if (options.bots) throw UsageError("Campus is played alone, so it takes no --bots");
    Rules rules = load_rules(options.rules);
    load_dials().turn(rules, options.picks);
    Dialogue dialogue = dialogue_for(rules);
    // A save holds the questions themselves, and no path.
    rules.argument.dialogue.clear();
    Setup setup = setup_on(options.map, std::move(rules), std::move(dialogue));
    if (!options.people.empty()) setup.seats[0] = options.people[0].name;
    return setup;
}

std::vector<Choice> setup_choices(const Picks& /*picks*/) {
    std::vector<Choice> choices = load_dials().choices();
    choices.push_back(choice_of_files("rules", "campus/rules", ".toml", "default"));
    choices.back().detail = true;
    return choices;
}

} // namespace gloam::campus
