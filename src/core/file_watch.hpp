#pragma once

#include "core/files.hpp"
#include "core/time.hpp"

#include <map>

namespace gloam {

// Tells when files have been saved, by looking at their times and sizes a few times a second.
class FileWatch {
public:
    // From now on. One that is watched already keeps its past, and one may be missing.
    void add(const Path& file);

    // True once for each save, when the files have been still for a moment: an editor may save in
    // several steps.
    bool poll(Seconds elapsed);

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

    static Stamp stamp_of(const Path& file);

    std::map<Path, Stamp> stamps_;
    Seconds since_look_{};
    bool is_changing_ = false;
};

} // namespace gloam
