#pragma once

#include "app/stored_file.hpp"
#include "core/named.hpp"
#include "match/options.hpp"

namespace gloam {

// What the menus remember of a player between runs.
class Profile {
public:
    struct Server {
        std::string address;
        std::string room;

        bool operator==(const Server&) const = default;
        static void fields(auto& self, auto& field) {
            field("address", self.address);
            field("room", self.room);
        }
    };

    // One that can't be read gets a warning, and is then neither used nor written over.
    explicit Profile(Path file = player_folder() / "profile.toml");

    // Where her saves and records are too.
    [[nodiscard]] Path folder() const { return file_.path().parent_path(); }

    [[nodiscard]] bool knows_controls(std::string_view game) const;
    void learn_controls(std::string_view game);

    [[nodiscard]] bool finished_tutorial(std::string_view game) const;
    void finish_tutorial(std::string_view game);

    [[nodiscard]] Picks picks(std::string_view game) const;
    void keep_picks(std::string_view game, const Picks& picks);

    [[nodiscard]] const std::string& name() const { return contents_.name; }
    void keep_name(std::string_view name);

    // The last few that she joined, the latest first.
    [[nodiscard]] const std::vector<Server>& recent_servers() const { return contents_.servers; }
    void keep_server(const Server& server);

private:
    static constexpr int newest_format = 2; // the first had no finished_tutorial

    struct Game {
        bool knows_controls = false;
        bool finished_tutorial = false;
        Named<std::string> picks;

        static void fields(auto& self, auto& field) {
            field("knows_controls", self.knows_controls);
            field("finished_tutorial", self.finished_tutorial);
            field("picks", self.picks);
        }
    };
    struct Contents {
        int format = newest_format;
        std::string name;
        std::vector<Server> servers;
        Named<Game> games;

        static void fields(auto& self, auto& field) {
            field("format", self.format);
            field("name", self.name);
            field("servers", self.servers);
            field("games", self.games);
        }
    };

    void save();

    StoredFile file_;
    Contents contents_;
};

} // namespace gloam
