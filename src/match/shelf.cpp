#include "match/shelf.hpp"

#include "core/error.hpp"
#include "core/names.hpp"
#include "core/text.hpp"

#include <algorithm>

namespace gloam {
namespace {

constexpr std::size_t most_entries = 200;
constexpr std::size_t most_folders = 1000;
constexpr std::size_t longest_entry_name = 64;

// Sorted, and without the hidden ones, among which editors keep their drafts.
std::vector<Path> contents_of(const Path& folder) {
    std::vector<Path> paths;
    std::error_code unreadable;
    for (std::filesystem::directory_iterator each(folder, unreadable);
         each != std::filesystem::directory_iterator(); each.increment(unreadable)) {
        if (!each->path().filename().string().starts_with('.')) paths.push_back(each->path());
    }
    std::ranges::sort(paths);
    return paths;
}

bool is_folder(const Path& path) {
    std::error_code unreadable;
    return std::filesystem::is_directory(path, unreadable);
}

} // namespace

Shelf::Shelf(const Path& folder, std::function<bool(const Path&)> belongs)
    : folder_(folder), belongs_(std::move(belongs)) {
    for (const Path& file : files_in(data_path(folder))) add(file, true);
    add_own(player_folder() / folder.filename());
    add_own(player_folder() / folder);
}

// A path comes before a player's name, which a script that gives that path knows nothing of.
Path Shelf::find(const std::string& wanted, std::string_view what,
                 std::string_view extension) const {
    const Entry* const named = called(wanted);
    if (named != nullptr && named->is_shipped) return named->file;
    std::error_code unreadable;
    if (std::filesystem::exists(wanted, unreadable) && !is_folder(wanted)) return wanted;
    if (named != nullptr) return named->file;
    if (is_folder(wanted)) {
        const std::vector<Path> files = files_in(wanted);
        if (files.size() == 1) return files.front();
        throw Error("{} is a folder; give the path of a {} file", wanted, extension);
    }
    std::vector<std::string> names;
    names.reserve(entries_.size());
    for (const Entry& entry : entries_) {
        if (entry.file.filename() == wanted) return entry.file;
        names.push_back(entry.name);
    }
    throw Error("there is no {} called {}, and no such file; give a {} file's path, or {}", what,
                wanted, extension, suggest(wanted, names));
}

std::vector<Path> Shelf::files_in(const Path& folder) const {
    std::vector<Path> files = contents_of(folder);
    std::erase_if(files, [&](const Path& file) {
        std::error_code unreadable;
        return !std::filesystem::is_regular_file(file, unreadable) || !belongs_(file);
    });
    return files;
}

const Shelf::Entry* Shelf::called(std::string_view name) const {
    const auto found = std::ranges::find_if(
        entries_, [&](const Entry& entry) { return same_name(entry.name, name); });
    return found == entries_.end() ? nullptr : &*found;
}

// Names are shown, kept in the profile and sent to a lobby, so they must be clean text.
void Shelf::add(const Path& file, bool is_shipped) {
    const auto is_it = [&](const Entry& entry) {
        std::error_code unreadable;
        return std::filesystem::equivalent(entry.file, file, unreadable);
    };
    if (entries_.size() == most_entries || std::ranges::any_of(entries_, is_it)) return;
    const std::string stem = cleaned(file.stem().string(), longest_entry_name);
    std::string name = stem;
    for (int number = 2; name.empty() || called(name) != nullptr; ++number) {
        name = fmt::format("{}-{}", stem, number);
    }
    entries_.push_back({name, file, is_shipped});
}

// The limit on folders also ends a walk round a loop of links.
void Shelf::add_own(const Path& root) {
    const auto is_another_games = [&](const Path& folder) {
        const std::string name = lower_case(folder.filename().string());
        return name != folder_.parent_path() && is_folder(data_path(name) / folder_.filename());
    };
    std::vector<Path> folders{root};
    for (std::size_t next = 0; next < std::min(folders.size(), most_folders); ++next) {
        for (const Path& file : files_in(folders[next])) add(file, false);
        for (const Path& path : contents_of(folders[next])) {
            if (is_folder(path) && !is_another_games(path)) folders.push_back(path);
        }
    }
}

} // namespace gloam
