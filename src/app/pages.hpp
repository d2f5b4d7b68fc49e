#pragma once

// start -> main menu -> set-up -> match (and its pause) -> results
//                    -> the pages of online_pages.hpp and solo_pages.hpp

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
std::unique_ptr<Page> main_menu_page(const AnyGame& focused);
std::unique_ptr<Page> setup_page(App& app, const AnyGame& game);
std::unique_ptr<Page> match_page(App& app, OpenMatch match);

// The same for one that is under way, which waits until she has found her bearings.
std::unique_ptr<Page> waiting_match_page(OpenMatch match);
std::unique_ptr<Page> results_page(OpenMatch match);

// Tells why a match could not be opened, and leads back to set-up.
std::unique_ptr<Page> refusal_page(const AnyGame& game, std::string_view reason);

// Opens a match with a fresh seed, and goes to it, or else to that page.
void begin_match(App& app, const AnyGame& game, MatchOptions options);

// A titled panel over the game's showcase, to the menus' music.
void draw_menu_panel(App& app, const AnyGame& game, std::string_view title, const Rect& panel);

// How to choose and go back, and the pointer.
void draw_menu_prompts(Stage& stage);

// For the window: "Gloam", then the game and the page.
std::string window_title(const AnyGame& game, std::string_view page);

} // namespace gloam
