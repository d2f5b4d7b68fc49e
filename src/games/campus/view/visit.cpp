#include "games/campus/view/visit.hpp"

namespace gloam::campus {
namespace {

Officer officer_on(const Patrol& patrol) {
    Post post{.at = patrol.points[0], .facing = patrol.facing};
    if (patrol.points.size() > 1) {
        post.next = 1;
        post.facing = angle_of(patrol.points[1] - post.at);
    }
    return {.at = post.at, .facing = post.facing, .post = post};
}

} // namespace

Visit arrival_at(const Floor& floor, FloorId id) {
    Visit visit{.floor = id, .her = {.at = floor.entry}};
    visit.officers.reserve(floor.patrols.size());
    for (const Patrol& patrol : floor.patrols) visit.officers.push_back(officer_on(patrol));
    for (std::size_t i = 0; i < floor.doors.size(); ++i) {
        visit.unlocked[i] = !floor.doors[i].has_lock();
    }
    visit.lights.reserve(floor.rooms.size());
    for (const Room& room : floor.rooms) visit.lights.push_back({room.starts_dark});
    return visit;
}

void flip(const LightSwitch& one, Visit& visit) {
    Lighting& light = visit.lights[one.room];
    light.is_dark = !light.is_dark;
    light.timer = light.is_dark ? ticks(one.timer) : no_ticks;
}

bool is_dark_at(const Floor& floor, const Visit& visit, Vec2 point) {
    const std::size_t room = floor.room_grid.nearest(cell_of(point));
    return room != 0 && visit.lights[room - 1].is_dark;
}

bool is_chased(const Visit& visit) {
    return std::ranges::any_of(visit.officers, &Officer::is_after_her);
}

bool knows_code(const Floor& floor, const Visit& visit, std::string_view code) {
    for (std::size_t i = 0; i < floor.pickups.size(); ++i) {
        if (visit.taken[i] && !code.empty() && floor.pickups[i].code == code) return true;
    }
    return false;
}

std::size_t clues_left(const Floor& floor, const Visit& visit) {
    std::size_t left = 0;
    for (std::size_t i = 0; i < floor.pickups.size(); ++i) {
        if (!visit.taken[i] && floor.pickups[i].what == Pickup::What::clue) ++left;
    }
    return left;
}

} // namespace gloam::campus
