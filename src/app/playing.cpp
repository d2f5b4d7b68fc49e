// The commands that draw.

#include "app/command.hpp"
#include "app/pages.hpp"
#include "app/replays.hpp"
#include "app/solo_pages.hpp"
#include "core/log.hpp"
#include "match/replay_controls.hpp"
#include "match/replay_file.hpp"

namespace gloam {
namespace {

// What --record asks for. The file is written when the match ends, or else when she quits.
class RecordFile {
public:
    RecordFile(const Play& command, const AnySession& session)
        : file_(command.record), unsaved_(file_.empty() ? nullptr : session.recording()) {
        if (file_.empty()) return;
        if (!unsaved_) throw UsageError("{} has no replays", command.game->name);
        unsaved_->when_closed([this] { try_to_save(); });
    }
    RecordFile(const RecordFile&) = delete;
    RecordFile& operator=(const RecordFile&) = delete;

    void save() {
        if (unsaved_) write_file(file_, unsaved_->bytes());
        unsaved_.reset();
    }

private:
    // A failure mustn't close the window, where she can still save the replay from the results.
    void try_to_save() {
        try {
            save();
        } catch (const Error& error) {
            warn(error.what());
        }
    }

    Path file_;
    std::shared_ptr<ReplayWriter> unsaved_;
};

void take_screenshot(const Play& command, const MatchOptions& options,
                     std::unique_ptr<AnySession> session) {
    Stage stage(Window::Kind::offscreen);
    stage.begin_frame({});
    const OpenMatch match = show_match(stage, *command.game, options, std::move(session));
    match.screen->run_ahead(stage, command.at);
    match.screen->draw(stage, false);
    stage.end_frame();
    save_png(stage.window.read_frame(), command.screenshot);
}

} // namespace

void run(const OpenMenus& /*command*/) {
    App app(Window::Kind::on_display, Profile());
    app.run();
}

// The match is opened before the window, so that a bad file gets its message and nothing else.
void run(const Play& command) {
    Profile profile;
    MatchOptions options = command.match;
    options.seed = command.seed.value_or(fresh_seed());
    options.people = options_from(profile.picks(command.game->name), 0).people;
    const auto open = command.tutorial ? command.game->tutorial : command.game->open;
    if (open == nullptr) throw UsageError("{} has no tutorial", command.game->name);
    auto session = open(options);
    RecordFile record(command, *session);
    if (command.screenshot.empty()) {
        App app(Window::Kind::on_display, std::move(profile));
        enter_match(app, *command.game, options, std::move(session));
        app.run();
    } else {
        take_screenshot(command, options, std::move(session));
    }
    record.save();
}

void run(const WatchReplay& command) {
    OpenReplay replay = load_replay(command.file);
    if (const ReplayControls& controls = *replay.session->playback(); controls.is_damaged()) {
        warn(fmt::format("{} is cut off or damaged, and plays only to {}", command.file.string(),
                         clock_text(controls.length().count() / ticks_a_second)));
    }
    const bool is_watched = command.screenshot.empty();
    App app(is_watched ? Window::Kind::on_display : Window::Kind::offscreen, Profile());
    app.stage.begin_frame({});
    app.go_to(replay_page(app.stage, std::move(replay), command.at));
    if (is_watched) {
        app.run();
    } else {
        app.frame({});
        save_png(app.stage.window.read_frame(), command.screenshot);
    }
}

} // namespace gloam
