#pragma once

#include "games/squad/view/aim.hpp"
#include "games/squad/view/command.hpp"

// Building: where it may be done, and where a veteran would do it.
namespace gloam::squad {

inline constexpr int building_reach = 12;
inline constexpr int building_turns = 5;
inline constexpr int training_reach = 10;

// What walking into a tile takes a hero, or 0 if she can't or won't. She opens doors, and pulls
// down what the squad has built.
int turns_for_hero(const TileKind& tile);

// Why that hero can't build there; empty if she can. A training room needs the tiles round it too.
std::string_view bar_to_building(const Terrain& known, const Company& company, const Hero& hero,
                                 Cell at, bool is_rig);

// One on her deck, and within her reach, that teaches her next rank of that skill.
const Rig* rig_for(const Chart& chart, const Hero& hero, Skill skill);

// The way by which a counterattack is expected to come at her, from the far end.
std::vector<Cell> approach_to(const Terrain& known, const Chart& chart, Cell stand);

// The next defence along that way that the shared inventory can pay for.
std::optional<Command> next_defence(const Terrain& known, const Company& company, std::size_t hero,
                                    std::span<const Cell> approach);

// A training room for that skill, as near her as there is space.
std::optional<Command> rig_building(const Terrain& known, const Company& company, std::size_t hero,
                                    Skill skill);

} // namespace gloam::squad
