#include "app/pages.hpp"
#include "benchmarks.hpp"
#include "catalog/games.hpp"
#include "core/error.hpp"
#include "drivers/desktop.hpp"
#include "drivers/eyes.hpp"
#include "games/campus/game.hpp"
#include "rehearsed.hpp"

#include <sys/resource.h>

#include <cstdlib>
#include <numeric>

namespace gloam::bench {
namespace {

void wait_for(const auto& holds, std::string_view what) {
    if (!eventually(holds)) throw Error("{} never showed", what);
}

struct Launch {
    Milliseconds to_start_screen{};
    Milliseconds to_match{};
};

// Each is timed until its pixels are on the display.
Launch time_one_launch() {
    constexpr Rect logo{{360, 80}, {400, 180}};
    constexpr Rect health_bar{{110, 38}, {170, 44}};
    const Desktop desktop;
    TemporaryFolder home;
    home.write("gloam/profile.toml", "[games.curse]\nknows_controls = true\n");
    Launch launch;
    Milliseconds began = wall_time();
    const Process game({built_program("gloam")},
                       {"DISPLAY=" + desktop.display(), "ALSOFT_DRIVERS=null",
                        "XDG_DATA_HOME=" + home.path().string()});
    wait_for([&] { return brightness(desktop.screen(), logo) > 0.1F; }, "the start screen");
    launch.to_start_screen = wall_time() - began;

    for (const char* title : {"Gloam: main menu", "Gloam: Curse, set-up"}) {
        desktop.act("key Return");
        wait_for([&] { return desktop.has_window(title); }, title);
    }
    began = wall_time();
    desktop.act("key Return");
    wait_for([&] { return mean_colour(desktop.screen(), health_bar).r > 0.8F; }, "the match");
    launch.to_match = wall_time() - began;
    return launch;
}

struct FrameTimes {
    std::vector<double> own_cpu;
    Milliseconds in_all{};
    double slowest_rate = std::numeric_limits<double>::infinity();
};

using Opener = std::function<std::unique_ptr<AnySession>(const MatchOptions&)>;

// The autopilot plays in real time, from some way into a match.
void time_one_stretch(App& app, const AnyGame& game, MatchOptions options, const Opener& open,
                      FrameTimes& times) {
    constexpr Milliseconds stretch{8000};
    options.autopilot = true;
    OpenMatch match =
        show_match(app.stage, game, options, open ? open(options) : game.open(options));
    match.screen->run_ahead(app.stage, Seconds{10 * options.seed});
    app.go_to(match_page(app, std::move(match)));
    app.frame({});
    app.stage.window.present();

    const Milliseconds began = wall_time();
    double count = 0;
    for (Milliseconds last = began; last - began < stretch; ++count) {
        const Milliseconds now = wall_time();
        const Milliseconds cpu = thread_time();
        app.frame(now - std::exchange(last, now));
        times.own_cpu.push_back((thread_time() - cpu).count());
        app.stage.window.present();
    }
    times.in_all += wall_time() - began;
    times.slowest_rate = std::min(times.slowest_rate, 1000 * count / (wall_time() - began).count());
}

FrameTimes time_stretches(App& app, std::string_view game, MatchOptions options, Quality quality,
                          const Opener& open = {}) {
    app.stage.preferences.display.quality = quality;
    app.frame({});
    FrameTimes times;
    for (options.seed = 1; options.seed <= 6; ++options.seed) {
        time_one_stretch(app, find_game(game), options, open, times);
    }
    return times;
}

double mean_cpu(const FrameTimes& times) {
    return std::reduce(times.own_cpu.begin(), times.own_cpu.end()) /
           static_cast<double>(times.own_cpu.size());
}

// Runs `measure` on the program, in a window on a display of its own.
void with_app(benchmark::State& state, const auto& measure) {
    const Desktop desktop;
    const TemporaryFolder home;
    setenv("DISPLAY", desktop.display().c_str(), 1);
    setenv("ALSOFT_DRIVERS", "null", 1);
    while (state.KeepRunning()) {
        App app(Window::Kind::on_display, Profile(home.path() / "profile.toml"), {},
                home.path() / "settings.toml");
        // The figures are the machine's, and not the display's.
        app.stage.preferences.display.vsync = false;
        measure(app);
    }
}

double frame_rate(const FrameTimes& times) {
    return 1000 * static_cast<double>(times.own_cpu.size()) / times.in_all.count();
}

} // namespace

void start_up(benchmark::State& state) {
    while (state.KeepRunning()) {
        std::vector<double> to_start_screen;
        std::vector<double> to_match;
        for (int i = 0; i < 5; ++i) {
            const Launch launch = time_one_launch();
            to_start_screen.push_back(launch.to_start_screen.count());
            to_match.push_back(launch.to_match.count());
        }
        state.counters["start_screen_ms"] = percentile(to_start_screen, 0.5);
        state.counters["match_start_ms"] = percentile(to_match, 0.5);
    }
}

void frames(benchmark::State& state) {
    with_app(state, [&](App& app) {
        const auto at = [&](Quality quality) {
            return time_stretches(app, "curse", options_from({}, 0), quality);
        };
        const FrameTimes times = at(Quality::high);
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        state.counters["frame_cpu_ms"] = mean_cpu(times);
        state.counters["frame_cpu_p99_ms"] = percentile(times.own_cpu, 0.99);
        state.counters["frames_a_second"] = frame_rate(times);
        state.counters["slowest_stretch_fps"] = times.slowest_rate;
        state.counters["memory_mib"] = static_cast<double>(usage.ru_maxrss) / 1024;
        state.counters["medium_quality_fps"] = frame_rate(at(Quality::medium));
        state.counters["low_quality_fps"] = frame_rate(at(Quality::low));
    });
}

// Four people's quarters, with all eight craft driven by hard bots.
void split_frames(benchmark::State& state) {
    const MatchOptions options{.bots = 4,
                               .skills = {"hard"},
                               .people = {{"Ada", {}}, {"Bea", {}}, {"Cleo", {}}, {"Dot", {}}}};
    with_app(state, [&](App& app) {
        const FrameTimes times = time_stretches(app, "hover", options, Quality::high);
        state.counters["split_cpu_ms"] = mean_cpu(times);
        state.counters["split_cpu_p99_ms"] = percentile(times.own_cpu, 0.99);
        state.counters["split_fps"] = frame_rate(times);
    });
}

// Sixty of all six kinds round the autopilot, and one for her to wear. They are too tough to die
// and too weak to kill her, so that the room stays as full as it began.
void crowd_frames(benchmark::State& state) {
    std::string rules = R"([levels.prison]
threat = 61
waves = 1
damage = 0.1
enemies = ["goblin", "guard", "ogre", "dryad", "serpent", "mage"]
[health]
witch_decay = 0.05
host_decay = 0.001
basic_cost = 0
special_cost = 0
[kinds.witch]
health = 3000
)";
    for (const char* kind : {"goblin", "guard", "ogre", "dryad", "serpent", "mage"})
        rules += fmt::format("[kinds.{}]\nthreat = 1\nhealth = 3000\n", kind);
    TemporaryFolder folder;
    folder.write("crowd.toml", rules);
    MatchOptions options;
    options.map = "guardroom";
    options.rules = (folder.path() / "crowd.toml").string();
    with_app(state, [&](App& app) {
        const FrameTimes times = time_stretches(app, "possess", options, Quality::high);
        state.counters["crowd_cpu_ms"] = mean_cpu(times);
        state.counters["crowd_cpu_p99_ms"] = percentile(times.own_cpu, 0.99);
        state.counters["crowd_fps"] = frame_rate(times);
    });
}

