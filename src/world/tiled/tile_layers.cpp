#include "world/tiled/tile_layers.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "world/tiled/tile_data.hpp"

namespace gloam::tiled {
namespace {

// Starting to unpack a chunk takes as long as this many cells do.
constexpr std::size_t least_cells_counted = 128;
constexpr int furthest_cell = 1'000'000;

// A rectangle of cells as it was saved: a chunk, or a whole layer.
struct Patch {
    std::size_t layer = 0;
    Node data;
    Node part;
    Cell corner{};
    Cell size{};
};

std::size_t area_of(Cell size) { return static_cast<std::size_t>(size.x) * size.y; }

std::vector<Patch> patches_in(const Document& file, std::span<const Node> layers,
                              const Description& map, Allowance& allowance) {
    std::vector<Patch> patches;
    const auto add = [&](const Patch& patch) {
        allowance.take_unpacked_cells(std::max(area_of(patch.size), least_cells_counted));
        patches.push_back(patch);
    };
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const Node data = layers[i].child("data");
        for (const Node chunk : data.children("chunk"))
            add({i, data, chunk, file.pair(chunk, "x", "y"), read_size(file, chunk)});
        const bool is_blank = trimmed(file.text_of(data)).empty() && data.child("tile").empty();
        if (!data.child("chunk").empty() || (map.infinite && is_blank)) continue;
        add({i, data, data.empty() ? layers[i] : data, {}, read_size(file, layers[i], map.size)});
    }
    return patches;
}

// Visits each cell of a patch that holds a tile, by Tiled's coordinates.
void each_tile_in(const Document& file, const Patch& patch, const auto& visit) {
    Grid<Gid> cells(patch.size);
    decode_cells(file, patch.data, patch.part, cells.cells());
    cells.each([&](Cell cell) {
        if ((cells[cell] & id_bits) != 0) visit(patch.corner + cell, cells[cell]);
    });
}

// The patches are unpacked for this and again later, which spares holding them all.
void fit_round_tiles(const Document& file, std::span<const Patch> patches, Description& map) {
    Cell first(std::numeric_limits<int>::max());
    Cell last(std::numeric_limits<int>::min());
    for (const Patch& patch : patches) {
        each_tile_in(file, patch, [&](Cell cell, Gid) {
            first = {std::min(first.x, cell.x), std::min(first.y, cell.y)};
            last = {std::max(last.x, cell.x), std::max(last.y, cell.y)};
        });
        if (first.x > last.x) continue;
        const Cell size = last - first + 1;
        if (std::max(size.x, size.y) > largest_map_side) {
            file.fail(patch.part, fmt::format("the tiles are spread over {} by {} cells, past the "
                                              "limit of {} a side; erase those far from the rest",
                                              size.x, size.y, largest_map_side));
        }
        if (first != glm::clamp(first, -furthest_cell, furthest_cell)) {
            file.fail(patch.part, fmt::format("the tiles are over {} cells from 0,0; move them",
                                              furthest_cell));
        }
    }
    const bool is_empty = first.x > last.x;
    map.origin = is_empty ? Cell(0) : first;
    map.size = is_empty ? Cell(1) : last - first + 1;
}

} // namespace

Cell read_size(const Document& file, Node node, Cell usual) {
    const Cell size = file.pair(node, "width", "height", usual);
    if (size != glm::clamp(size, 1, largest_map_side)) {
        file.fail(node, fmt::format("the {} is {} by {} tiles; each side must be 1 to {}",
                                    node.name(), size.x, size.y, largest_map_side));
    }
    return size;
}

void fill_tile_layers(const Document& file, std::span<const Node> layers, Description& map,
                      Allowance& allowance) {
    const std::vector<Patch> patches = patches_in(file, layers, map, allowance);
    if (map.infinite) fit_round_tiles(file, patches, map);
    allowance.take_grid(layers.size() * area_of(map.size));

    std::vector<Grid<Gid>*> grids;
    grids.reserve(layers.size());
    for (Layer& layer : map.layers) {
        if (layer.kind != Layer::Kind::tiles) continue;
        layer.cells = Grid<Gid>(map.size);
        grids.push_back(&layer.cells);
    }
    for (const Patch& patch : patches) {
        Grid<Gid>& grid = *grids[patch.layer];
        if (!map.infinite && patch.corner == map.origin && patch.size == map.size) {
            decode_cells(file, patch.data, patch.part, grid.cells());
            continue;
        }
        each_tile_in(file, patch, [&](Cell cell, Gid gid) {
            if (grid.contains(cell - map.origin)) grid[cell - map.origin] = gid;
        });
    }
}

} // namespace gloam::tiled
