#pragma once

// The player's saved replays, and watching one.

#include "app/app.hpp"

namespace gloam {

Path replay_folder();

// Writes a new file there, named for the game and the time, and never over another.
Path save_replay(std::string_view game, std::string_view bytes);

// The newest comes first.
std::vector<Path> saved_replays();

struct OpenReplay {
    const AnyGame* game = nullptr;
    std::unique_ptr<AnySession> session;
};

// A file that can't be played at all is an Error.
OpenReplay load_replay(const Path& file);

std::unique_ptr<Page> replays_page();

// It begins at `from`, and leads back to the list.
std::unique_ptr<Page> replay_page(Stage& stage, OpenReplay replay, Seconds from = {});

} // namespace gloam