// The Dining Hall, which has the most officers in view at once.
void floor_frames(benchmark::State& state) {
    with_app(state, [&](App& app) {
        const MatchOptions options{
            .map = "dining_hall", .skills = {"hard"}, .people = {{"Ada", {}}}};
        const FrameTimes times =
            time_stretches(app, "campus", options, Quality::high, [](const MatchOptions& seeded) {
                return std::make_unique<Rehearsed<campus::Campus>>(seeded,
                                                                   std::chrono::seconds(80));
            });
        state.counters["floor_autopilot_cpu_ms"] =
            mean_cpu(time_stretches(app, "campus", options, Quality::high));
        state.counters["floor_cpu_ms"] = mean_cpu(times);
        state.counters["floor_cpu_p99_ms"] = percentile(times.own_cpu, 0.99);
        state.counters["floor_fps"] = frame_rate(times);
    });
}

// The view of tiles, with the borg at its usual pace.
void deck_frames(benchmark::State& state) {
    with_app(state, [&](App& app) {
        const FrameTimes times = time_stretches(app, "squad", {}, Quality::high);
        state.counters["deck_cpu_ms"] = mean_cpu(times);
        state.counters["deck_cpu_p99_ms"] = percentile(times.own_cpu, 0.99);
        state.counters["deck_fps"] = frame_rate(times);
    });
}

} // namespace gloam::bench
