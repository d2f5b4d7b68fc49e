#pragma once

#include "games/squad/view/command.hpp"
#include "games/squad/view/view.hpp"

// A veteran's judgement of gear. The borg, the autopilots and the player's one-key chores share it.
// It goes by what the player knows, so it may be given the true Company.
namespace gloam::squad {

// Whether the shared inventory has all that it takes.
bool can_afford(const Rules& rules, const Items& stash, const std::map<std::string, int>& cost);
bool can_assemble(const Rules& rules, const Items& stash, ItemId kind);

int price_to_buy(const Rules& rules, const Market& market, ItemId kind);
int price_to_sell(const Rules& rules, const Market& market, ItemId kind);

// How much better off that hero would be with it: 0 if she has no need of it.
float gain_from(const Rules& rules, const Hero& hero, const Item& item);

// Each gives the next thing to do, or nothing once it is done. All but the first are for `hero`.
std::optional<Command> next_outfitting(const Rules& rules, const Company& company);
std::optional<Command> next_assembly(const Rules& rules, const Company& company, std::size_t hero);
std::optional<Command> next_salvage(const Rules& rules, const Company& company, std::size_t hero);
std::optional<Command> next_trade(const Rules& rules, const Company& company, std::size_t hero);

// The skill that she would do best to learn next, if she has the points.
std::optional<Skill> next_skill(const Rules& rules, const Company& company, const Hero& hero,
                                int highest_rank);

} // namespace gloam::squad
