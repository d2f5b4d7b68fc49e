#pragma once

// The objects of a map that aren't props.

#include "games/campus/view/floor.hpp"
#include "match/map_reading.hpp"

namespace gloam::campus {

std::vector<std::string> marker_classes();

// Adds an object to the floor, if it is of one of those classes. The rooms come before the rest.
bool read_marker(const MapObject& object, const MapReading& reading, Floor& floor);

} // namespace gloam::campus
