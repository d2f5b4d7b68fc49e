#pragma once

#include "match/save_file.hpp"

namespace gloam {

// A game's save on the disk, and the one before it. Whenever the program stops, the latest of
// those that were written to the end is whole.
class SaveSlot {
public:
    enum class Which { latest, previous };

    SaveSlot(const Path& folder, std::string_view game, int newest_format);

    [[nodiscard]] const Path& path(Which which = Which::latest) const {
        return which == Which::latest ? latest_ : previous_;
    }
    [[nodiscard]] bool has(Which which = Which::latest) const;

    // Its Error names the cause, but not the file.
    [[nodiscard]] SaveFile read(Which which = Which::latest) const;

    // The latest becomes the previous, or is set aside if it is damaged. One from a newer release
    // is an Error, and stays.
    void write(std::string_view bytes) const;

    // Sets the latest aside, as one that can't be played, and puts the previous in its place.
    void fall_back() const;

    // The run is over, so both go, unless they are from a newer release.
    void clear() const;

private:
    enum class Condition { missing, sound, damaged, newer };

    [[nodiscard]] Condition condition() const;
    void remove_leavings() const;

    std::string game_;
    int newest_format_;
    Path latest_;
    Path previous_;
};

} // namespace gloam
