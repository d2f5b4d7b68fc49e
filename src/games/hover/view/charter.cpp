#include "games/hover/view/charter.hpp"

#include "core/decode.hpp"
#include "core/encode.hpp"
#include "core/names.hpp"

namespace gloam::hover {
namespace {

struct Charter {
    struct Driver {
        std::string name;
        std::string livery;
        Livery paint; // for a machine that lacks the livery
        bool is_bot = false;

        static void fields(auto& self, auto& field) {
            field("name", self.name);
            field("livery", self.livery);
            field("paint", self.paint);
            field("bot", self.is_bot);
        }
    };

    std::string rules; // TOML
    std::string map;   // TMX
    std::vector<Driver> seats;

    static void fields(auto& self, auto& field) {
        field("rules", self.rules);
        field("map", self.map);
        field("seats", self.seats);
    }
};

Id<Livery> livery_of(const Charter::Driver& driver, Named<Livery>& liveries) {
    const std::string name = cleaned(driver.livery, longest_name);
    if (const auto known = liveries.find(name)) return *known;
    liveries.entry(name) = {cleaned(driver.paint.title, longest_name), driver.paint.colour};
    return Id<Livery>(liveries.size() - 1);
}

} // namespace

Tree charter_of(const Setup& setup) {
    Charter charter{to_toml(encode(setup.rules)), setup.arena.map_text, {}};
    charter.seats.reserve(setup.seats.size());
    for (const auto& [name, livery, is_bot] : setup.seats)
        charter.seats.push_back(
            {name, setup.liveries.name(livery), setup.liveries[livery], is_bot});
    return encode(charter);
}

Setup setup_from(const Reading& in) {
    Charter charter;
    decode(in, charter);
    if (charter.seats.size() < fewest_seats || charter.seats.size() > most_seats)
        in.fail("has too few or too many seats");
    Setup setup;
    setup.rules = rules_from(charter.rules, "the round's rules");
    setup.liveries = load_liveries();
    setup.seats.reserve(charter.seats.size());
    for (const Charter::Driver& driver : charter.seats) {
        setup.seats.push_back(
            {cleaned(driver.name, longest_name), livery_of(driver, setup.liveries), driver.is_bot});
    }
    setup.arena =
        make_arena(parse_tiled_map(std::move(charter.map), "the round's arena"), setup.rules);
    return setup;
}

} // namespace gloam::hover
