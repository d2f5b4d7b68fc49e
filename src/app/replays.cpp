#include "app/replays.hpp"

#include "catalog/games.hpp"
#include "match/replay_file.hpp"

#include <fmt/chrono.h>

#include <cerrno>
#include <cstdio>

namespace gloam {
namespace {

constexpr std::string_view replay_extension = ".replay";

// Making the file, empty, takes its name from any other copy of the game that is saving too.
Path claim_replay_name(const std::string& stem) {
    std::error_code ignored;
    std::filesystem::create_directories(replay_folder(), ignored);
    for (int copy = 1;; ++copy) {
        const std::string suffix = copy == 1 ? "" : fmt::format(" ({})", copy);
        Path file = replay_folder() / fmt::format("{}{}{}", stem, suffix, replay_extension);
        if (std::FILE* const made = std::fopen(file.c_str(), "wbx")) {
            static_cast<void>(std::fclose(made));
            return file;
        }
        if (errno != EEXIST) {
            throw Error("cannot write {}: {}", file.string(),
                        lower_case(std::generic_category().message(errno)));
        }
    }
}

} // namespace

Path replay_folder() { return player_folder() / "replays"; }

Path save_replay(std::string_view game, std::string_view bytes) {
    const std::tm now = fmt::localtime(std::time(nullptr));
    Path file = claim_replay_name(fmt::format("{} {:%Y-%m-%d %H.%M.%S}", game, now));
    try {
        write_file(file, bytes);
    } catch (const Error&) {
        std::error_code ignored;
        std::filesystem::remove(file, ignored);
        throw;
    }
    return file;
}

std::vector<Path> saved_replays() {
    std::vector<std::pair<std::filesystem::file_time_type, std::string>> dated;
    const auto file_of = [](const std::string& name) {
        return replay_folder() / (name + std::string(replay_extension));
    };
    for (const std::string& name : names_in(replay_folder(), replay_extension)) {
        std::error_code ignored;
        dated.emplace_back(std::filesystem::last_write_time(file_of(name), ignored), name);
    }
    std::ranges::sort(dated, std::greater());
    std::vector<Path> files;
    files.reserve(dated.size());
    for (const auto& [time, name] : dated) files.push_back(file_of(name));
    return files;
}

OpenReplay load_replay(const Path& file) {
    const std::string bytes = read_bytes(file);
    try {
        ReplayFile replay = parse_replay(bytes);
        const auto games = all_games();
        const auto game = std::ranges::find(games, replay.header.game, &AnyGame::name);
        if (game == games.end() || game->watch == nullptr)
            throw Error("this release has no replays of {}", in_quotes(replay.header.game));
        return {&*game, game->watch(std::move(replay))};
    } catch (const Error& error) {
        throw Error("cannot play {}: {}", file.string(), error.what());
    }
}

} // namespace gloam
