#pragma once

#include "core/tree.hpp"
#include "world/tiled.hpp"

#include <functional>

// The parts of a save's charter that every solo game has.
namespace gloam {

struct SavedMap {
    std::string name;
    std::string map; // TMX

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("map", self.map);
    }
};

// Reads each in turn, and refuses too many or too large. `what` is a word for one, as in "room".
void open_saved_maps(std::vector<SavedMap> maps, std::string_view what,
                     const std::function<void(const TiledMap&, std::string name)>& take);

// What is lacking is left out, as in a rules file.
Tree without_nulls(Tree tree);

} // namespace gloam
