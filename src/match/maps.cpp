#include "match/maps.hpp"

#include "core/error.hpp"
#include "core/names.hpp"
#include "core/text.hpp"

#include <array>

namespace gloam {
namespace {

constexpr std::size_t longest_map_title = 32;
constexpr std::array crowd_properties{"fewest_players", "most_players"};

// 4.0 will do for 4. Tiled gives a new number the value 0, which here means that it isn't set.
std::optional<int> players_in(std::string_view value) {
    constexpr float too_many = 1000;
    const auto number = parse_number<float>(value);
    if (!number || *number < 1 || *number >= too_many || std::floor(*number) != *number) {
        return std::nullopt;
    }
    return static_cast<int>(*number);
}

// Tilesets and templates may be .json too, but only a map has layers.
bool is_map_file(const Path& file) {
    const std::string extension = lower_case(file.extension().string());
    if (extension != ".json") return extension == ".tmx" || extension == ".tmj";
    try {
        return read_text(file).find("\"layers\"") != std::string::npos;
    } catch (const Error&) {
        return true;
    }
}

} // namespace

int Crowd::nearest(int players) const {
    players = std::max(players, fewest.value_or(players));
    return std::min(players, most.value_or(players));
}

std::string Crowd::text() const {
    if (fewest && fewest == most) return fmt::format("{} players", *fewest);
    if (fewest && most) return fmt::format("{} to {} players", *fewest, *most);
    if (fewest) return fmt::format("{} or more players", *fewest);
    return most ? fmt::format("up to {} players", *most) : "";
}

Crowd crowd_of(const TiledMap& map) {
    const Crowd crowd{players_in(map.labels.property(crowd_properties[0])),
                      players_in(map.labels.property(crowd_properties[1]))};
    return crowd.fewest && crowd.most && *crowd.fewest > *crowd.most ? Crowd() : crowd;
}

void check_map_properties(const TiledMap& map, std::string_view game, MapFindings& findings) {
    const auto fault = [&](const std::string& text) {
        findings.add(MapFindings::Weight::fault, {}, text);
    };
    const std::string_view own_game = map.labels.property("game");
    if (!own_game.empty() && !same_name(own_game, game)) {
        fault(fmt::format("the map's property game is {}, so {} won't offer it; set it to {}",
                          in_quotes(own_game), capitalised(game), game));
    }
    for (const char* name : crowd_properties) {
        const std::string_view value = map.labels.property(name);
        if (value.empty() || value == "0" || players_in(value)) continue;
        fault(fmt::format("the map's property {} is {}; make it a whole number of players", name,
                          in_quotes(value)));
    }
    if (players_in(map.labels.property(crowd_properties[0])) && !crowd_of(map).fewest) {
        fault("the map's fewest_players is more than its most_players; swap them");
    }
    // An author may keep properties of her own, so only a near miss is worth a word.
    const std::vector<std::string> known{"title", "game", crowd_properties[0], crowd_properties[1]};
    for (const auto& [name, value] : map.labels.properties) {
        const std::string mend = suggest(name, known);
        if (std::ranges::count(known, name) > 0 || !mend.ends_with('?')) continue;
        findings.add(MapFindings::Weight::note, {},
                     fmt::format("the map's property {} is not used; {}", in_quotes(name), mend));
    }
}

Shelf shelf_of_maps(std::string_view game) { return {Path(game) / "maps", is_map_file}; }

Path find_map(std::string_view game, const std::string& wanted) {
    return shelf_of_maps(game).find(wanted, "map", ".tmx");
}

std::vector<MapOnOffer> maps_on_offer(std::string_view game, bool (*recognises)(const TiledMap&)) {
    const Shelf shelf = shelf_of_maps(game);
    std::vector<MapOnOffer> maps;
    for (const Shelf::Entry& entry : shelf.entries()) {
        MapOnOffer offer{entry.name, {}};
        try {
            const TiledMap map = glance_at_tiled_map(entry.file);
            const std::string_view own_game = map.labels.property("game");
            if (own_game.empty() ? !recognises(map) : !same_name(own_game, game)) continue;
            offer.title = cleaned(map.labels.property("title"), longest_map_title);
            offer.crowd = crowd_of(map);
        } catch (const Error&) {
            offer.title = capitalised(entry.name) + " (broken)";
        }
        if (offer.title.empty()) offer.title = capitalised(entry.name);
        if (std::ranges::count(maps, offer.title, &MapOnOffer::title) > 0) {
            offer.title += fmt::format(" ({})", entry.name);
        }
        maps.push_back(std::move(offer));
    }
    return maps;
}

Choice choice_of_maps(const std::vector<MapOnOffer>& maps, std::string_view usual) {
    Choice choice{"map", "Map", {}, std::string(usual)};
    choice.options.reserve(maps.size());
    for (const MapOnOffer& map : maps) choice.options.push_back({map.name, map.title});
    return choice;
}

} // namespace gloam
