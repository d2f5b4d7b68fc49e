#include "games/curse/view/rules.hpp"

#include "core/decode.hpp"
#include "core/encode.hpp"
#include "core/error.hpp"
#include "core/names.hpp"
#include "match/options.hpp"

namespace gloam::curse {
namespace {

constexpr std::size_t longest_item_title = 40;

constexpr std::string_view rules_heading =
    R"(# The rules of Curse. To change some, put only those in a file, under their [section], and give it
# to --rules. A new [items.NAME] adds an item; its `effects` may have the types area_damage,
# change_surface, cage, teleport and noise.

)";

// The members of a table that have this key, of which there is at most one.
std::vector<Reading> members_called(const Reading& table, std::string_view key) {
    std::vector<Reading> members = table.table();
    std::erase_if(members, [&](const Reading& member) { return !same_name(member.key(), key); });
    return members;
}

void check_name(const Reading& table, std::string_view key, const std::vector<std::string>& known) {
    for (const Reading& value : members_called(table, key)) static_cast<void>(value.choice(known));
}

// A misspelt name would otherwise add an entry, and leave the one that was meant unchanged.
template <class T>
void check_if_new(const Reading& entry, const Named<T>& shipped, std::string_view needed) {
    if (shipped.find(entry.key()) || !members_called(entry, needed).empty()) return;
    entry.fail(fmt::format("is new, so it needs a {}; if it isn't meant to be new, {}", needed,
                           suggest(entry.key(), shipped.names())));
}

void check_surfaces(const Reading& surfaces, const Rules& shipped) {
    const Tree recipes = read_toml(data_path("curse/sound/steps.toml"));
    std::vector<std::string> sounds;
    for (const Tree& section : recipes.children) {
        for (const Tree& effect : section.children) sounds.push_back(effect.key);
    }
    for (const Reading& surface : surfaces.table()) {
        check_if_new(surface, shipped.surfaces, "sound");
        check_name(surface, "sound", sounds);
    }
}

void check_items(const Reading& items, const Rules& shipped, const Rules& changed) {
    const auto icons = names_in(data_path("curse/art/items"), ".svg");
    for (const Reading& item : items.table()) {
        check_if_new(item, shipped.items, "category");
        check_name(item, "icon", icons);
        for (const Reading& effects : members_called(item, "effects")) {
            for (const Reading& effect : effects.list()) {
                check_name(effect, "surface", changed.surfaces.names());
            }
        }
    }
}

// Reads a file over the shipped rules, and checks the names by which it points to other things.
Rules changed_by(const Reading& changes, const Rules& shipped) {
    Rules rules = shipped;
    decode(changes, rules);
    for (const Reading& part : members_called(changes, "surfaces")) check_surfaces(part, shipped);
    for (const Reading& part : members_called(changes, "items")) check_items(part, shipped, rules);
    for (const std::string& name : rules.items.names()) {
        std::string& title = rules.items.entry(name).title;
        title = cleaned(title, longest_item_title);
    }
    return rules;
}

} // namespace

Rules load_rules(const std::string& name_or_file) {
    auto shipped = load_toml<Rules>(data_path("curse/rules/default.toml"));
    if (name_or_file.empty()) return shipped;
    const std::string file = find_named_file("rule set", name_or_file, "curse/rules", ".toml");
    const Tree tree = read_toml(file);
    return changed_by(Reading(tree, file), shipped);
}

Rules rules_from(std::string_view toml, std::string_view source) {
    if (toml.size() > mebibyte) throw Error("{} are larger than the limit of 1 MiB", source);
    Rules shipped = load_rules();
    shipped.surfaces = {};
    shipped.items = {};
    const Tree tree = parse_toml(toml, source);
    Rules rules = changed_by(Reading(tree, source), shipped);
    if (rules.surfaces.size() == 0 || rules.items.size() == 0)
        throw Error("{} need a surface and an item", source);
    return rules;
}

std::string rules_as_toml(const Rules& rules) {
    return std::string(rules_heading) + to_toml(encode(rules));
}

} // namespace gloam::curse
