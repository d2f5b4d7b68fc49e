#pragma once

// A save's bytes: a line that names its game and format, then JSON in one Zstandard frame.

#include "core/error.hpp"
#include "core/time.hpp"
#include "core/tree.hpp"

namespace gloam {

inline constexpr std::size_t largest_save = 32 * mebibyte; // before or after unpacking
inline constexpr std::size_t most_save_parts = 500'000;    // of its JSON

struct SaveFile {
    std::string game;
    int format = 1;
    std::string summary{}; // where she is, for the menus
    std::uint64_t seed = 0;
    Ticks length{};
    Tree charter{}; // the rules and maps in play
    Tree state{};
};

// The file is sound for all that is known, and must be left as it is.
class NewerFile : public Error {
public:
    using Error::Error;
};

// One that is past the limits, and so could not be read again, is an Error.
std::string save_bytes(SaveFile save);

// Bytes that aren't a save of that game, in a format up to `newest`, are an Error.
SaveFile parse_save(std::string_view bytes, std::string_view game, int newest);

// The bytes of a save that holds this JSON.
std::string packed_save(std::string_view game, int format, std::string_view json);

} // namespace gloam
