#include "match/seating.hpp"

#include "core/decode.hpp"
#include "core/error.hpp"
#include "core/names.hpp"
#include "core/text.hpp"

namespace gloam {
namespace {

struct BotNames {
    std::vector<std::string> names;

    static void fields(auto& self, auto& field) { field("names", self.names); }
};

} // namespace

int Seating::usual(int by_rules, int shipped, const Crowd& crowd) const {
    return by_rules != shipped ? by_rules : std::clamp(crowd.nearest(by_rules), fewest, most);
}

std::size_t Seating::count(const MatchOptions& options, int usual) const {
    const int people = static_cast<int>(options.people.size());
    const int bots = options.bots.value_or(std::max(0, usual - people));
    const int fewest_bots = std::max(0, fewest - people);
    if (bots < fewest_bots || bots > most - people) {
        throw UsageError("{} is for {} to {} {}, so --bots must be from {} to {}", game, fewest,
                         most, players, fewest_bots, most - people);
    }
    return people + bots;
}

Choice Seating::choice_of_bots(int people, int usual) const {
    Choice bots{"bots", "Bots", {}, std::to_string(std::max(0, usual - people))};
    for (int count = std::max(0, fewest - people); count <= most - people; ++count) {
        bots.options.push_back({std::to_string(count), std::to_string(count)});
    }
    return bots;
}

int people_in(const Picks& picks) {
    const auto pick = picks.find(people_key);
    return pick == picks.end() ? 1 : parse_number<int>(pick->second).value_or(1);
}

Choice choice_of_skill() {
    return {
        "skill",
        "Skill",
        {{"easy", "Easy"}, {"normal", "Normal"}, {"hard", "Hard"}, {"easy,normal,hard", "Mixed"}},
        "normal"};
}

std::vector<std::string> names_for_bots(const Path& file, std::span<const Person> people,
                                        Random& random) {
    auto names = load_toml<BotNames>(file).names;
    random.shuffle(names);
    std::erase_if(names, [&](const std::string& name) {
        return std::ranges::any_of(
            people, [&](const Person& person) { return look_alike(name, person.name); });
    });
    return names;
}

} // namespace gloam
