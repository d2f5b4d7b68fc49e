#include "match/starter_map.hpp"

#include "core/error.hpp"
#include "core/names.hpp"
#include "core/text.hpp"

namespace gloam {
namespace {

std::string title_as_xml(std::string_view name) {
    constexpr std::size_t longest = 32;
    std::string title = capitalised(cleaned(replaced(replaced(name, "_", " "), "-", " "), longest));
    title = replaced(title, "&", "&amp;");
    return replaced(replaced(title, "<", "&lt;"), "\"", "&quot;");
}

// By their paths from the folder of the game's maps.
std::map<Path, std::string> editors_files(const Path& maps) {
    std::map<Path, std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(maps)) {
        const Path path = entry.path().lexically_relative(maps);
        const bool is_wanted = *path.begin() == "tiles" || path.extension() == ".tiled-project";
        if (is_wanted && entry.is_regular_file()) files[path] = read_bytes(entry.path());
    }
    return files;
}

// A link counts, even one that leads nowhere.
bool is_taken(const Path& file) {
    std::error_code unreadable;
    return std::filesystem::exists(std::filesystem::symlink_status(file, unreadable));
}

} // namespace

Path make_starter_map(const MapTools& tools, const Path& folder) {
    const Path whole = (std::filesystem::absolute(folder) / "").lexically_normal().parent_path();
    const std::string name = whole.has_filename() ? whole.filename().string() : "map";
    Path map = folder / (name + ".tmx");
    const auto refuse = [](const Path& file) {
        return Error("{} is already there, and is left as it is; name a new folder", file.string());
    };
    if (is_taken(folder) && !std::filesystem::is_directory(folder)) throw refuse(folder);
    if (is_taken(map)) throw refuse(map);

    const Path starter = data_path(tools.starter);
    std::map<Path, std::string> files = editors_files(starter.parent_path().parent_path());
    std::erase_if(files, [&](const auto& entry) {
        const Path file = folder / entry.first;
        if (!is_taken(file)) return false;
        if (!std::filesystem::is_regular_file(file) || read_bytes(file) != entry.second) {
            throw refuse(file);
        }
        return true;
    });
    for (const auto& [path, bytes] : files) write_file(folder / path, bytes);
    for (const std::string& project : names_in(folder, ".tiled-project")) {
        // Tiled 1.8 ignores a project on its command line unless a session names it.
        const Path session = folder / (project + ".tiled-session");
        if (!files.contains(project + ".tiled-project") || is_taken(session)) continue;
        write_file(session, fmt::format("{{\"project\": \"{}.tiled-project\"}}\n", project));
    }

    // The map comes last, so that after a failure the same command can finish the work.
    const std::string text = replaced(read_text(starter), "\"../tiles/", "\"tiles/");
    write_file(map, replaced(text, "\"Starter\"", fmt::format("\"{}\"", title_as_xml(name))));
    return map;
}

} // namespace gloam
