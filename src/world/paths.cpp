#include "world/paths.hpp"

#include <algorithm>

namespace gloam {

namespace {

// Their ratio is within a millionth of the square root of two.
constexpr std::uint32_t straight_step = 985;
constexpr std::uint32_t diagonal_step = 1393;

std::uint32_t octile_distance(Cell a, Cell b) {
    const Cell span = glm::abs(a - b);
    return straight_step * std::max(span.x, span.y) +
           (diagonal_step - straight_step) * std::min(span.x, span.y);
}

// Where a walk that goes diagonally first turns straight.
Cell corner_between(Cell from, Cell to) {
    const Cell span = glm::abs(to - from);
    return from + glm::sign(to - from) * std::min(span.x, span.y);
}

} // namespace

// Only the ends of straight runs are visited. A diagonal is followed to its end at once, and sends
// out a run along each of its two parts from every cell.
class Paths::Search {
public:
    struct Visit {
        Cell at{};
        std::uint32_t cost = 0;
        std::uint32_t parent = 0;
        std::size_t lanes = 0; // along which it was reached
    };

    // Each thread keeps one between searches, so that a search allocates only its answer.
    struct Notebook {
        std::vector<Visit> visits;
        std::vector<std::uint64_t> frontier; // a heap of estimates, each above its visit's number
        std::vector<std::uint32_t> cheapest; // by cell, and all 0 between searches
    };

    Search(const Paths& paths, Cell goal, Notebook& notes)
        : paths_(paths), goal_(goal), notes_(notes) {
        const std::size_t cells = static_cast<std::size_t>(paths.size_.x) * paths.size_.y;
        if (notes.cheapest.size() < cells) notes.cheapest.resize(cells);
    }
    ~Search() {
        for (const Visit& visit : notes_.visits) cheapest(visit.at) = 0;
        notes_.visits.clear();
        notes_.frontier.clear();
    }
    Search(const Search&) = delete;
    Search& operator=(const Search&) = delete;

    std::vector<Cell> from(Cell start) {
        notes_.visits.push_back({start, 1});
        cheapest(start) = 1;
        set_out<1, 0>(start);
        set_out<0, 1>(start);
        set_out<-1, 0>(start);
        set_out<0, -1>(start);
        while (!notes_.frontier.empty()) {
            std::ranges::pop_heap(notes_.frontier);
            here_ = static_cast<std::uint32_t>(notes_.frontier.back());
            notes_.frontier.pop_back();
            const Visit visit = notes_.visits[here_];
            if (visit.at == goal_) return trace_back();
            if (visit.cost > cheapest(visit.at)) continue;
            switch (visit.lanes) {
            case 0: go_on<1, 0>(visit); break;
            case 1: go_on<-1, 0>(visit); break;
            case 2: go_on<0, 1>(visit); break;
            default: go_on<0, -1>(visit);
            }
        }
        return {};
    }

private:
    std::uint32_t& cheapest(Cell at) {
        return notes_.cheapest[static_cast<std::size_t>(at.y) * paths_.size_.x + at.x];
    }

    template <int X, int Y> void set_out(Cell start) {
        run<X, Y>(start, 1);
        slant<X - Y, Y + X>(start, 1);
    }

    // A straight line turns only where a wall beside it has just ended, since any other turn is
    // reached as cheaply by an earlier diagonal.
    template <int X, int Y> void go_on(const Visit& visit) {
        run<X, Y>(visit.at, visit.cost);
        turn<X, Y, Y, X>(visit);
        turn<X, Y, -Y, -X>(visit);
    }

    template <int X, int Y, int SideX, int SideY> void turn(const Visit& visit) {
        const Cell beside = visit.at + Cell(SideX, SideY);
        if (!paths_.is_open(beside) || paths_.is_open(beside - Cell(X, Y))) return;
        run<SideX, SideY>(visit.at, visit.cost);
        slant<X + SideX, Y + SideY>(visit.at, visit.cost);
    }

    template <int X, int Y> void slant(Cell at, std::uint32_t cost) {
        while (paths_.may_step(at, {X, Y})) {
            at += Cell(X, Y);
            cost += diagonal_step;
            if (at == goal_) {
                reach(at, cost, 0);
                return;
            }
            run<X, 0>(at, cost);
            run<0, Y>(at, cost);
        }
    }

