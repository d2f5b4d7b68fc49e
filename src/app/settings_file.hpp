#pragma once

#include "app/stored_file.hpp"
#include "stage/preferences.hpp"
#include "ui/action_table.hpp"

#include <utility>

namespace gloam {

// All that a player chooses on the settings screen.
struct Settings {
    Preferences preferences;
    Bindings bindings;

    bool operator==(const Settings&) const = default;
};

// How an action that can toggle is worked.
enum class Grip { hold, toggle };

constexpr auto names_of(Grip /*any*/) { return std::array<std::string_view, 2>{"hold", "toggle"}; }

// settings.toml. It throws nothing: what goes wrong is told on standard error, and kept as news
// for the window.
class SettingsFile {
public:
    // `tables` are those of this build's games. The file's other games are carried through.
    SettingsFile(Path file, std::vector<ActionTable> tables);

    // As last read or saved; the defaults, if the file couldn't be read.
    [[nodiscard]] const Settings& settings() const { return settings_; }

    // Writes them, if they have changed.
    void keep(const Settings& settings);

    // What the player has yet to be told, if anything.
    std::string take_news() { return std::exchange(news_, {}); }

private:
    static constexpr int newest_format = 1;

    struct Contents {
        int format = newest_format;
        Preferences preferences;
        Named<Named<std::vector<std::string>>> controls; // by game, then by action
        Named<Named<Grip>> modes;

        static void fields(auto& self, auto& field) {
            field("format", self.format, Range{1, newest_format});
            field("volume", self.preferences.volume);
            field("display", self.preferences.display);
            field("controls", self.controls, Range{},
                  "keys go by their places on a US keyboard; [] is none");
            field("modes", self.modes);
        }
    };

    void read(const Reading& whole, std::string_view text);
    [[nodiscard]] std::string text() const;
    void tell(std::string news);

    StoredFile file_;
    std::vector<ActionTable> tables_;
    Contents as_read_;
    Settings settings_;
    std::string news_;
};

} // namespace gloam
