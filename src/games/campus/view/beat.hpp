#pragma once

// What a floor does when it is left to itself. The rules run it, and the autopilot runs it ahead.

#include "games/campus/view/visit.hpp"

namespace gloam::campus {

// One tick of every officer who isn't after her, of the doors and of the lights' timers.
void go_about(const OfficerRules& rules, const Floor& floor, Visit& visit);

void take_up(Officer& officer, Duty duty);

// Each of these is one tick's worth, and says whether he is there.
bool turn_toward(float& facing, float goal, Degrees a_second);
bool follow_route(Officer& officer, float speed);

} // namespace gloam::campus
