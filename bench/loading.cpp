#include "app/pages.hpp"
#include "benchmarks.hpp"
#include "catalog/games.hpp"
#include "core/error.hpp"
#include "games/curse/view/input.hpp"
#include "games/curse/view/setup.hpp"
#include "games/curse/view/view.hpp"
#include "support/temporary_folder.hpp"

#include <malloc.h>

#include <fstream>

namespace gloam::bench {
namespace {

constexpr int plot_side = 16;
constexpr int small_side = 96;
constexpr int large_side = 304;

enum Tile { no_tile, grass, dirt, wood, wall, roof };

constexpr std::string_view plot_tileset = R"(<tileset firstgid="1" name="t" tilecount="5">
<tile id="0" type="ground"><properties><property name="surface" value="grass"/></properties></tile>
<tile id="1" type="ground"><properties><property name="surface" value="dirt"/></properties></tile>
<tile id="2" type="ground"><properties><property name="surface" value="wood"/></properties></tile>
<tile id="3" type="wall"><properties><property name="style" value="timber"/></properties></tile>
<tile id="4" type="roof"><properties><property name="style" value="plum"/></properties></tile>
</tileset>)";

// The ground, wall and roof at a tile of a plot, which has a house and a road.
std::array<Tile, 3> plot_at(Cell cell) {
    constexpr Rect house{{1, 1}, {9, 7}};
    if (!house.contains(cell)) return {cell.y == 8 || cell.y == 9 ? dirt : grass, no_tile, no_tile};
    const bool is_doorway = cell.y == 6 && (cell.x == 4 || cell.x == 5);
    return {wood, house.grown(-1).contains(cell) || is_doorway ? no_tile : wall, roof};
}

std::string objects_of_plot(Vec2 corner) {
    std::string text;
    const auto add = [&](std::string_view type, Vec2 at, Vec2 size = {}) {
        text += fmt::format(R"(<object type="{}" x="{}" y="{}" width="{}" height="{}"/>)", type,
                            corner.x + at.x, corner.y + at.y, size.x, size.y);
    };
    add("door", {4, 6}, {2, 1});
    add("spawn", {1.5F, 9});
    add("campfire", {12, 6});
    add("bookshelf", {4, 2.5F});
    add("books", {7, 4});
    for (int i = 0; i < 8; ++i) {
        const auto x = static_cast<float>(1 + 2 * i);
        add(i % 2 == 0 ? "oak" : "oak_bush", {x, 12});
        add(i % 2 == 0 ? "rock" : "pine", {x, 15});
        add("fern", {x, 11});
        add("tall_grass", {x, 13.5F});
    }
    return text;
}

// One plot repeated, so that every size has the same density: about that of the village.
std::string map_of_plots(int side) {
    std::string text = fmt::format(
        R"(<map orientation="orthogonal" width="{0}" height="{0}" tilewidth="1" tileheight="1">{1})",
        side, plot_tileset);
    for (std::size_t layer = 0; layer < 3; ++layer) {
        text += fmt::format(R"(<layer width="{0}" height="{0}"><data encoding="csv">)", side);
        for (int i = 0; i < side * side; ++i) {
            const int tile = plot_at(Cell(i % side, i / side) % plot_side).at(layer);
            text += fmt::format("{}{}", i == 0 ? "" : ",", tile);
        }
        text += "</data></layer>";
    }
    text += "<objectgroup>";
    for (int y = 0; y < side; y += plot_side) {
        for (int x = 0; x < side; x += plot_side) text += objects_of_plot(Cell(x, y));
    }
    return text + "</objectgroup></map>";
}

double status_mib(std::string_view key) {
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != key) {
    }
    double kibibytes = 0;
    if (!(status >> kibibytes)) throw Error("the kernel doesn't tell {}", key);
    return kibibytes / 1024;
}

struct Cost {
    double milliseconds = std::numeric_limits<double>::infinity();
    double mebibytes = 0;
};

// The least time of several runs, and how far the last raised the resident size at its peak.
Cost cost_of(const auto& work) {
    constexpr int runs = 7;
    Cost cost;
    for (int run = 0; run < runs; ++run) {
        malloc_trim(0);
        if (!(std::ofstream("/proc/self/clear_refs") << 5 << std::flush)) {
            throw Error("the kernel won't reset the peak of memory");
        }
        const double before = status_mib("VmRSS:");
        const Milliseconds began = thread_time();
        const auto kept = work();
        cost.milliseconds = std::min(cost.milliseconds, (thread_time() - began).count());
        cost.mebibytes = status_mib("VmHWM:") - before;
    }
    return cost;
}

void report_growth(benchmark::State& state, const std::string& name, const auto& work) {
    TemporaryFolder folder;
    const auto cost_at = [&](int side) {
        MatchOptions options = options_from({}, 0);
        options.map = folder.write("plots.tmx", map_of_plots(side));
        const Cost cost = cost_of([&] { return work(options); });
        state.counters[fmt::format("{}_{}_ms", name, side)] = cost.milliseconds;
        state.counters[fmt::format("{}_{}_mib", name, side)] = cost.mebibytes;
        return cost;
    };
    const Cost small = cost_at(small_side);
    const Cost large = cost_at(large_side);
    const double areas = squared(float{large_side} / small_side);
    state.counters[name + "_time_growth"] = large.milliseconds / small.milliseconds / areas;
    state.counters[name + "_memory_growth"] = large.mebibytes / small.mebibytes / areas;
}

} // namespace

void loading(benchmark::State& state) {
    using CurseSession = Session<curse::Setup, curse::Input, curse::View>;
    const AnyGame& game = find_game("curse");
    while (state.KeepRunning()) {
        report_growth(state, "load", [&](const MatchOptions& options) {
            auto session = game.open(options);
            dynamic_cast<CurseSession&>(*session).advance({});
            return session;
        });
        // The art is kept from the first run, so that its fixed cost hides nothing.
        Stage stage(Window::Kind::offscreen);
        report_growth(state, "shown", [&](const MatchOptions& options) {
            stage.begin_frame({});
            OpenMatch match = show_match(stage, game, options, game.open(options));
            match.screen->draw(stage, false);
            stage.end_frame();
            return match;
        });
    }
}

} // namespace gloam::bench