    template <int X, int Y> [[gnu::always_inline]] void run(Cell from, std::uint32_t cost) {
        constexpr int along = X != 0 ? 0 : 1;
        constexpr int sign = X + Y;
        constexpr std::size_t index = 2 * along + (sign < 0 ? 1 : 0);
        const Lanes& lanes = paths_.lanes_[index];
        const int lane = from[1 - along];
        const int place = sign < 0 ? paths_.size_[along] - 1 - from[along] : from[along];
        int steps = lanes.scan(lane, place);
        if (lane == goal_[1 - along]) {
            const int to_goal = (goal_[along] - from[along]) * sign;
            if (to_goal > 0) steps = std::min(steps, to_goal);
        }
        if (lanes.is_open(lane, place + steps))
            reach(from + Cell(X, Y) * steps, cost + straight_step * steps, index);
    }

    // Of equal estimates the latest comes first, which follows one good path to its end.
    void reach(Cell at, std::uint32_t cost, std::size_t lanes) {
        std::uint32_t& known = cheapest(at);
        if (known != 0 && known <= cost) return;
        known = cost;
        const std::uint64_t promise = ~(cost + octile_distance(at, goal_));
        notes_.frontier.push_back(promise << 32U | notes_.visits.size());
        std::ranges::push_heap(notes_.frontier);
        notes_.visits.push_back({at, cost, here_, lanes});
    }

    [[nodiscard]] std::vector<Cell> trace_back() const {
        constexpr std::size_t usually_enough = 32;
        std::vector<Cell> path;
        path.reserve(usually_enough);
        path.push_back(goal_);
        for (std::uint32_t i = here_; i != 0;) {
            i = notes_.visits[i].parent;
            const Cell before = notes_.visits[i].at;
            for (const Cell turn : {corner_between(before, path.back()), before}) {
                if (turn != path.back()) path.push_back(turn);
            }
        }
        std::ranges::reverse(path);
        return path;
    }

    const Paths& paths_;
    Cell goal_;
    Notebook& notes_;
    std::uint32_t here_ = 0; // the visit that is being gone on from
};

Paths::Paths(const Grid<std::uint8_t>& open)
    : size_(open.size()), lanes_{Lanes(size_.y, size_.x), Lanes(size_.y, size_.x),
                                 Lanes(size_.x, size_.y), Lanes(size_.x, size_.y)} {
    open.each([&](Cell cell) {
        if (open[cell] != 0) mark(cell, true);
    });
    for (Lanes& lanes : lanes_) lanes.survey(0, std::max(size_.x, size_.y));
}

void Paths::mark(Cell cell, bool is_open) {
    lanes_[0].set(cell.y, cell.x, is_open);
    lanes_[1].set(cell.y, size_.x - 1 - cell.x, is_open);
    lanes_[2].set(cell.x, cell.y, is_open);
    lanes_[3].set(cell.x, size_.y - 1 - cell.y, is_open);
}

void Paths::set(Cell cell, bool is_open) {
    mark(cell, is_open);
    for (std::size_t i = 0; i < lanes_.size(); ++i) {
        const int lane = i < 2 ? cell.y : cell.x;
        lanes_[i].survey(lane - 1, lane + 1);
    }
}

bool Paths::is_clear(Cell from, Cell to) const {
    for (const Cell way = glm::sign(to - from); from != to; from += way) {
        if (!may_step(from, way)) return false;
    }
    return true;
}

std::vector<Cell> Paths::find(Cell start, Cell goal) const {
    const auto usable = [&](Cell cell) {
        return cell == glm::clamp(cell, Cell(0), size_ - 1) && is_open(cell);
    };
    if (!usable(start) || !usable(goal)) return {};
    if (start == goal) return {start};

    // With nothing in the way, there is no need to search.
    for (const Cell corner : {corner_between(start, goal), corner_between(goal, start)}) {
        if (!is_clear(start, corner) || !is_clear(corner, goal)) continue;
        if (corner == start || corner == goal) return {start, goal};
        return {start, corner, goal};
    }
    thread_local Search::Notebook notes;
    return Search(*this, goal, notes).from(start);
}

} // namespace gloam
