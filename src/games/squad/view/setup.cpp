#include "games/squad/view/setup.hpp"

#include "core/error.hpp"
#include "core/files.hpp"
#include "match/dials.hpp"

namespace gloam::squad {
namespace {

Dials squad_dials() { return Dials(data_path("squad/dials.toml")); }

} // namespace

Setup make_setup(Rules rules, std::string_view source) {
    link(rules, source);
    return {std::move(rules)};
}

Setup prepare(const MatchOptions& options) {
    if (options.bots) throw UsageError("Squad is played alone, so it takes no --bots");
    if (!options.map.empty())
        throw UsageError("Squad's ship is made from the seed, so it takes no --map");
    Rules rules = load_rules(options.rules);
    squad_dials().turn(rules, options.picks);
    Setup setup = make_setup(std::move(rules), options.rules.empty() ? "the rules" : options.rules);
    if (!options.people.empty()) setup.seats[0] = options.people[0].name;
    return setup;
}

std::vector<Choice> setup_choices(const Picks& /*picks*/) {
    std::vector<Choice> choices = squad_dials().choices();
    choices.insert(choices.begin(), choice_of_files("rules", "squad/rules", ".toml", "everything"));
    return choices;
}

} // namespace gloam::squad
