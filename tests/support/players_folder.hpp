#pragma once

#include "support/temporary_folder.hpp"

#include <cstdlib>
#include <optional>

namespace gloam {

// An empty XDG_DATA_HOME for this process, for as long as it lasts.
class PlayersFolder {
public:
    PlayersFolder() {
        if (const char* const home = std::getenv(variable)) before_ = home;
        setenv(variable, home_.path().c_str(), 1);
    }
    ~PlayersFolder() {
        if (before_) {
            setenv(variable, before_->c_str(), 1);
        } else {
            unsetenv(variable);
        }
    }
    PlayersFolder(const PlayersFolder&) = delete;
    PlayersFolder& operator=(const PlayersFolder&) = delete;

    // `name` is from the player's folder, as in "maps/moor.tmx".
    Path write(const Path& name, std::string_view bytes) {
        return home_.write("gloam" / name, bytes);
    }

private:
    static constexpr const char* variable = "XDG_DATA_HOME";

    TemporaryFolder home_;
    std::optional<std::string> before_;
};

} // namespace gloam
