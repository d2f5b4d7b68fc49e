#include "games/curse/view/charter.hpp"

#include "core/decode.hpp"
#include "core/encode.hpp"
#include "core/names.hpp"

namespace gloam::curse {
namespace {

struct Charter {
    struct Player {
        std::string name;
        std::string witch_class;
        std::string skin;
        std::optional<Skin> colours{}; // for a machine that lacks the skin

        static void fields(auto& self, auto& field) {
            field("name", self.name);
            field("class", self.witch_class);
            field("skin", self.skin);
            field("colours", self.colours);
        }
    };

    std::string rules;                     // TOML
    std::string map;                       // TMX
    Named<std::vector<std::string>> skins; // of each class, in the order that Looks count them
    std::vector<Player> seats;

    static void fields(auto& self, auto& field) {
        field("rules", self.rules);
        field("map", self.map);
        field("skins", self.skins);
        field("seats", self.seats);
    }
};

// A skin that this machine lacks, and that comes without colours, is drawn as its class's first.
Classes classes_in(const Charter& charter, const Reading& in) {
    const Classes own = load_classes();
    Classes classes;
    for (const auto id : charter.skins.ids()) {
        const std::string& name = charter.skins.name(id);
        const auto known = own.find(name);
        if (!known || charter.skins[id].empty())
            in.fail("has a class that this release lacks: " + in_quotes(name));
        const Named<Skin>& skins = own[*known].skins;
        WitchClass& witch_class = classes.entry(name) = own[*known];
        witch_class.skins = {};
        for (const std::string& skin : charter.skins[id]) {
            witch_class.skins.entry(skin) = skins[skins.find(skin).value_or(Id<Skin>())];
        }
    }
    return classes;
}

} // namespace

Tree charter_of(const Setup& setup) {
    Charter charter{to_toml(encode(setup.rules)), setup.land.map_text, {}, {}};
    for (const ClassId id : setup.classes.ids())
        charter.skins.entry(setup.classes.name(id)) = setup.classes[id].skins.names();
    for (const auto& [name, look] : setup.seats) {
        const Named<Skin>& skins = setup.classes[look.witch_class].skins;
        charter.seats.push_back(
            {name, setup.classes.name(look.witch_class), skins.name(look.skin), skins[look.skin]});
    }
    return encode(charter);
}

Setup setup_from(const Reading& in) {
    Charter charter;
    decode(in, charter);
    if (charter.seats.size() < fewest_seats || charter.seats.size() > most_seats)
        in.fail("has too few or too many seats");
    Setup setup;
    setup.rules = rules_from(charter.rules, "the match's rules");
    setup.classes = classes_in(charter, in);
    for (const Charter::Player& player : charter.seats) {
        const auto id = setup.classes.find(player.witch_class);
        const auto skin = id ? setup.classes[*id].skins.find(player.skin) : std::nullopt;
        if (!skin) in.fail("seats a witch of no listed class and skin");
        if (player.colours) {
            Skin& worn = setup.classes.entry(player.witch_class).skins.entry(player.skin);
            worn = *player.colours;
            worn.title = cleaned(worn.title, longest_name);
        }
        setup.seats.push_back({cleaned(player.name, longest_name), {*id, *skin}});
    }
    setup.land = make_land(parse_tiled_map(std::move(charter.map), "the match's map"), setup.rules);
    return setup;
}

} // namespace gloam::curse
