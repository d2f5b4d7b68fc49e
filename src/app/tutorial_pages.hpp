#pragma once

// main menu -> tutorial (a match page) -> its farewell -> set-up, or the main menu

#include "app/app.hpp"
#include "match/tutor.hpp"

namespace gloam {

// Opens the game's tutorial, in the look that she last picked, and goes to it.
void begin_tutorial(App& app, const AnyGame& game);

// Sums up the lessons, and offers a real match or the menu.
std::unique_ptr<Page> farewell_page(const AnyGame& game, Syllabus syllabus);

} // namespace gloam
