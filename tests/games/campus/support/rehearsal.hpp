#pragma once

#include "games/campus/rules/play.hpp"
#include "games/campus/view/intent.hpp"
#include "world/tiled.hpp"

namespace gloam::campus {

using namespace std::chrono_literals;

inline constexpr Vec2 east{1, 0};
inline constexpr Vec2 south{0, 1};

struct Sketch {
    // A tile a letter. # wall, % glass, = low shelf, B bookcase, L locker, N broom cupboard,
    // E entry, X exit, + door, R and Q locked doors, r and q their keys, K keypad, n its note,
    // S switch, T one with a timer of 2 s, C clue, $ coin, o donut, f kit, e drink, p lockpick. All
    // of it is one room.
    std::vector<std::string> rows;

    // Digits mark the points of one officer's patrol, in order.
    std::map<std::string, std::string> officer{};
};

TiledMap map_of(const Sketch& sketch);

// A staged floor or campaign, played a tick at a time.
class Rehearsal {
public:
    explicit Rehearsal(const Sketch& sketch, Student student = Student::velvet);
    explicit Rehearsal(Setup setup, Student student = Student::velvet, std::uint64_t seed = 1);

    // The shipped campaign, on the overworld, with that many levels behind her.
    static Rehearsal campaign(std::size_t cleared = 0, bool strict = false);

    [[nodiscard]] const Setup& setup() const { return *setup_; }
    [[nodiscard]] const Floor& floor() const { return setup_->floors[state.visit.floor]; }
    [[nodiscard]] View view() const { return observe(*setup_, state, latest_, Seat(0)); }
    [[nodiscard]] Intent::Deed deed() const {
        return intent_of(*setup_, state.progress, state.visit).deed;
    }
    Walker& her() { return state.visit.her; }
    Officer& officer() { return state.visit.officers.at(0); }
    Bag& bag() { return state.progress.bag; }

    template <class Sort> [[nodiscard]] bool is() const {
        return std::holds_alternative<Sort>(state.mode);
    }
    template <class Sort> Sort& as() { return std::get<Sort>(state.mode); }

    void press(const Input& input);
    void choose(auto choice) { press({.choice = static_cast<int>(choice)}); }
    void interact() { press({.interact = true}); }
    void equip(Item item) { press({.slot = item, .equip = true}); }
    void run(Seconds time, const Input& input = {});

    // Says whether `done` came to hold.
    bool run_until(const auto& done, Seconds limit = 30s, const Input& input = {}) {
        for (Ticks taken{}; taken < ticks(limit) && !done(); ++taken) press(input);
        return done();
    }

    // In a straight line, for as long as she is Walking.
    void walk_to(Vec2 place, bool crouches = false);
    // From the overworld, up to that building's first floor or its directory.
    void go_in(std::string_view building);
    void skip_story();
    // She is put on the stairs, or at the end of the course, with every clue.
    void finish_level();
    // The first officer has her.
    void be_caught();
    void be_arrested();

    // What has happened since the start.
    template <class Sort> [[nodiscard]] std::vector<Sort> events() const {
        std::vector<Sort> found;
        for (const Event& event : happened_) {
            if (const auto* one = std::get_if<Sort>(&event)) found.push_back(*one);
        }
        return found;
    }
    [[nodiscard]] int sightings() const { return state.progress.deeds.sightings; }

    State state;

private:
    std::shared_ptr<const Setup> setup_;
    Events latest_;
    Events happened_;
};

} // namespace gloam::campus
