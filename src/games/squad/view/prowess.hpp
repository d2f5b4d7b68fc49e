#pragma once

#include "games/squad/view/company.hpp"

// What a hero can do, by her past, her skills and her gear. Rules, borg and screen all ask here.
namespace gloam::squad {

int strength_of(const Rules& rules, const Hero& hero);
int most_health(const Rules& rules, const Hero& hero);
int sight_of(const Rules& rules, const Hero& hero);
int torch_of(const Rules& rules, const Hero& hero);
int armour_of(const Rules& rules, const Hero& hero); // percent

// How many kinds of thing she can keep at hand: from 5 to 20.
std::size_t pockets_of(const Rules& rules, const Hero& hero);

// Actions running before she tires, and the part of her strength that she has left.
int wind_of(const Rules& rules, const Hero& hero);
float vigour_of(const Rules& rules, const Hero& hero);

// Only then can she reach the shared inventory. Foes near her, and wounds, lower her calm.
bool is_calm(const Rules& rules, const Hero& hero);

bool has_tool(const Rules& rules, const Hero& hero, Tool tool);
bool has_mirror(const Rules& rules, const Hero& hero);

// How good it is for its Use in her hands, as far as the player knows.
float merit_of(const Rules& rules, const Hero& hero, const Item& item);

// The index in her gear of the flagged one, or else the best. `worn` tells armours apart.
std::optional<std::size_t> item_for(const Rules& rules, const Hero& hero, Use use,
                                    Worn worn = Worn::nowhere, bool minds_flag = true);

// A blow with that, or her fists, before affinity, tiredness and armour.
float blow_of(const Rules& rules, const Hero& hero, const Item* weapon);

int level_at(const Rules& rules, int experience);
int experience_for(const Rules& rules, int level);
constexpr int cost_of_rank(int rank) { return 1 << (rank - 1); }
int points_left(const Rules& rules, const Company& company, const Hero& hero);
int limit_of(const Rules& rules, const Hero& hero, Skill skill);
std::string_view effect_of(Skill skill);

} // namespace gloam::squad
