#include "world/paths.hpp"

#include <algorithm>
#include <numbers>
#include <queue>
#include <unordered_map>

namespace gloam {
namespace {

constexpr std::array<Cell, 8> ways{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

struct Visit {
    Cell at;
    double cost = 0;
    int parent = -1;
};

double octile_distance(Cell a, Cell b) {
    const Cell span = glm::abs(a - b);
    return std::max(span.x, span.y) + (std::numbers::sqrt2 - 1) * std::min(span.x, span.y);
}

std::vector<Cell> trace_back(const std::vector<Visit>& visits, int last) {
    std::vector<Cell> path;
    for (int i = last; i >= 0; i = visits[i].parent) path.push_back(visits[i].at);
    std::ranges::reverse(path);
    return path;
}

} // namespace

Paths::Paths(const Grid<std::uint8_t>& open)
    : size_(open.size()), lanes_{Lanes(size_.y, size_.x), Lanes(size_.y, size_.x),
                                 Lanes(size_.x, size_.y), Lanes(size_.x, size_.y)} {
    open.each([&](Cell cell) {
        if (open[cell] != 0) set(cell, true);
    });
}

void Paths::set(Cell cell, bool is_open) {
    lanes_[0].set(cell.y, cell.x, is_open);
    lanes_[1].set(cell.y, size_.x - 1 - cell.x, is_open);
    lanes_[2].set(cell.x, cell.y, is_open);
    lanes_[3].set(cell.x, size_.y - 1 - cell.y, is_open);
}

std::vector<Cell> Paths::find(Cell start, Cell goal) const {
    const auto usable = [&](Cell cell) {
        return cell == glm::clamp(cell, Cell(0), size_ - 1) && is_open(cell);
    };
    if (!usable(start) || !usable(goal)) return {};

    const auto key = [&](Cell cell) { return cell.y * size_.x + cell.x; };
    std::vector<Visit> visits{{start}};
    std::unordered_map<int, double> cheapest{{key(start), 0}};
    using Entry = std::pair<double, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier;
    frontier.emplace(0, 0);
    while (!frontier.empty()) {
        const int index = frontier.top().second;
        frontier.pop();
        const Visit visit = visits[index];
        if (visit.at == goal) return trace_back(visits, index);
        if (visit.cost > cheapest[key(visit.at)]) continue;
        const Cell arrival = index == 0 ? Cell(0) : glm::sign(visit.at - visits[visit.parent].at);
        for (const Cell way : ways) {
            if (!is_worth_trying(visit.at, arrival, way)) continue;
            const auto next = jump(visit.at, way, goal);
            if (!next) continue;
            const double cost = visit.cost + octile_distance(visit.at, *next);
            const auto [known, is_new] = cheapest.try_emplace(key(*next), cost);
            if (!is_new && known->second <= cost + 1e-9) continue;
            known->second = cost;
            frontier.emplace(cost + octile_distance(*next, goal), static_cast<int>(visits.size()));
            visits.push_back({*next, cost, index});
        }
    }
    return {};
}

// A diagonal may carry on along either of its parts. A straight line turns only where a wall
// beside it has just ended, since any other turn is reached as cheaply by an earlier diagonal.
bool Paths::is_worth_trying(Cell at, Cell arrival, Cell way) const {
    if (arrival == Cell(0) || way == arrival) return true;
    if (arrival.x != 0 && arrival.y != 0) {
        return way == Cell(arrival.x, 0) || way == Cell(0, arrival.y);
    }
    const Cell side = arrival.x != 0 ? Cell(0, way.y) : Cell(way.x, 0);
    const bool turns_back = way.x * arrival.x + way.y * arrival.y < 0;
    return !turns_back && is_open(at + side) && !is_open(at + side - arrival);
}

std::optional<Cell> Paths::jump_straight(Cell from, Cell way, Cell goal) const {
    const int along = way.x != 0 ? 0 : 1;
    const int across = 1 - along;
    const bool backward = way[along] < 0;
    const int place = backward ? size_[along] - 1 - from[along] : from[along];
    const Lanes::Stop stop = lanes_[2 * along + (backward ? 1 : 0)].scan(from[across], place);
    const int to_goal = (goal[along] - from[along]) * way[along];
    if (goal[across] == from[across] && to_goal > 0 && to_goal <= stop.steps) return goal;
    if (stop.blocked) return std::nullopt;
    return from + way * stop.steps;
}

std::optional<Cell> Paths::jump(Cell from, Cell way, Cell goal) const {
    if (way.x == 0 || way.y == 0) return jump_straight(from, way, goal);
    const Cell sideways{way.x, 0};
    const Cell lengthways{0, way.y};
    while (is_open(from + sideways) && is_open(from + lengthways) && is_open(from + way)) {
        from += way;
        if (from == goal || jump_straight(from, sideways, goal) ||
            jump_straight(from, lengthways, goal)) {
            return from;
        }
    }
    return std::nullopt;
}

} // namespace gloam
