#pragma once

// How a solo game's runs begin and go on. Whatever would lose a save asks first.

#include "app/pages.hpp"

namespace gloam {

// Goes to a match that has just been opened. A solo one is kept from now on, unless it is the
// autopilot's or a map's try-out.
void enter_match(App& app, const AnyGame& game, const MatchOptions& options,
                 std::unique_ptr<AnySession> session);

// Goes on from the game's save, or tells why it can't.
void continue_run(App& app, const AnyGame& game);

struct SavedRun {
    const AnyGame* game = nullptr;
    std::string summary;
};

// One that can't be read counts too, so that she is told why.
std::optional<SavedRun> saved_run(App& app, const AnyGame& game);
std::optional<SavedRun> latest_saved_run(App& app);

// What set-up shows of a solo game: the run under way, and her best.
void draw_solo_card(App& app, const AnyGame& game, const std::optional<SavedRun>& saved,
                    const Rect& area);

} // namespace gloam
