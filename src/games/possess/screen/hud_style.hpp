#pragma once

// What the HUD, the offer and the end screen have in common.

#include "games/possess/view/view.hpp"
#include "ui/widgets.hpp"

namespace gloam::possess {

namespace gauge {
inline constexpr Rgb host = rgb(0xb4f07a);
inline constexpr Rgb host_deep = rgb(0x3f9048);
inline constexpr Rgb witch = rgb(0xff7a8a);
inline constexpr Rgb witch_deep = rgb(0xb01c48);
inline constexpr Rgb peril = rgb(0xe0202c);
} // namespace gauge

// How near the pool in use is to its end, from 0 to 1. Her own end is warned of for longer.
float peril_of(const Clock& clock);

// Whole points, which never show 0 for one who lives.
int points_of(float health);

// Swings from 0 to 1 and back in a beat. It stays at 1 for a player who wants no flashes.
float throb(const Stage& stage, float phase);

// How far a piece moves aside once the interface is so large that its neighbour would reach it.
float making_way(const Stage& stage, float distance);

std::string move_art(Move move);
std::string upgrade_art(const Rules& rules, Id<Upgrade> upgrade);

inline constexpr float slot_width = 58; // at scale 1

// A portrait in a medal, where her own sits low to leave room for her hat.
inline constexpr float face_radius = 30;
inline constexpr Vec2 under_hat{0, 6};

void draw_slot(Stage& stage, Vec2 at, float scale, bool is_lit);

// A slot of her build, with its number of stacks; an empty one if `held` is null.
void draw_held(Stage& stage, const Rules& rules, const Held* held, Vec2 at, float scale,
               bool is_lit = false);

// The first control of an action on the device in use, about a point.
void draw_key(Stage& stage, const Action& action, Vec2 centre, float alpha = 1);

} // namespace gloam::possess
