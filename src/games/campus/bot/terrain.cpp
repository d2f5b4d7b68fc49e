#include "games/campus/bot/terrain.hpp"

#include "games/campus/view/intent.hpp"
#include "games/campus/view/routes.hpp"

namespace gloam::campus::bot {
namespace {

OpenGates doors_for(const Floor& floor, const View& view) {
    const Bag& bag = view.progress.bag;
    OpenGates doors = view.visit.unlocked;
    for (std::size_t i = 0; i < floor.doors.size(); ++i) {
        const Door& door = floor.doors[i];
        const bool can_open = door.lock ? bag.has(*door.lock) || bag.has(Item::lockpick)
                                        : knows_code(floor, view.visit, door.code);
        if (can_open) doors.set(i);
    }
    return doors;
}

Grid<Cell> hideouts_for(const Floor& floor, const StudentRules& student) {
    Grid<Cell> hideouts(floor.size);
    for (const Prop& prop : floor.props) {
        const Fits fits = furnishings().props[prop.kind].fits;
        if (fits == Fits::nobody || (fits == Fits::thin && !student.thin)) continue;
        hideouts.each_in(prop.foot.grown(0.5F), [&](Cell tile) {
            const Vec2 way = prop.foot.nearest(centre_of(tile)) - centre_of(tile);
            if (way.x * way.y == 0) hideouts[tile] = Cell(glm::sign(way));
        });
    }
    return hideouts;
}

std::optional<Aim> door_of_next_building(const Terrain& terrain, const Progress& progress) {
    const Campaign& campaign = terrain.setup->campaign;
    const LevelId next(std::min(progress.cleared, campaign.levels.size() - 1));
    const auto entrance = std::ranges::find(terrain.floor->entrances,
                                            campaign.levels[next].building, &Entrance::building);
    if (entrance == terrain.floor->entrances.end()) return std::nullopt;
    return Aim{cell_of(entrance->at)};
}

} // namespace

Terrain::Terrain(const Setup& given, const View& view)
    : setup(&given), floor(&given.floors[view.visit.floor]),
      beat(static_cast<int>(
          std::ceil(ticks_a_second / (2 * given.rules.students[view.progress.student].speed)))),
      doors(doors_for(*floor, view)), passable(passable_with(*floor, doors)),
      walks(walks_from(passable, cell_of(view.visit.her.at))),
      hideouts(hideouts_for(*floor, given.rules.students[view.progress.student])) {
    walks.each([&](Cell tile) {
        if (walks[tile] < unreachable) tiles.push_back(tile);
    });
}

int Terrain::crouched(int beats) const {
    return static_cast<int>(
        std::ceil(static_cast<float>(beats) / setup->rules.sneaking.crouched_pace));
}

std::optional<Aim> aim_of(const Terrain& terrain, const View& view, float detour,
                          std::span<const Cell> shunned) {
    const Floor& floor = *terrain.floor;
    if (floor.is_overworld()) return door_of_next_building(terrain, view.progress);

    const auto nearest = [&](const auto& is_wanted) {
        std::optional<Cell> best;
        for (std::size_t i = 0; i < floor.pickups.size(); ++i) {
            const Pickup& pickup = floor.pickups[i];
            const Cell tile = cell_of(pickup.at);
            const int than = best ? terrain.walks[*best] : unreachable;
            if (!view.visit.taken[i] && terrain.walks[tile] < than && is_wanted(pickup, tile) &&
                can_take(pickup, terrain.setup->rules, view.progress)) {
                best = tile;
            }
        }
        return best;
    };
    const auto is_opener = [](const Pickup& pickup, Cell /*tile*/) {
        return pickup.what == Pickup::What::note ||
               (pickup.what == Pickup::What::item && pickup.item == Item::key);
    };
    const auto is_handy = [&](const Pickup& pickup, Cell tile) {
        const bool is_bait = pickup.item == Item::donut && !view.progress.bag.has(Item::donut);
        return pickup.what == Pickup::What::item && !is_opener(pickup, tile) &&
               std::ranges::find(shunned, tile) == shunned.end() &&
               (is_bait || static_cast<float>(terrain.walks[tile]) <= detour * straight_cost);
    };
    const auto is_clue = [](const Pickup& pickup, Cell /*tile*/) {
        return pickup.what == Pickup::What::clue;
    };

    if (const auto tile = nearest(is_handy)) return Aim{*tile, false};
    if (const auto tile = nearest(is_clue)) return Aim{*tile};
    const Cell exit = cell_of(floor.exit.value_or(floor.entry));
    if (clues_left(floor, view.visit) == 0 && terrain.walks[exit] < unreachable) return Aim{exit};
    if (const auto tile = nearest(is_opener)) return Aim{*tile};
    return std::nullopt;
}

} // namespace gloam::campus::bot
