#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace gloam {

using Path = std::filesystem::path;

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;
inline constexpr std::size_t largest_file = 64 * mebibyte;

std::string read_bytes(const Path& file, std::size_t limit = largest_file);

// The file as plain_text makes it.
std::string read_text(const Path& file, std::size_t limit = largest_file);

// Writes by temporary file, sync and rename, so the old file stays whole whatever happens.
void write_file(const Path& file, std::string_view bytes);

// A file that the game ships, found from the running program's own place.
Path data_path(const Path& relative);

// The sorted names, without the extension, of a folder's files that have it.
std::vector<std::string> names_in(const Path& folder, std::string_view extension);

// Where the player's own files go, by the XDG convention.
Path config_folder();
Path player_folder();

} // namespace gloam
