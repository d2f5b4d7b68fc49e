#pragma once

#include "core/file_watch.hpp"
#include "match/any_game.hpp"

#include <future>

namespace gloam {

// Opens a match again, on another thread, whenever its map, tilesets or templates are saved.
class MapWatch {
public:
    struct Reload {
        std::unique_ptr<AnySession> session{}; // none if the map is now broken
        std::string error{};
    };

    MapWatch(const AnyGame& game, MatchOptions options);

    // Call once a frame. It never waits.
    std::optional<Reload> poll(Seconds elapsed);

    // Whether it is reading the map, and so will notice no save until it has done.
    [[nodiscard]] bool is_reading() const { return reading_.valid(); }

private:
    struct Result {
        std::vector<Path> files{};
        std::optional<Reload> reload{};
    };

    static Result read(const AnyGame* game, const MatchOptions& options, bool opens);

    const AnyGame* game_;
    MatchOptions options_;
    FileWatch files_;
    std::future<Result> reading_;
};

} // namespace gloam
