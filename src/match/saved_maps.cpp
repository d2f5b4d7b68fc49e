#include "match/saved_maps.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

namespace gloam {

void open_saved_maps(std::vector<SavedMap> maps, std::string_view what,
                     const std::function<void(const TiledMap&, std::string name)>& take) {
    constexpr std::size_t most_maps = 100;
    constexpr int most_cells = 256 * 256 * 4; // of all of them together
    if (maps.size() > most_maps)
        throw Error("it has more than the limit of {} {}s", most_maps, what);

    int cells = 0;
    for (SavedMap& saved : maps) {
        const TiledMap map = parse_tiled_map(std::move(saved.map),
                                             fmt::format("its {} {}", what, in_quotes(saved.name)));
        cells += map.size.x * map.size.y;
        if (cells > most_cells) {
            throw Error("its {}s have more than the limit of {} tiles", what, most_cells);
        }
        take(map, std::move(saved.name));
    }
}

Tree without_nulls(Tree tree) {
    std::erase_if(tree.children, [](const Tree& child) { return child.is<std::monostate>(); });
    for (Tree& child : tree.children) child = without_nulls(std::move(child));
    return tree;
}

} // namespace gloam
