#pragma once

#include "world/tiled.hpp"

namespace gloam::curse {

// A map drawn in text, one letter a tile and one string a row:
//
//     .  grass    ,  dirt    _  stone    =  wood    %  leaves
//     ~  water    m  mud     *  snow     s  slime
//     #  a wall              d  a door in it
//     H  a house's wall      D  a house's door      :  a house's floor
//
// A house has a roof, so its letters must fill a rectangle. A row or column of door letters is one
// door. The middle of the top left tile is at 0.5, 0.5.
using Sketch = std::vector<std::string>;

// One kind of ground from edge to edge.
Sketch field(char ground = '.', Cell size = {48, 32});

// `base` with `part` drawn over it, from the tile `corner`.
Sketch overlaid(Sketch base, Cell corner, const Sketch& part);

// A prop, by its name in props.toml, or a "spawn".
struct Placed {
    std::string kind;
    Vec2 at{};
};

TiledMap map_from(const Sketch& sketch, const std::vector<Placed>& objects);

} // namespace gloam::curse
