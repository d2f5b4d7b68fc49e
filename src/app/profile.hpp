#pragma once

#include "core/named.hpp"
#include "match/options.hpp"

namespace gloam {

// What the menus remember of a player between runs.
class Profile {
public:
    // One that can't be read gets a warning, and is then neither used nor written over.
    explicit Profile(Path file = player_folder() / "profile.toml");

    [[nodiscard]] bool knows_controls(std::string_view game) const;
    void learn_controls(std::string_view game);

    [[nodiscard]] Picks picks(std::string_view game) const;
    void keep_picks(std::string_view game, const Picks& picks);

private:
    static constexpr int newest_format = 1;

    struct Game {
        bool knows_controls = false;
        Named<std::string> picks;

        static void fields(auto& self, auto& field) {
            field("knows_controls", self.knows_controls);
            field("picks", self.picks);
        }
    };
    struct Contents {
        int format = newest_format;
        Named<Game> games;

        static void fields(auto& self, auto& field) {
            field("format", self.format);
            field("games", self.games);
        }
    };

    void load();
    void save() const;

    Path file_;
    Contents contents_;
    bool writable_ = true;
};

} // namespace gloam
