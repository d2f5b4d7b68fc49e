// The commands that draw.

#include "app/command.hpp"
#include "app/pages.hpp"

#include <thread>

namespace gloam {
namespace {

void run_frames(App& app) {
    using Clock = std::chrono::steady_clock;
    // Where presenting doesn't wait for the display, as in a hidden window, this spares the CPU.
    constexpr std::chrono::milliseconds shortest_frame{3};
    for (auto last = Clock::now(); app.is_running();) {
        const auto now = Clock::now();
        app.frame(now - std::exchange(last, now));
        app.stage.window.present();
        std::this_thread::sleep_until(now + shortest_frame);
    }
}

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
    run_frames(app);
}

// The match is opened before the window, so that a bad file gets its message and nothing else.
void run(const Play& command) {
    Profile profile;
    MatchOptions options = command.match;
    options.seed = command.seed.value_or(fresh_seed());
    options.people = options_from(profile.picks(command.game->name), 0).people;
    auto session = command.game->open(options);
    if (!command.screenshot.empty()) {
        take_screenshot(command, options, std::move(session));
        return;
    }
    App app(Window::Kind::on_display, std::move(profile));
    app.go_to(match_page(app, show_match(app.stage, *command.game, options, std::move(session))));
    run_frames(app);
}

} // namespace gloam
