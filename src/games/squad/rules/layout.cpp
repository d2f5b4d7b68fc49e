// A deck is a grid of plots with a room in each, joined by corridors along the plots' borders.

#include "games/squad/rules/generation.hpp"

#include <numeric>

namespace gloam::squad {
namespace {

constexpr Cell plot_size{20, 13};

struct Chamber {
    Cell first{}; // of its floor
    Cell last{};
    const RoomKind* kind = nullptr;
    std::vector<std::size_t> neighbours{};

    [[nodiscard]] Cell middle() const { return (first + last) / 2; }

    // 0 along its walls. The tiles at 1 are its lane, which is always clear.
    [[nodiscard]] int inset(Cell at) const {
        const Cell gap = glm::min(at - first, last - at);
        return std::min(gap.x, gap.y);
    }
};

class Shipwright {
public:
    Shipwright(const Rules& rules, std::size_t deck, Random& random)
        : rules_(rules), plan_(rules.plan(deck)),
          random_(random), board_{{rules.ship.width, length_of_deck(rules.ship, deck)}},
          plots_(board_.size / plot_size), tiles_(board_.size, rules.tile(plan_.wall)) {}

    Layout build() && {
        for (int i = 0; i < plots_.x * plots_.y; ++i) add_room({i % plots_.x, i / plots_.x});
        join_rooms();
        Layout layout;
        layout.route = route_from(random_.below(rooms_.size()));
        const std::array stations{layout.route.front(), layout.route.back(),
                                  room_beyond(layout.route)};
        for (std::size_t i = 0; i < rooms_.size(); ++i) {
            layout.lanes.push_back(furnish(rooms_[i], std::ranges::count(stations, i) > 0));
            layout.deck.rooms.push_back(layout.lanes.back().front());
        }
        layout.deck.way_down = place(rooms_[stations[0]].middle(), "stairs_down");
        layout.deck.goal = place(rooms_[stations[1]].middle(), "goal");
        layout.deck.way_up = place(rooms_[stations[2]].middle(), "stairs_up");
        layout.deck.tiles.edit() = std::move(tiles_);
        return layout;
    }

private:
    int any_from(int low, int high) {
        return low + static_cast<int>(random_.below(high - low + 1));
    }

    Cell place(Cell at, std::string_view tile) {
        tiles_[at] = rules_.tile(tile);
        return at;
    }

    void fill(Cell from, Cell to, TileId tile) {
        const Cell first = glm::min(from, to);
        const Cell last = glm::max(from, to);
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) tiles_[board_.wrapped({x, y})] = tile;
        }
    }

    // Those at the ring's two edges reach the hull.
    void add_room(Cell plot) {
        const Cell size{any_from(9, 17), any_from(7, 10)};
        const Cell first =
            plot * plot_size + 2 + Cell(any_from(0, 17 - size.x), any_from(0, 10 - size.y));
        Chamber room{first, first + size - 1,
                     &rules_.rooms[rules_.rooms.find(random_.pick(plan_.rooms)).value()]};
        if (plot.x == 0) room.first.x = 1;
        if (plot.x == plots_.x - 1) room.last.x = board_.size.x - 2;
        fill(room.first, room.last, rules_.tile(room.kind->floor));
        if (plot.x == 0 || plot.x == plots_.x - 1) {
            const int x = plot.x == 0 ? 0 : board_.size.x - 1;
            for (int y = room.first.y; y <= room.last.y; ++y)
                place({x, y}, y % 3 == 0 ? "porthole" : "hull");
        }
        rooms_.push_back(room);
    }

    // From the first's east or south wall to the second's west or north, which may be round the
    // seam.
    void dig_corridor(std::size_t from, std::size_t to, int axis) {
        const Chamber& a = rooms_[from];
        const Chamber& b = rooms_[to];
        const int across = 1 - axis;
        Cell out = a.last + 1;
        Cell in = b.first - 1;
        out[across] = any_from(a.first[across] + 1, a.last[across] - 1);
        in[across] = any_from(b.first[across] + 1, b.last[across] - 1);
        if (in[axis] < out[axis]) in[axis] += board_.size[axis];
        Cell first_bend = out;
        Cell second_bend = in;
        first_bend[axis] = second_bend[axis] =
            (a.last[axis] / plot_size[axis] + 1) * plot_size[axis];

        const TileId plating = rules_.tile("plating");
        fill(out, first_bend, plating);
        fill(first_bend, second_bend, plating);
        fill(second_bend, in, plating);
        for (const Cell mouth : {out, in}) {
            if (random_.chance(0.6F)) place(board_.wrapped(mouth), "door");
        }
        rooms_[from].neighbours.push_back(to);
        rooms_[to].neighbours.push_back(from);
    }

