#include "games/possess/saving.hpp"

#include "core/decode.hpp"
#include "core/encode.hpp"
#include "match/saved_maps.hpp"

namespace gloam::possess {
namespace {

struct SavedCharter {
    Rules rules;
    std::vector<SavedMap> rooms{};

    static void fields(auto& self, auto& field) {
        field("rules", self.rules);
        field("rooms", self.rooms);
    }
};

// The switch that set-up offers only makes a run harder.
bool are_usual(Rules rules) {
    const Rules usual = load_rules();
    rules.health.host_death_ends_run = usual.health.host_death_ends_run;
    return to_json(encode(rules)) == to_json(encode(usual));
}

} // namespace

Tree Saving::charter_of(const Setup& setup) {
    SavedCharter charter{setup.rules};
    charter.rooms.reserve(setup.rooms.size());
    for (const Room& room : setup.rooms) charter.rooms.push_back({room.name, room.map_text});
    return without_nulls(encode(charter));
}

Setup Saving::setup_from(const Reading& charter) {
    SavedCharter saved{load_rules()};
    const std::size_t illustrated = saved.rules.upgrades.size();
    decode(charter, saved);
    if (saved.rules.upgrades.size() > illustrated) throw Error("it has an unknown upgrade");
    check_rules(saved.rules, "its rules");

    std::vector<Room> rooms;
    open_saved_maps(std::move(saved.rooms), "room", [&](const TiledMap& map, std::string name) {
        rooms.push_back(make_room(map, std::move(name)));
    });
    return make_setup(std::move(saved.rules), std::move(rooms));
}

Lexicon Saving::lexicon(const Setup& setup) {
    return Lexicon().name(setup.rooms).name(setup.rules.upgrades);
}

SaveCue Saving::cue(const State& state, std::span<const Event> events) {
    if (state.chronicle.ending) return SaveCue::spent;
    const auto is_door = [](const Event& event) { return std::holds_alternative<Entered>(event); };
    return std::ranges::any_of(events, is_door) ? SaveCue::save : SaveCue::none;
}

// Escapes rank by their speed, and other runs by how far they came.
std::vector<Record> Saving::records(const Setup& setup, const State& state,
                                    std::span<const Event> /*events*/) {
    const Chronicle& run = state.chronicle;
    if (!run.ending) return {};
    const bool has_escaped = run.ending->cause == Cause::escaped;
    return {{.board = are_usual(setup.rules) ? "Best runs" : "Best runs, by other rules",
             .merit = has_escaped ? std::vector<double>{1, -seconds(state.time)}
                                  : std::vector<double>{0, static_cast<double>(run.rooms_cleared),
                                                        static_cast<double>(run.kills)},
             .summary = has_escaped ? "Escaped" : summary(setup, state),
             .time = state.time,
             .seed = run.seed}};
}

std::string Saving::summary(const Setup& setup, const State& state) {
    const Level level = setup.rooms[state.here().room].level;
    return fmt::format("{}, room {}", setup.rules.levels[static_cast<std::size_t>(level)].title,
                       state.here().number + 1);
}

} // namespace gloam::possess
