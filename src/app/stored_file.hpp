#pragma once

#include "core/reading.hpp"

#include <functional>

namespace gloam {

// A TOML file that the game keeps for a player, with a `format` that says which release wrote it.
// Nothing that it couldn't read is ever lost by writing to it.
class StoredFile {
public:
    enum class State { sound, damaged, newer };

    // It gets the file's values and its text, and throws an Error if they are wrong.
    using Reader = std::function<void(const Reading&, std::string_view text)>;

    StoredFile(Path file, int newest_format) : file_(std::move(file)), newest_(newest_format) {}

    [[nodiscard]] const Path& path() const { return file_; }
    [[nodiscard]] State state() const { return state_; }

    // A file that isn't there is sound, and isn't read. Any other failure is thrown.
    void load(const Reader& read);

    // A damaged file is first copied to a new name beside it, which this gives. One from a newer
    // release is an Error.
    std::optional<Path> save(std::string_view text);

private:
    Path file_;
    int newest_;
    State state_ = State::sound;
};

} // namespace gloam
