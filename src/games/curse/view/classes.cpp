#include "games/curse/view/classes.hpp"

#include "core/decode.hpp"
#include "core/error.hpp"
#include "core/log.hpp"
#include "core/names.hpp"

namespace gloam::curse {
namespace {

// A skin takes what it leaves out from its class's first, and its title from its name.
void add_skins(const Reading& skins, WitchClass& witch_class) {
    for (const Reading& entry : skins.table()) {
        if (!witch_class.skins.find(entry.key())) {
            Skin first = witch_class.skins[Id<Skin>()];
            first.title = capitalised(lower_case(entry.key()));
            witch_class.skins.entry(entry.key()) = first;
        }
        if (entry.key() != cleaned(entry.key(), longest_name)) {
            entry.fail("needs a plain name of up to " + std::to_string(longest_name) + " letters");
        }
        Skin& skin = witch_class.skins.entry(entry.key());
        decode(entry, skin);
        skin.title = cleaned(skin.title, longest_name);
    }
}

Classes with_skins(Classes classes, const Path& file) {
    const Tree tree = read_toml(file);
    const std::string source = file.string();
    for (const Reading& skins : Reading(tree, source).table()) {
        if (!classes.find(skins.key())) skins.fail_as_unknown(classes.names());
        add_skins(skins, classes.entry(skins.key()));
    }
    return classes;
}

} // namespace

Classes load_classes(const Path& own_skins) {
    auto shipped = load_toml<Classes>(data_path("curse/classes.toml"));
    std::error_code unreadable;
    if (!std::filesystem::exists(own_skins, unreadable)) return shipped;
    try {
        return with_skins(shipped, own_skins);
    } catch (const Error& error) {
        warn_once(fmt::format("{}. Your skins are left out until it is mended", error.what()));
        return shipped;
    }
}

} // namespace gloam::curse
