#include "app/app.hpp"

#include "app/pages.hpp"
#include "app/screens.hpp"
#include "match/keeper.hpp"

#include <random>
#include <thread>

namespace gloam {

App::App(Window::Kind kind, Profile player, std::optional<Audio> speakers, Path settings_file)
    : stage(kind, std::move(speakers)), profile(std::move(player)), next_(start_page()) {
    if (settings_file.empty() && kind == Window::Kind::offscreen) return;
    if (settings_file.empty()) settings_file = config_folder() / "settings.toml";
    const Settings& settings =
        settings_.emplace(std::move(settings_file), action_tables()).settings();
    stage.preferences = settings.preferences;
    stage.devices.bindings = settings.bindings;
}

void App::frame(Seconds elapsed) {
    // After a stall the game goes on from where it was, rather than leaping ahead.
    constexpr Seconds longest_frame{0.1F};
    stage.begin_frame(std::min(elapsed, longest_frame));
    if (stage.devices.wants_to_quit()) quit();
    bool& fullscreen = stage.preferences.display.fullscreen;
    if (menu_actions().fullscreen.pressed(stage.devices)) fullscreen = !fullscreen;
    if (next_) page_ = std::move(next_);
    page_->frame(*this);
    keep_settings();
    for (const auto& [game, keeper] : keepers_) {
        if (const std::string news = keeper->take_news(); !news.empty()) bulletin_.post(news);
    }
    bulletin_.draw(stage);
    if (const std::string title = page_->title(); title != stage.window.title()) {
        stage.window.set_title(title);
    }
    stage.end_frame();
}

// A slider is saved when she lets go of it, and not in every frame on the way.
void App::keep_settings() {
    if (!settings_) return;
    const MenuActions& actions = menu_actions();
    const Devices& devices = stage.devices;
    const bool may_be_sliding =
        actions.click.held(devices) || actions.left.held(devices) || actions.right.held(devices);
    if (!may_be_sliding || !running_) settings_->keep({stage.preferences, devices.bindings});
    if (const std::string news = settings_->take_news(); !news.empty()) bulletin_.post(news);
}

void App::run() {
    // Where presenting doesn't wait for the display, as in a hidden window, this spares the CPU.
    constexpr std::chrono::milliseconds shortest_frame{3};
    for (auto last = std::chrono::steady_clock::now(); running_;) {
        const auto now = std::chrono::steady_clock::now();
        frame(now - std::exchange(last, now));
        stage.window.present();
        std::this_thread::sleep_until(now + shortest_frame);
    }
}

Showcase& App::showcase(const AnyGame& game) {
    auto& showcase = showcases_[&game];
    if (!showcase) showcase = screens_of(game.name).showcase();
    return *showcase;
}

std::shared_ptr<Keeper> App::keeper(const AnyGame& game) {
    auto& keeper = keepers_[&game];
    const int format = game.solo.value_or(SoloTools()).save_format;
    if (!keeper) keeper = std::make_shared<Keeper>(profile.folder(), game.name, format);
    return keeper;
}

std::uint64_t fresh_seed() {
    std::random_device entropy;
    return std::uint64_t{entropy()} << 32U | entropy();
}

} // namespace gloam