    // A random spanning tree, and some loops.
    void join_rooms() {
        constexpr float loop_chance = 0.3F;
        const auto columns = static_cast<std::size_t>(plots_.x);
        std::vector<std::size_t> links(2 * rooms_.size());
        std::vector<std::size_t> group(rooms_.size());
        std::iota(links.begin(), links.end(), 0);
        std::iota(group.begin(), group.end(), 0);
        random_.shuffle(links);
        for (const std::size_t link : links) {
            const std::size_t from = link / 2;
            const int axis = static_cast<int>(link % 2);
            if (axis == 0 && from % columns == columns - 1) continue;
            const std::size_t to = (from + (axis == 0 ? 1 : columns)) % rooms_.size();
            const std::size_t joined = group[to];
            const std::size_t joining = group[from];
            if (joined == joining && !random_.chance(loop_chance)) continue;
            std::ranges::replace(group, joined, joining);
            dig_corridor(from, to, axis);
        }
    }

    // For each room, the one before it on a shortest way, and all of them from the nearest.
    [[nodiscard]] std::pair<std::vector<std::size_t>, std::vector<std::size_t>>
    spread_from(std::size_t start) const {
        std::vector<std::size_t> before(rooms_.size(), rooms_.size());
        std::vector<std::size_t> order{start};
        before[start] = start;
        for (std::size_t i = 0; i < order.size(); ++i) {
            for (const std::size_t next : rooms_[order[i]].neighbours) {
                if (before[next] != rooms_.size()) continue;
                before[next] = order[i];
                order.push_back(next);
            }
        }
        return {before, order};
    }

    // The first that is that many rooms long, or else the longest.
    [[nodiscard]] std::vector<std::size_t> route_from(std::size_t start, std::size_t length,
                                                      std::span<const std::size_t> shunned) const {
        const auto [before, order] = spread_from(start);
        std::vector<std::size_t> route;
        for (std::size_t i = 1; i < order.size() && route.size() < length; ++i) {
            if (std::ranges::count(shunned, order[i]) > 0) continue;
            route = {order[i]};
            while (route.front() != start) route.insert(route.begin(), before[route.front()]);
        }
        return route;
    }

    [[nodiscard]] std::vector<std::size_t> route_from(std::size_t start) const {
        return route_from(start, std::min<std::size_t>(rules_.ship.fights + 3, rooms_.size() - 1),
                          {});
    }

    [[nodiscard]] std::size_t room_beyond(std::span<const std::size_t> route) const {
        constexpr std::size_t rooms_on = 4;
        return route_from(route.back(), rooms_on, route).back();
    }

    [[nodiscard]] static std::string_view middle_piece(const Chamber& room, Cell at) {
        const RoomKind& kind = *room.kind;
        const Cell within = at - room.first;
        const Vec2 off = Vec2(2 * at - room.first - room.last) / Vec2(room.last - room.first - 3);
        if (!kind.pool.empty()) return length_squared(off) < 1.15F ? kind.pool : std::string_view();
        if (!kind.screen.empty() && at.y == room.middle().y) return kind.screen;
        return within.y % 2 == 0 && within.x % 4 != 1 ? kind.rows : std::string_view();
    }

    // A station is lit, and clear in the middle. Gives the room's lane.
    std::vector<Cell> furnish(const Chamber& room, bool is_station) {
        const RoomKind& kind = *room.kind;
        std::vector<Cell> lane;
        std::vector<Cell> corners;
        tiles_.each_between(room.first, room.last, [&](Cell at) {
            const int inset = room.inset(at);
            bool is_by_a_way_out = false;
            board_.each_beside(at, [&](Cell next) {
                const TileKind& tile = rules_.tiles[tiles_[next]];
                is_by_a_way_out =
                    is_by_a_way_out || (room.inset(next) < 0 && tile.build != Build::wall);
            });
            const bool is_corner = (at.x == room.first.x || at.x == room.last.x) &&
                                   (at.y == room.first.y || at.y == room.last.y);
            if (inset == 1) {
                lane.push_back(at);
            } else if (inset > 1) {
                const std::string_view piece = middle_piece(room, at);
                if (!is_station && !piece.empty()) place(at, piece);
            } else if (is_corner) {
                corners.push_back(at);
            } else if (!is_by_a_way_out && !kind.sides.empty() &&
                       random_.chance(at.y == room.first.y ? 0.6F : 0.22F)) {
                place(at, random_.pick(kind.sides));
            }
        });
        if (is_station || random_.chance(kind.lit)) {
            for (const Cell corner : corners) {
                if (is_station || random_.chance(0.8F)) place(corner, "lamp");
            }
        }
        return lane;
    }

    const Rules& rules_;
    const DeckPlan& plan_;
    Random& random_;
    Board board_;
    Cell plots_;
    Grid<TileId> tiles_;
    std::vector<Chamber> rooms_;
};

} // namespace

int length_of_deck(const ShipRules& ship, std::size_t deck) {
    const int last = std::max(static_cast<int>(ship.decks.size()) - 1, 1);
    const int plots_less = (ship.outer_length - ship.inner_length) / plot_size.y;
    return ship.outer_length -
           plot_size.y * ((2 * plots_less * static_cast<int>(deck) + last) / (2 * last));
}

Layout lay_out(const Rules& rules, std::size_t deck, Random& random) {
    return Shipwright(rules, deck, random).build();
}

} // namespace gloam::squad
