#include "core/file_watch.hpp"

#include <utility>

namespace gloam {

void FileWatch::add(const Path& file) { stamps_.try_emplace(file, stamp_of(file)); }

bool FileWatch::poll(Seconds elapsed) {
    constexpr Seconds between_looks{0.15F};
    since_look_ += elapsed;
    if (since_look_ < between_looks) return false;
    since_look_ = {};
    bool has_changed = false;
    for (auto& [file, stamp] : stamps_) {
        const Stamp now = stamp_of(file);
        if (std::exchange(stamp, now) != now) has_changed = true;
    }
    return std::exchange(is_changing_, has_changed) && !has_changed;
}

FileWatch::Stamp FileWatch::stamp_of(const Path& file) {
    std::error_code missing;
    return {std::filesystem::last_write_time(file, missing),
            std::filesystem::file_size(file, missing)};
}

} // namespace gloam
