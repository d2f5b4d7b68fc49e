#include "match/options.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

#include <algorithm>

namespace gloam {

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
    for (const std::string& name : names_in(data_path(folder), extension))
        choice.options.push_back({name, capitalised(name)});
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
    const auto shipped = names_in(data_path(folder), extension);
    for (const std::string& name : shipped) {
        if (same_name(name, wanted)) return data_path(folder) / (name + std::string(extension));
    }
    std::error_code unreadable;
    if (std::filesystem::exists(wanted, unreadable)) return wanted;
    throw Error("there is no {} called {}, and no such file; give a {} file's path, or {}", what,
                wanted, extension, suggest(wanted, shipped));
}

} // namespace gloam
