#include "match/options.hpp"

#include "core/text.hpp"
#include "match/shelf.hpp"

#include <algorithm>

namespace gloam {
namespace {

Shelf shelf_of(const Path& folder, std::string_view extension) {
    return {folder, [extension](const Path& file) {
                return same_name(file.extension().string(), extension);
            }};
}

} // namespace

std::size_t picked(const Choice& choice, const Picks& picks) {
    const auto index_of = [&](std::string_view value) -> std::size_t {
        const auto& options = choice.options;
        return std::ranges::find(options, value, &Choice::Option::value) - options.begin();
    };
    const auto pick = picks.find(choice.key);
    const bool on_offer = pick != picks.end() && index_of(pick->second) < choice.options.size();
    return index_of(on_offer ? pick->second : choice.usual) % choice.options.size();
}

Choice choice_of_files(const std::string& key, const Path& folder, std::string_view extension,
                       std::string_view usual) {
    Choice choice{key, capitalised(key), {}, std::string(usual)};
    const Shelf shelf = shelf_of(folder, extension);
    choice.options.reserve(shelf.entries().size());
    for (const Shelf::Entry& entry : shelf.entries())
        choice.options.push_back({entry.name, capitalised(entry.name)});
    return choice;
}

std::string MatchOptions::skill_in(std::size_t seat) const {
    if (skills.empty()) return "normal";
    return skills[seat < people.size() ? 0 : (seat - people.size()) % skills.size()];
}

std::vector<std::string> skills_in(std::string_view list) {
    std::vector<std::string> skills;
    for (const auto skill : split(list, ',')) skills.push_back(lower_case(trimmed(skill)));
    return skills;
}

MatchOptions options_from(const Picks& picks, std::uint64_t seed) {
    MatchOptions options{.seed = seed, .people = {{"Player", picks}}, .picks = picks};
    for (const auto& [key, value] : picks) {
        if (key == "map") options.map = value;
        if (key == "rules") options.rules = value;
        if (key == "bots") options.bots = parse_number<int>(value);
        if (key == "skill") options.skills = skills_in(value);
    }
    return options;
}

Path find_named_file(std::string_view what, const std::string& wanted, const Path& folder,
                     std::string_view extension) {
    return shelf_of(folder, extension).find(wanted, what, extension);
}

} // namespace gloam
