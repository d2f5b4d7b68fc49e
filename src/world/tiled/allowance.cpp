#include "world/tiled/allowance.hpp"

#include "core/error.hpp"
#include "world/tiled.hpp"

namespace gloam::tiled {
namespace {

constexpr std::size_t most_files = 2000;
constexpr std::size_t most_layers = 1000;
constexpr std::size_t most_objects = 100'000;
constexpr std::size_t most_cells = largest_file / sizeof(TileId);
// With the files' own text, these keep a reader under 256 MiB.
constexpr std::size_t most_markup = 96 * mebibyte;
constexpr std::size_t most_memory = 144 * mebibyte;

void count_cells(std::size_t& total, std::size_t more, std::string_view map_name) {
    total += more;
    if (total <= most_cells) return;
    throw Error("{}: the layers unpack to more than the limit of {} MiB ({} cells in all); merge "
                "some, or make the map smaller",
                map_name, largest_file / mebibyte, most_cells);
}

} // namespace

void Allowance::take_file(std::size_t bytes) {
    if (++files_ > most_files) {
        throw Error("{}: the map uses over {} files; embed some tilesets, or detach some templates",
                    map_name_, most_files);
    }
    take_text(bytes);
}

void Allowance::take_text(std::size_t bytes) {
    if (bytes > text_left()) {
        throw Error("{}: the map, with its tilesets and templates, is larger than the limit of {} "
                    "MiB; choose a compressed Tile Layer Format, or make it smaller",
                    map_name_, largest_file / mebibyte);
    }
    text_ += bytes;
}

void Allowance::take_markup(std::size_t bytes) {
    markup_ += bytes;
    check_memory();
}

void Allowance::take_memory(std::size_t bytes) {
    memory_ += bytes;
    check_memory();
}

void Allowance::take_unpacked_cells(std::size_t count) {
    count_cells(unpacked_cells_, count, map_name_);
}

void Allowance::take_grid(std::size_t cells) {
    count_cells(grid_cells_, cells, map_name_);
    take_memory(cells * sizeof(TileId));
}

void Allowance::take_layer() {
    if (++layers_ > most_layers)
        throw Error("{}: the map has over {} layers; merge some", map_name_, most_layers);
}

void Allowance::take_object() {
    if (++objects_ > most_objects)
        throw Error("{}: the map has over {} objects; delete some", map_name_, most_objects);
}

std::string Allowance::kept(std::string_view text) {
    take_memory(text.size());
    return std::string(text);
}

Allowance Allowance::without_files() const {
    Allowance fresh(map_name_);
    fresh.memory_ = memory_;
    return fresh;
}

void Allowance::check_memory() const {
    if (markup_ <= most_markup && markup_ + memory_ <= most_memory) return;
    throw Error("{}: the map has too many parts to hold in memory; use fewer objects, properties "
                "or layers",
                map_name_);
}

} // namespace gloam::tiled
