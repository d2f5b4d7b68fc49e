#pragma once

// A game's maps, as menus and commands know them.

#include "match/map_findings.hpp"
#include "match/options.hpp"
#include "match/shelf.hpp"
#include "world/tiled.hpp"

namespace gloam {

// How many players a map suits, by its properties `fewest_players` and `most_players`.
struct Crowd {
    std::optional<int> fewest{};
    std::optional<int> most{};

    // The nearest number to that one which it suits.
    [[nodiscard]] int nearest(int players) const;

    // As in "2 to 6 players"; empty if the map doesn't say.
    [[nodiscard]] std::string text() const;
};

// A value that makes no sense is left out; check_map_properties tells of it.
Crowd crowd_of(const TiledMap& map);

// Checks the properties that a map of any game may have.
void check_map_properties(const TiledMap& map, std::string_view game, MapFindings& findings);

Shelf shelf_of_maps(std::string_view game);

// The file behind --map NAME|FILE.
Path find_map(std::string_view game, const std::string& wanted);

struct MapOnOffer {
    std::string name;
    std::string title;
    Crowd crowd{};
};

// A map is for the game that its property `game` names, or else for any that `recognises` it. One
// that can't be read is on offer too, so that its author is told why.
std::vector<MapOnOffer> maps_on_offer(std::string_view game, bool (*recognises)(const TiledMap&));

// The choice "map", with an option for each in their order.
Choice choice_of_maps(const std::vector<MapOnOffer>& maps, std::string_view usual);

} // namespace gloam
