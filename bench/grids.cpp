// Paths and sight beside libtcod's, on the maps of the Moving AI benchmarks.

#include "benchmarks.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "world/grid_sight.hpp"
#include "world/paths.hpp"

#include <libtcod/fov.h>
#include <libtcod/path.h>

#include <functional>
#include <numbers>
#include <set>
#include <sstream>

namespace gloam::bench {

namespace {

using Passable = Grid<std::uint8_t>;

struct Query {
    Cell start{};
    Cell goal{};
    double length = 0;
};

// Words, which are "type octile height H width W map", and then its rows.
Passable read_grid(const Path& file) {
    constexpr int largest = 8192;
    std::istringstream text(read_bytes(file));
    std::string word;
    Cell size{};
    while (text >> word && word != "map") {
        if (word == "height") text >> size.y;
        if (word == "width") text >> size.x;
    }
    if (size != glm::clamp(size, 1, largest))
        throw Error("{} is not a Moving AI map", file.string());
    Passable grid(size);
    for (std::uint8_t& cell : grid.cells()) {
        char sign = 0;
        if (!(text >> sign)) throw Error("{} ends too soon", file.string());
        cell = sign == '.' || sign == 'G' || sign == 'S' ? 1 : 0;
    }
    return grid;
}

std::vector<Query> read_queries(const Path& file, const Passable& grid) {
    std::istringstream text(read_bytes(file));
    std::string word;
    text >> word >> word;
    std::vector<Query> queries;
    for (Query one; text >> word >> word >> word >> word >> one.start.x >> one.start.y >>
                    one.goal.x >> one.goal.y >> one.length;) {
        if (!grid.contains(one.start) || !grid.contains(one.goal))
            throw Error("query {} of {} is off its map", queries.size() + 1, file.string());
        queries.push_back(one);
    }
    if (queries.empty() || !text.eof())
        throw Error("{} is not a Moving AI scenario", file.string());
    return queries;
}

bool may_step(const Passable& grid, Cell from, Cell to) {
    return grid[to] != 0 && grid[{to.x, from.y}] != 0 && grid[{from.x, to.y}] != 0;
}

// It is walked a cell at a time.
bool is_right(const Passable& grid, const Query& query, const std::vector<Cell>& turns) {
    if (turns.empty()) return query.length == 0;
    Cell at = query.start;
    double length = 0;
    for (const Cell turn : turns) {
        for (Cell way = glm::sign(turn - at); at != turn; at += way, way = glm::sign(turn - at)) {
            if (!may_step(grid, at, at + way)) return false;
            length += std::hypot(way.x, way.y);
        }
    }
    return at == query.goal && std::abs(length - query.length) <= 0.01;
}

// The least time of each. They take turns, so that a machine whose speed drifts favours none.
std::vector<Milliseconds> times_of(const std::vector<std::function<void()>>& works) {
    constexpr Milliseconds a_turn{10};
    constexpr Milliseconds in_all{4000};
    std::vector<Milliseconds> least(works.size(), Milliseconds(1e9));
    for (const Milliseconds end = thread_time() + in_all; thread_time() < end;) {
        for (std::size_t i = 0; i < works.size(); ++i) {
            const Milliseconds began = thread_time();
            int calls = 0;
            for (; thread_time() - began < a_turn; ++calls) works[i]();
            least[i] = std::min(least[i], (thread_time() - began) / calls);
        }
    }
    return least;
}

// Both are timed on the same even sample of the queries.
double speedup_on(Passable& grid, const Paths& paths, std::span<const Query> queries) {
    const std::size_t stride = queries.size() / 100 + 1;
    const auto cost = [](int x, int y, int to_x, int to_y, void* data) {
        return may_step(*static_cast<const Passable*>(data), {x, y}, {to_x, to_y}) ? 1.0F : 0.0F;
    };
    const std::unique_ptr<TCOD_Path, decltype(&TCOD_path_delete)> peer(
        TCOD_path_new_using_function(grid.size().x, grid.size().y, cost, &grid,
                                     std::numbers::sqrt2_v<float>),
        TCOD_path_delete);
    const auto on_each = [&](auto find) {
        return [=] {
            for (std::size_t i = 0; i < queries.size(); i += stride)
                benchmark::DoNotOptimize(find(queries[i].start, queries[i].goal));
        };
    };
    const auto times = times_of(
        {on_each([&](Cell a, Cell b) { return paths.find(a, b); }), on_each([&](Cell a, Cell b) {
             return TCOD_path_compute(peer.get(), a.x, a.y, b.x, b.y);
         })});
    return times[1] / times[0];
}

// It follows every digital line outward, one by one, until that is blocked.
std::set<std::pair<int, int>> plainly_seen(const Passable& grid, Cell from, int radius) {
    std::set<std::pair<int, int>> seen{{from.x, from.y}};
    const auto follow = [&](Cell ahead, Cell side, int rise, int run, int start) {
        for (int along = 1; along <= radius; ++along) {
            const int aside = (rise * along + start) / run;
            const Cell at = from + ahead * along + side * aside;
            if (!grid.contains(at) || along * along + aside * aside > radius * (radius + 1)) return;
            seen.insert({at.x, at.y});
            if (grid[at] == 0) return;
        }
    };
    for (const Cell ahead : {Cell(1, 0), Cell(-1, 0), Cell(0, 1), Cell(0, -1)}) {
        for (int run = 1; run <= radius; ++run) {
            for (int i = 0; i < (run + 1) * run; ++i) {
                follow(ahead, {ahead.y, ahead.x}, i / run, run, i % run);
                follow(ahead, {-ahead.y, -ahead.x}, i / run, run, i % run);
            }
        }
    }
    return seen;
}

void look_from(const Passable& grid, Cell from, const auto& visit) {
    each_in_sight(
        {grid.size(), false}, from, furthest_grid_sight, [&](Cell at) { return grid[at] != 0; },
        visit);
}

// It marks what is seen, as Squad and libtcod both do.
std::function<void()> own_looking(const Passable& grid, std::span<const Cell> eyes) {
    return [&grid, eyes, marks = Grid<std::uint16_t>(grid.size())]() mutable {
        for (const Cell eye : eyes) look_from(grid, eye, [&](Cell at) { marks[at] = 1; });
        benchmark::DoNotOptimize(marks);
    };
}

std::function<void()> peer_looking(const Passable& grid, std::span<const Cell> eyes,
                                   int algorithm) {
    const std::shared_ptr<TCOD_Map> map(TCOD_map_new(grid.size().x, grid.size().y),
                                        TCOD_map_delete);
    grid.each(
        [&](Cell at) { TCOD_map_set_properties(map.get(), at.x, at.y, grid[at] != 0, true); });
    return [=] {
        for (const Cell eye : eyes) {
            TCOD_map_compute_fov(map.get(), eye.x, eye.y, furthest_grid_sight, true,
                                 static_cast<TCOD_fov_algorithm_t>(algorithm));
        }
    };
}

} // namespace

void paths(benchmark::State& state, const Path& scenario) {
    Passable grid = read_grid(Path(scenario).replace_extension());
    const std::vector<Query> queries = read_queries(scenario, grid);
    const Paths prepared(grid);
    while (state.KeepRunning()) {
        state.counters["queries"] = static_cast<double>(queries.size());
        state.counters["wrong"] =
            static_cast<double>(std::ranges::count_if(queries, [&](const Query& one) {
                return !is_right(grid, one, prepared.find(one.start, one.goal));
            }));
        state.counters["speedup"] = speedup_on(grid, prepared, queries);
        const Milliseconds began = thread_time();
        benchmark::DoNotOptimize(Paths(grid));
        state.counters["prepare_ms"] = (thread_time() - began).count();
    }
}

void sight(benchmark::State& state, const Path& map) {
    const Passable grid = read_grid(map);
    std::vector<Cell> eyes;
    grid.each([&](Cell at) {
        if (grid[at] != 0) eyes.push_back(at);
    });
    if (eyes.empty()) throw Error("{} has no open tile", map.string());
    Random(1).shuffle(eyes);
    eyes.resize(std::min<std::size_t>(eyes.size(), 300));
    Passable larger(4 * grid.size());
    grid.each([&](Cell at) { larger[at] = grid[at]; });
    while (state.KeepRunning()) {
        state.counters["wrong"] = static_cast<double>(std::ranges::count_if(eyes, [&](Cell eye) {
            std::set<std::pair<int, int>> seen;
            look_from(grid, eye, [&](Cell at) { seen.insert({at.x, at.y}); });
            return seen != plainly_seen(grid, eye, furthest_grid_sight);
        }));
        std::vector works{own_looking(grid, eyes), own_looking(larger, eyes)};
        works.reserve(2 + NB_FOV_ALGORITHMS);
        for (int i = 0; i < NB_FOV_ALGORITHMS; ++i) works.push_back(peer_looking(grid, eyes, i));
        const std::vector<Milliseconds> times = times_of(works);
        const Milliseconds own = times[0];
        state.counters["speedup"] = *std::min_element(times.begin() + 2, times.end()) / own;
        state.counters["look_us"] = 1000 * own.count() / static_cast<double>(eyes.size());
        state.counters["cost_on_16_times_the_area"] = times[1] / own;
    }
}

} // namespace gloam::bench
