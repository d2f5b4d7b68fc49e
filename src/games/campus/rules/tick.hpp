#pragma once

#include "games/campus/rules/state.hpp"

namespace gloam::campus {

// What every rule works on during one tick.
struct Tick {
    const Setup& setup;
    State& state;
    const Rules& rules = setup.rules;
    const Campaign& campaign = setup.campaign;
    Progress& progress = state.progress;
    Bag& bag = progress.bag;
    Visit& visit = state.visit;
    Events events{};

    [[nodiscard]] const Floor& floor() const { return setup.floors[visit.floor]; }
    void sign(Sign::What what, Vec2 at) { events.emplace_back(Sign{what, at}); }
    void sign(Sign::What what) { sign(what, visit.her.at); }

    // Any reference to the mode before it is left dangling.
    void begin(Mode mode) {
        state.mode = std::move(mode);
        state.waited = no_ticks;
    }
};

// One tick of each mode.
void play(Tick& tick, const Enrolling& enrolling, const Input& input);
void play(Tick& tick, const Walking& walking, const Input& input);
void play(Tick& tick, Telling& telling, const Input& input);
void play(Tick& tick, const Choosing& choosing, const Input& input);
void play(Tick& tick, Arguing& argument, const Input& input);
void play(Tick& tick, Running& run, const Input& input);
void play(Tick& tick, InCourt& court, const Input& input);
void play(Tick& tick, const InJail& jail, const Input& input);
void play(Tick& tick, const Debriefing& debriefing, const Input& input);

// levels.cpp
void visit_floor(Tick& tick, const std::string& map);
void begin_level(Tick& tick, LevelId level, bool tells_story);
void play_level(Tick& tick);
void finish_level(Tick& tick);
void move_on_from(Tick& tick, LevelId level);

// story.cpp
bool tell(Tick& tick, const std::string& scene); // if there is one

// overworld.cpp
void enrol(Tick& tick, Student student);
void go_in(Tick& tick, const Entrance& entrance);
void go_out_of(Tick& tick, BuildingId building);

// inventory.cpp, interaction.cpp and officers.cpp: the parts of sneaking
void work_inventory(Tick& tick, const Input& input);
void take_pickups(Tick& tick);
void interact(Tick& tick);
void hear_footsteps(Tick& tick);
std::optional<std::size_t> move_officers(Tick& tick); // gives the one who catches her
void sneak_on(Tick& tick);                            // after an argument, a run or a fine

// argument.cpp, runner.cpp and court.cpp
void begin_argument(Tick& tick, std::size_t officer);
void begin_run(Tick& tick, Running run);
void arrest(Tick& tick, InCourt court);

} // namespace gloam::campus
