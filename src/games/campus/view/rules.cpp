#include "games/campus/view/rules.hpp"

#include "core/decode.hpp"
#include "core/encode.hpp"
#include "core/error.hpp"
#include "match/options.hpp"

namespace gloam::campus {

void check_course(const CourseRules& course, std::string_view source, std::string_view name) {
    if (course.hazards.empty()) throw Error("{}: {}.hazards must list one or more", source, name);
    if (course.pace.x < slowest_course || course.pace.y < course.pace.x) {
        throw Error("{}: {}.pace must be at least {}, and end no slower than it starts", source,
                    name, slowest_course);
    }
    if (std::min(course.gap.x, course.gap.y) < least_gap) {
        throw Error("{}: {}.gap must be at least {}, to be passable", source, name, least_gap);
    }
    if (course.quickening <= Seconds()) throw Error("{}: {} needs a quickening", source, name);
}

void check_rules(const Rules& rules, std::string_view source) {
    if (rules.argument.belief.size() != 5) {
        throw Error("{}: argument.belief must list five chances, for ridiculousness 1 to 5",
                    source);
    }
    if (rules.items.first_coins > rules.items.most_coins) {
        throw Error("{}: items.first_coins must be no more than items.most_coins", source);
    }
    if (rules.runner.escape.length == Seconds()) {
        throw Error("{}: runner.escape.length must be more than 0", source);
    }
    if (rules.runner.endless.length != Seconds()) {
        throw Error("{}: runner.endless.length must be 0", source);
    }
    check_course(rules.runner.escape, source, "runner.escape");
    check_course(rules.runner.endless, source, "runner.endless");
}

Rules load_rules(const std::string& name_or_file) {
    static const auto shipped = load_toml<Rules>(data_path("campus/rules/default.toml"));
    if (name_or_file.empty()) return shipped;
    const Path file = find_named_file("rule set", name_or_file, "campus/rules", ".toml");
    Rules rules = load_toml(file, shipped);
    check_rules(rules, file.string());
    std::string& dialogue = rules.argument.dialogue;
    if (!dialogue.empty()) dialogue = (file.parent_path() / replaced(dialogue, "\\", "/")).string();
    return rules;
}

std::string rules_as_toml(const Rules& rules) {
    return "# The rules of Campus. To change some, put only those in a file, under their "
           "[section],\n# and give it to --rules.\n\n" +
           to_toml(encode(rules));
}

} // namespace gloam::campus
