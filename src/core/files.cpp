#include "core/files.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <system_error>

namespace gloam {
namespace {

struct CloseFile {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

std::string last_failure() { return lower_case(std::generic_category().message(errno)); }

bool write_and_sync(const Path& file, std::string_view bytes) {
    const OpenFile out(std::fopen(file.c_str(), "wb"));
    return out && std::fwrite(bytes.data(), 1, bytes.size(), out.get()) == bytes.size() &&
           std::fflush(out.get()) == 0 && fsync(fileno(out.get())) == 0;
}

// A rename lasts through a power cut only once its folder is synced. Not every disk can do that.
void sync_folder_of(const Path& file) {
    const Path folder = file.has_parent_path() ? file.parent_path() : ".";
    const int handle = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (handle < 0) return;
    fsync(handle);
    close(handle);
}

Path xdg_folder(const char* variable, const Path& under_home) {
    const char* const chosen = std::getenv(variable);
    if (chosen != nullptr && Path(chosen).is_absolute()) return Path(chosen) / "gloam";
    const char* const home = std::getenv("HOME");
    return Path(home != nullptr ? home : ".") / under_home / "gloam";
}

// The link names the program's real file, however it was started.
Path find_shipped_data() {
    const Path program = std::filesystem::read_symlink("/proc/self/exe");
    Path folder = program.parent_path().parent_path() / "share/gloam";
    std::error_code unreadable;
    if (std::filesystem::is_empty(folder, unreadable) || unreadable) {
        throw Error("the game's data is missing from {}; install it there, or link to the program "
                    "where it was unpacked instead of copying it",
                    folder.string());
    }
    return folder;
}

} // namespace

std::string read_bytes(const Path& file, std::size_t limit) {
    const OpenFile in(std::fopen(file.c_str(), "rb"));
    if (!in) throw Error("cannot read {}: {}", file.string(), last_failure());
    std::string bytes;
    std::array<char, 16384> block{};
    while (std::feof(in.get()) == 0) {
        bytes.append(block.data(), std::fread(block.data(), 1, block.size(), in.get()));
        if (std::ferror(in.get()) != 0) {
            throw Error("cannot read {}: {}", file.string(), last_failure());
        }
        if (bytes.size() > limit) {
            throw Error("{} is larger than the limit of {} MiB", file.string(), limit / mebibyte);
        }
    }
    return bytes;
}

std::string read_text(const Path& file, std::size_t limit) {
    return plain_text(read_bytes(file, limit));
}

void write_file(const Path& file, std::string_view bytes) {
    std::error_code ignored;
    std::filesystem::create_directories(file.parent_path(), ignored);
    // A pipe or a device is written in place: renaming would replace it.
    if (std::filesystem::is_other(file, ignored)) {
        const OpenFile out(std::fopen(file.c_str(), "wb"));
        if (out && std::fwrite(bytes.data(), 1, bytes.size(), out.get()) == bytes.size() &&
            std::fflush(out.get()) == 0) {
            return;
        }
        throw Error("cannot write {}: {}", file.string(), last_failure());
    }
    // A link is followed for the same reason.
    const Path followed = std::filesystem::canonical(file, ignored);
    const Path& target = followed.empty() ? file : followed;
    const Path temporary = fmt::format("{}.{}.part", target.string(), getpid());
    if (write_and_sync(temporary, bytes) && std::rename(temporary.c_str(), target.c_str()) == 0) {
        sync_folder_of(target);
        return;
    }
    const std::string cause = last_failure();
    std::filesystem::remove(temporary, ignored);
    throw Error("cannot write {}: {}", file.string(), cause);
}

Path data_path(const Path& relative) {
    static const Path root = find_shipped_data();
    return root / relative;
}

std::vector<std::string> names_in(const Path& folder, std::string_view extension) {
    std::vector<std::string> names;
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator(folder, missing)) {
        if (entry.path().extension() == extension) names.push_back(entry.path().stem().string());
    }
    std::ranges::sort(names);
    return names;
}

Path config_folder() { return xdg_folder("XDG_CONFIG_HOME", ".config"); }
Path player_folder() { return xdg_folder("XDG_DATA_HOME", ".local/share"); }

} // namespace gloam
