#pragma once

#include "games/campus/screen/place/shot.hpp"
#include "stage/depth_queue.hpp"

// What she can take, work or go through on a floor.
namespace gloam::campus {

std::string art_of(Item item);
std::string art_of(KeyShape shape);
std::string art_of(const Pickup& pickup);

// Stairs, crumbs and switches.
void draw_fixtures(const Shot& shot);
void add_pickups(const Shot& shot, DepthQueue& upright);
// What floats over the way out, and over each building's door.
void draw_signs(const Shot& shot);

} // namespace gloam::campus
