#include "games/curse/tutorial/script.hpp"

#include "core/decode.hpp"
#include "core/error.hpp"

namespace gloam::curse::tutorial {
namespace {

template <class Enum>
void require_each(const auto& table, std::string_view title, const Path& file) {
    for (const std::string_view name : names_of(Enum())) {
        if (!table.contains(std::string(name)))
            throw Error("{}: {}.{} is missing", file.string(), title, name);
    }
}

} // namespace

const Line* Script::lead_to(Drill drill) const {
    const auto found = leads.find(std::string(name_of(drill)));
    return found == leads.end() ? nullptr : &found->second;
}

const Line& Script::line_for(Task task) const { return tasks.at(std::string(name_of(task))); }

const std::string& Script::hint_for(Slip slip) const {
    return hints.at(std::string(name_of(slip)));
}

Script load_script(const Path& file) {
    auto script = load_toml<Script>(file);
    require_each<Task>(script.tasks, "tasks", file);
    require_each<Slip>(script.hints, "hints", file);
    const auto is_empty = [](const Chapter& lesson) { return lesson.drills.empty(); };
    if (script.lessons.empty() || std::ranges::any_of(script.lessons, is_empty))
        throw Error("{}: there must be lessons, each with a drill or more", file.string());
    return script;
}

} // namespace gloam::curse::tutorial
