#include "app/solo_pages.hpp"

#include "app/map_card.hpp"
#include "catalog/games.hpp"
#include "core/log.hpp"
#include "core/set_aside.hpp"
#include "match/keeper.hpp"
#include "match/solo.hpp"
#include "ui/deed_menu.hpp"

namespace gloam {
namespace {

using Which = SaveSlot::Which;

struct Run {
    MatchOptions options{};
    std::unique_ptr<AnySession> session{};
};

// A save, opened as far as it will go.
struct LoadedRun {
    Run run{};
    std::string summary{};
    std::string error{};
    bool is_newer = false;
};

std::string summary_of(const SaveFile& save) {
    return fmt::format("{}, {}", save.summary, clock_text(save.length.count() / ticks_a_second));
}

LoadedRun load_run(App& app, const AnyGame& game, Which which) {
    const SaveSlot& slot = app.keeper(game)->slot();
    LoadedRun loaded{{options_from(app.profile.picks(game.name), 0)}};
    if (!game.solo || !slot.has(which)) return loaded;
    try {
        SaveFile save = slot.read(which);
        loaded.summary = summary_of(save);
        loaded.run.session = game.solo->resume(std::move(save), loaded.run.options);
    } catch (const Error& error) {
        loaded.error = fmt::format("{}: {}", slot.path(which).string(), error.what());
        loaded.is_newer = dynamic_cast<const NewerFile*>(&error) != nullptr;
        warn(loaded.error);
    }
    return loaded;
}

OpenMatch show_run(App& app, const AnyGame& game, Run run) {
    return show_match(app.stage, game, run.options, std::move(run.session));
}

void begin_run(App& app, const AnyGame& game, Run run) {
    run.session->solo()->keep_with(app.keeper(game));
    run.session->solo()->save();
    app.go_to(match_page(app, show_run(app, game, std::move(run))));
}

void resume_run(App& app, const AnyGame& game, Run run) {
    run.session->solo()->keep_with(app.keeper(game));
    app.go_to(waiting_match_page(show_run(app, game, std::move(run))));
}

// Stands between her and a save that a new run would replace, or that can't be read.
class SavedRunPage : public Page {
public:
    SavedRunPage(App& app, const AnyGame& game, LoadedRun latest, Run fresh)
        : game_(&game), latest_(std::move(latest)), fresh_(std::move(fresh)),
          is_sound_(latest_.run.session != nullptr) {
        if (!is_sound_ && !latest_.is_newer) previous_ = load_run(app, game, Which::previous);
    }

    void frame(App& app) override {
        constexpr Vec2 corner{280, 150};
        constexpr Vec2 bare_size{720, 230};
        constexpr Rect message{{320, 236}, {960, 310}};
        constexpr Vec2 note{640, 326};
        constexpr Vec2 first_row{420, 358};
        constexpr Vec2 row_size{440, 54};
        const DeedMenu menu = choices(app);
        const float rows = row_size.y * static_cast<float>(menu.size());
        draw_menu_panel(app, *game_,
                        is_sound_ ? "You have a run under way" : "The saved run can't be opened",
                        Rect::at(corner, bare_size + Vec2(0, rows)));
        if (is_sound_) {
            app.stage.text.draw(latest_.summary, message.centre(),
                                theme::no_wider(theme::heading, message.size().x));
        } else {
            draw_file_error(app.stage, latest_.error, message);
        }
        app.stage.text.draw(consequence(), note, theme::no_wider(theme::aside, message.size().x));
        try {
            menu.show(app.stage, cursor_, Rect::at(first_row, {row_size.x, rows}));
        } catch (const Error& error) {
            app.go_to(refusal_page(*game_, error.what()));
        }
        draw_menu_prompts(app.stage);
        if (backed_out(app.stage)) app.go_to(setup_page(app, *game_));
    }

    [[nodiscard]] std::string title() const override {
        return window_title(*game_, is_sound_ ? "run under way" : "can't continue");
    }

private:
    [[nodiscard]] std::string consequence() const {
        if (is_sound_) return "A new run takes its place.";
        if (previous_.run.session) return "The file is kept. The save before: " + previous_.summary;
        return "The file is kept.";
    }

    DeedMenu choices(App& app) {
        DeedMenu menu;
        if (latest_.run.session) {
            menu.add({"Continue that run"},
                     [this, &app](int) { resume_run(app, *game_, std::move(latest_.run)); });
        }
        if (previous_.run.session)
            menu.add({"Continue from the save before"}, [this, &app](int) { fall_back(app); });
        if (fresh_.session && latest_.is_newer) {
            menu.add({"Play without saving"}, [this, &app](int) {
                app.go_to(match_page(app, show_run(app, *game_, std::move(fresh_))));
            });
        } else if (fresh_.session) {
            menu.add({is_sound_ ? "Give it up, and begin anew" : "Begin a new run"},
                     [this, &app](int) { begin_anew(app); });
        }
        menu.add({"Back"}, [this, &app](int) { app.go_to(setup_page(app, *game_)); });
        return menu;
    }

    void fall_back(App& app) {
        app.keeper(*game_)->slot().fall_back();
        resume_run(app, *game_, std::move(previous_.run));
    }

    void begin_anew(App& app) {
        if (!is_sound_) set_aside(app.keeper(*game_)->slot().path());
        begin_run(app, *game_, std::move(fresh_));
    }

    const AnyGame* game_;
    LoadedRun latest_;
    LoadedRun previous_;
    Run fresh_; // if she has asked for one
    bool is_sound_;
    Menu cursor_;
};

} // namespace

void enter_match(App& app, const AnyGame& game, const MatchOptions& options,
                 std::unique_ptr<AnySession> session) {
    const bool is_kept = session->solo() != nullptr && !options.autopilot && options.map.empty();
    Run run{options, std::move(session)};
    if (!is_kept) {
        app.go_to(match_page(app, show_run(app, game, std::move(run))));
    } else if (app.keeper(game)->slot().has()) {
        app.go_to(std::make_unique<SavedRunPage>(app, game, load_run(app, game, Which::latest),
                                                 std::move(run)));
    } else {
        begin_run(app, game, std::move(run));
    }
}

void continue_run(App& app, const AnyGame& game) {
    LoadedRun latest = load_run(app, game, Which::latest);
    if (latest.run.session) {
        resume_run(app, game, std::move(latest.run));
    } else if (latest.error.empty()) {
        app.go_to(setup_page(app, game)); // another copy of the game has finished it
    } else {
        app.go_to(std::make_unique<SavedRunPage>(app, game, std::move(latest), Run()));
    }
}

std::optional<SavedRun> saved_run(App& app, const AnyGame& game) {
    if (!game.solo) return std::nullopt;
    const SaveSlot& slot = app.keeper(game)->slot();
    if (!slot.has()) return std::nullopt;
    try {
        return SavedRun{&game, summary_of(slot.read())};
    } catch (const Error&) {
        return SavedRun{&game, "A save that can't be read"};
    }
}

std::optional<SavedRun> latest_saved_run(App& app) {
    const AnyGame* latest = nullptr;
    auto latest_time = std::filesystem::file_time_type::min();
    for (const AnyGame& game : all_games()) {
        if (!game.solo) continue;
        std::error_code missing;
        const auto time = last_write_time(app.keeper(game)->slot().path(), missing);
        if (missing || time < latest_time) continue;
        latest = &game;
        latest_time = time;
    }
    return latest != nullptr ? saved_run(app, *latest) : std::nullopt;
}

} // namespace gloam
