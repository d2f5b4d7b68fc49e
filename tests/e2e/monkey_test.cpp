#include "app/pages.hpp"
#include "catalog/games.hpp"
#include "core/random.hpp"
#include "drivers/hands.hpp"
#include "drivers/process.hpp"
#include "match/keeper.hpp"
#include "support/matchers.hpp"
#include "support/players_folder.hpp"

#include <fmt/ranges.h>
#include <sched.h>

#include <set>

namespace gloam {
namespace {

class Monkey {
public:
    Monkey(App& app, std::uint64_t seed) : app_(&app), random_(seed) {}

    void fidget() {
        constexpr std::string_view signs = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789./;'`-=";
        constexpr auto keys = std::to_array({"Return", "Return", "Up", "Down", "Down", "Left",
                                             "Right", "Space", "Tab", "Backspace", "F2"});
        const Vec2 place = screen_size * Vec2(random_.unit(), random_.unit());
        const std::string sign(1, signs[random_.below(signs.size())]);
        switch (random_.below(10)) {
        case 0: push_down(sign); break;
        case 1: push_tap(sign); break;
        case 2: push_click(place, random_.chance(0.8F) ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT); break;
        case 3: push_wheel(random_.chance(0.5F) ? 1 : -1); break;
        case 4:
            pad_.set(static_cast<SDL_GameControllerButton>(random_.below(15)),
                     random_.chance(0.3F));
            break;
        case 5:
            pad_.set(static_cast<SDL_GameControllerAxis>(random_.below(6)), random_.unit());
            break;
        case 6: push_pointer(place); break;
        case 7: random_.chance(0.2F) ? push_tap("Escape") : let_go(); break;
        default: push_tap(random_.pick(keys));
        }
        show_frame();
    }

    // As a lost player would: by backing out, and by trying the last rows of whatever is open.
    bool finds_the_way_out() {
        let_go();
        for (int i = 0; i < 200; ++i) {
            if (!app_->is_running()) return true;
            if (title() == "Gloam: main menu" || title() == "Gloam: start") return true;
            tap("Escape");
            if (title() == "Gloam: main menu" || random_.chance(0.3F)) continue;
            for (std::size_t up = random_.below(3); up > 0; --up) tap("Up");
            tap("Return");
            wait_for_saves();
        }
        return false;
    }

    void tap(std::string_view key) {
        push_tap(key);
        show_frame();
        show_frame();
    }
    [[nodiscard]] std::string title() const { return app_->stage.window.title(); }

    std::set<std::string> titles;

private:
    // Keys that are pressed during "Saving…" would land on the main menu's Continue.
    void wait_for_saves() {
        for (const AnyGame& game : all_games()) std::ignore = app_->keeper(game)->slot();
        show_frame();
        show_frame();
    }
    void let_go() {
        push_focus_lost();
        for (int i = 0; i < 15; ++i) pad_.set(static_cast<SDL_GameControllerButton>(i), false);
        for (int i = 0; i < 6; ++i) pad_.set(static_cast<SDL_GameControllerAxis>(i), 0.0F);
    }
    void show_frame() {
        app_->stage.preferences.display.quality = Quality::low;
        app_->frame(Seconds{0.1F});
        titles.insert(title());
    }

    App* app_;
    Random random_;
    VirtualPad pad_;
};

// Its stretches begin in turn in the game, in its set-up and in the main menu. If it chooses Quit,
// the next one starts the program again.
void let_loose(const AnyGame& game, std::uint64_t stretches) {
    const PlayersFolder folder;
    std::unique_ptr<App> running;
    std::set<std::string> titles;
    for (std::uint64_t seed = 0; seed < stretches; ++seed) {
        if (running && !running->is_running()) running.reset();
        if (!running) {
            running = std::make_unique<App>(Window::Kind::offscreen,
                                            Profile(player_folder() / "profile.toml"));
        }
        App& app = *running;
        Monkey monkey(app, 1000 * seed + static_cast<std::uint64_t>(&game - all_games().data()));
        app.go_to(seed % 3 == 2 ? main_menu_page() : setup_page(app, game));
        monkey.tap("F12");
        for (int i = 0; seed % 3 == 0 && i < 2; ++i) monkey.tap("Return");
        for (int i = 0; i < (seed == 0 ? 60 : 400) && app.is_running(); ++i) monkey.fidget();
        ASSERT_TRUE(monkey.finds_the_way_out()) << seed << ": " << monkey.title();
        titles.merge(monkey.titles);
    }
    EXPECT_THAT(titles, testing::Contains("Gloam: " + capitalised(game.name)));
    if (stretches > 1) fmt::print("{}\n", fmt::join(titles, "\n"));
}

class TheMonkey : public testing::TestWithParam<const char*> {};

// It may host, join or search, so it is given a network that has only loopback. GLOAM_SEEDS gives
// it more stretches.
TEST_P(TheMonkey, FindsNoCrashAndNoDeadEnd) {
    const char* const seeds = std::getenv("GLOAM_SEEDS");
    bool could_isolate = false;
    std::jthread([&] {
        could_isolate = unshare(CLONE_NEWNET) == 0;
        if (!could_isolate) return;
        ASSERT_EQ(Process({"ip", "link", "set", "lo", "up"}).wait(), 0);
        let_loose(find_game(GetParam()), seeds != nullptr ? std::stoul(seeds) : 1);
    }).join();
    if (!could_isolate) GTEST_SKIP() << "making a network namespace needs root";
}

INSTANTIATE_TEST_SUITE_P(, TheMonkey,
                         testing::Values("curse", "hover", "possess", "campus", "squad"),
                         [](const auto& game) { return std::string(game.param); });

} // namespace
} // namespace gloam
