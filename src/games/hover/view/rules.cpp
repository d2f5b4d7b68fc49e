#include "games/hover/view/rules.hpp"

#include "core/decode.hpp"
#include "core/encode.hpp"
#include "core/error.hpp"
#include "match/options.hpp"

namespace gloam::hover {
namespace {

// A surface needs its art, so a rules file can change one but not add one.
Rules changed_by(const Tree& tree, std::string_view source) {
    Rules rules = load_rules();
    const Reading changes(tree, source);
    for (const Reading& part : changes.table()) {
        if (!same_name(part.key(), "surfaces")) continue;
        for (const Reading& surface : part.table()) {
            if (!rules.surfaces.find(surface.key()))
                surface.fail_as_unknown(rules.surfaces.names());
        }
    }
    decode(changes, rules);
    return rules;
}

} // namespace

Rules load_rules(const std::string& name_or_file) {
    if (name_or_file.empty()) return load_toml<Rules>(data_path("hover/rules/default.toml"));
    const std::string file = find_named_file("rule set", name_or_file, "hover/rules", ".toml");
    return changed_by(read_toml(file), file);
}

Rules rules_from(std::string_view toml, std::string_view source) {
    if (toml.size() > mebibyte) throw Error("{} are larger than the limit of 1 MiB", source);
    return changed_by(parse_toml(toml, source), source);
}

std::string rules_as_toml(const Rules& rules) {
    return "# The rules of Hover. To change some, put only those in a file, under their [section], "
           "and\n"
           "# give it to --rules.\n\n" +
           to_toml(encode(rules));
}

} // namespace gloam::hover
