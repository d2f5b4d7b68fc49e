#pragma once

#include "core/files.hpp"

namespace gloam {

// An empty folder that is deleted with all that it holds. Its name has a space, an accent and CJK
// in it, as a player's home may.
class TemporaryFolder {
public:
    TemporaryFolder();
    ~TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    [[nodiscard]] const Path& path() const { return path_; }

    // Makes a file, and any folders on the way to it, and gives its whole path.
    Path write(const Path& name, std::string_view bytes);

private:
    Path path_;
};

} // namespace gloam
