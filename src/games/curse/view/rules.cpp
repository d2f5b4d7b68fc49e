#include "games/curse/view/rules.hpp"

#include "core/decode.hpp"
#include "core/encode.hpp"
#include "core/error.hpp"
#include "match/options.hpp"

namespace gloam::curse {
namespace {

constexpr std::string_view rules_heading =
    R"(# The rules of Curse. To change some, put only those in a file, under their [section], and give it
# to --rules. A new [items.NAME] adds an item; its `effects` may have the types area_damage,
# change_surface, cage, teleport and noise.

)";

// Checks the names by which one part of the rules points to another, or to the shipped art.
void check_references(const Rules& rules, const Path& file) {
    const Tree tree = read_toml(file);
    const std::string source = file.string();
    const auto check = [&](const Reading& value, std::string_view key, const auto& known) {
        if (same_name(value.key(), key)) static_cast<void>(value.choice(known));
    };
    const auto icons = names_in(data_path("curse/art/items"), ".svg");
    for (const Reading& section : Reading(tree, source).table()) {
        if (!same_name(section.key(), "items")) continue;
        for (const Reading& item : section.table()) {
            for (const Reading& value : item.table()) {
                check(value, "icon", icons);
                if (!same_name(value.key(), "effects")) continue;
                for (const Reading& effect : value.list()) {
                    for (const Reading& part : effect.table()) {
                        check(part, "surface", rules.surfaces.names());
                    }
                }
            }
        }
    }
}

} // namespace

Rules load_rules(const std::string& name_or_file) {
    const Path shipped = data_path("curse/rules/default.toml");
    const Path file = name_or_file.empty()
                          ? shipped
                          : find_named_file("rule set", name_or_file, "curse/rules", ".toml");
    auto rules = load_toml<Rules>(shipped);
    if (file != shipped) rules = load_toml(file, std::move(rules));
    check_references(rules, file);
    return rules;
}

std::string rules_as_toml(const Rules& rules) {
    return std::string(rules_heading) + to_toml(encode(rules));
}

} // namespace gloam::curse
