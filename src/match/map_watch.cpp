#include "match/map_watch.hpp"

#include "core/error.hpp"
#include "match/maps.hpp"

namespace gloam {

MapWatch::MapWatch(const AnyGame& game, MatchOptions options)
    : game_(&game), options_(std::move(options)) {
    options_.map = find_map(game.name, options_.map).string();
    // A pipe can be read only once.
    if (!std::filesystem::is_regular_file(options_.map)) return;
    files_.add(options_.map);
    reading_ = std::async(std::launch::async, read, game_, options_, false);
}

std::optional<MapWatch::Reload> MapWatch::poll(Seconds elapsed) {
    if (!is_reading()) {
        if (files_.poll(elapsed)) {
            reading_ = std::async(std::launch::async, read, game_, options_, true);
        }
        return std::nullopt;
    }
    if (reading_.wait_for(Seconds()) != std::future_status::ready) return std::nullopt;
    Result result = reading_.get();
    for (const Path& file : result.files) files_.add(file);
    return std::move(result.reload);
}

MapWatch::Result MapWatch::read(const AnyGame* game, const MatchOptions& options, bool opens) {
    Result result;
    try {
        result.files = glance_at_tiled_map(options.map).files;
        if (opens) result.reload = Reload{.session = game->open(options)};
    } catch (const Error& error) {
        result.reload = Reload{.error = error.what()};
    }
    return result;
}

} // namespace gloam
