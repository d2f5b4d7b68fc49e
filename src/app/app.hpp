#pragma once

#include "app/profile.hpp"
#include "app/settings_file.hpp"
#include "match/any_game.hpp"
#include "ui/bulletin.hpp"
#include "ui/game_screens.hpp"

namespace gloam {

class App;
class Keeper;

// One screen of the flow, such as a menu, the lobby or a match.
class Page {
public:
    virtual ~Page() = default;

    virtual void frame(App& app) = 0;
    [[nodiscard]] virtual std::string title() const = 0;

    [[nodiscard]] virtual MatchScreen* match_screen() { return nullptr; }
};

// The whole client. `frame` never blocks, so whoever owns the loop may call it.
class App {
public:
    // Unless it is given a `settings_file`, a window on the display has the player's own, and one
    // that is offscreen has the defaults and keeps nothing.
    App(Window::Kind kind, Profile player, std::optional<Audio> speakers = {},
        Path settings_file = {});

    void frame(Seconds elapsed);

    // Shows frames until the player quits.
    void run();
    [[nodiscard]] bool is_running() const { return running_; }

    // The page takes over at the next frame.
    void go_to(std::unique_ptr<Page> page) { next_ = std::move(page); }
    void quit() { running_ = false; }

    // The local match that is being played, if one is: for a driver that looks on.
    [[nodiscard]] MatchScreen* match_screen() const {
        return page_ ? page_->match_screen() : nullptr;
    }

    // What stands behind a game's menus. It is loaded when first asked for.
    Showcase& showcase(const AnyGame& game);

    // What keeps a solo game's save and records. Its failures are posted over whatever page shows.
    std::shared_ptr<Keeper> keeper(const AnyGame& game);

    Stage stage;
    Profile profile;

private:
    void keep_settings();

    std::optional<SettingsFile> settings_;
    Bulletin bulletin_;
    std::map<const AnyGame*, std::unique_ptr<Showcase>> showcases_;
    std::map<const AnyGame*, std::shared_ptr<Keeper>> keepers_;
    std::unique_ptr<Page> page_;
    std::unique_ptr<Page> next_;
    bool running_ = true;
};

// A seed that nobody chose.
std::uint64_t fresh_seed();

} // namespace gloam
