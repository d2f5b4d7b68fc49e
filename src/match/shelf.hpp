#pragma once

// The maps or rule sets that can be asked for by name: the shipped ones, and the player's own.

#include "core/files.hpp"

#include <functional>

namespace gloam {

class Shelf {
public:
    struct Entry {
        std::string name; // the file's, without its extension, and numbered if that is taken
        Path file;
        bool is_shipped = false;
    };

    // For the `folder` GAME/KIND, the player's files are those under her KIND/ and GAME/KIND/.
    // `belongs` tells the files of this kind from whatever lies beside them.
    Shelf(const Path& folder, std::function<bool(const Path&)> belongs);

    // The shipped ones come first.
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

    // The file behind a NAME|FILE argument, which may also be a folder that holds just one.
    // `what` and `extension` are for the Error if there is none.
    [[nodiscard]] Path find(const std::string& wanted, std::string_view what,
                            std::string_view extension) const;

private:
    [[nodiscard]] std::vector<Path> files_in(const Path& folder) const;
    [[nodiscard]] const Entry* called(std::string_view name) const;
    void add(const Path& file, bool is_shipped);
    void add_own(const Path& root);

    Path folder_;
    std::function<bool(const Path&)> belongs_;
    std::vector<Entry> entries_;
};

} // namespace gloam
