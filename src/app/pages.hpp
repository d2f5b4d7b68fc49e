#pragma once

// start -> main menu -> set-up -> match (and its pause) -> results

#include "app/app.hpp"

namespace gloam {

// A match that is ready to play, and how to ask for another like it.
struct OpenMatch {
    const AnyGame* game = nullptr;
    MatchOptions options;
    std::unique_ptr<MatchScreen> screen;
};

OpenMatch show_match(Stage& stage, const AnyGame& game, const MatchOptions& options,
                     std::unique_ptr<AnySession> session);

std::unique_ptr<Page> start_page();
std::unique_ptr<Page> main_menu_page();
std::unique_ptr<Page> setup_page(App& app, const AnyGame& game);
std::unique_ptr<Page> match_page(App& app, OpenMatch match);
std::unique_ptr<Page> results_page(OpenMatch match);

// Opens a match with a fresh seed, and goes to it.
void begin_match(App& app, const AnyGame& game, MatchOptions options);

// For the window: "Gloam", then the game and the page.
std::string window_title(const AnyGame& game, std::string_view page);

} // namespace gloam
