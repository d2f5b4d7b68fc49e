#include "games/possess/view/rules.hpp"

#include "core/decode.hpp"
#include "core/encode.hpp"
#include "core/error.hpp"
#include "match/options.hpp"

namespace gloam::possess {
namespace {

constexpr std::array shipped_files{"possess/rules/default.toml", "possess/enemies.toml",
                                   "possess/bosses.toml", "possess/upgrades.toml"};

Rules shipped_rules() {
    Rules rules;
    for (const char* file : shipped_files) rules = load_toml(data_path(file), std::move(rules));
    return rules;
}

// An upgrade needs its art, so a rules file can change one but not add one.
Rules changed_by(const Tree& tree, std::string_view source) {
    Rules rules = load_rules();
    const Reading changes(tree, source);
    for (const Reading& part : changes.table()) {
        if (!same_name(part.key(), "upgrades")) continue;
        for (const Reading& upgrade : part.table()) {
            if (!rules.upgrades.find(upgrade.key()))
                upgrade.fail_as_unknown(rules.upgrades.names());
        }
    }
    decode(changes, rules);
    check_rules(rules, source);
    return rules;
}

void check_level(const Rules& rules, Level which, std::string_view source) {
    const LevelRules& level = rules.levels[static_cast<std::size_t>(which)];
    if (level.enemies.empty() || !std::ranges::all_of(level.enemies, is_host)) {
        throw Error("{}: levels.{}.enemies must list one or more of goblin, guard, ogre, dryad, "
                    "serpent and mage",
                    source, name_of(which));
    }
    if (!is_boss(level.boss)) {
        throw Error("{}: levels.{}.boss must be warden, broodmother or hierophant", source,
                    name_of(which));
    }
    const std::vector<Phase>& phases = rules.kinds[level.boss].phases;
    const auto is_empty = [](const Phase& phase) { return phase.pattern.empty(); };
    if (phases.empty() || std::ranges::any_of(phases, is_empty)) {
        throw Error("{}: kinds.{}.phases needs at least one phase, each with a pattern of moves",
                    source, name_of(level.boss));
    }
}

} // namespace

void check_rules(const Rules& rules, std::string_view source) {
    if (rules.health.failing_at > rules.health.worn_at) {
        throw Error("{}: health.failing_at must be no more than health.worn_at", source);
    }
    for (const Level level : {Level::prison, Level::caverns, Level::ritual}) {
        check_level(rules, level, source);
    }
    for (const Kind kind : host_kinds) {
        if (rules.kinds[kind].radius > wide_body) {
            throw Error("{}: kinds.{}.radius must be at most {}, to fit through rooms", source,
                        name_of(kind), wide_body);
        }
    }
    if (rules.kinds[Kind::witch].radius > slim_body) {
        throw Error("{}: kinds.witch.radius must be at most {}, to fit through rooms", source,
                    slim_body);
    }
}

Rules load_rules(const std::string& name_or_file) {
    if (name_or_file.empty()) {
        static const Rules shipped = shipped_rules();
        return shipped;
    }
    const std::string file = find_named_file("rule set", name_or_file, "possess/rules", ".toml");
    return changed_by(read_toml(file), file);
}

Rules rules_from(std::string_view toml, std::string_view source) {
    if (toml.size() > mebibyte) throw Error("{} are larger than the limit of 1 MiB", source);
    return changed_by(parse_toml(toml, source), source);
}

std::string rules_as_toml(const Rules& rules) {
    return "# The rules of Possess. To change some, put only those in a file, under their "
           "[section],\n# and give it to --rules.\n\n" +
           to_toml(encode(rules));
}

} // namespace gloam::possess
