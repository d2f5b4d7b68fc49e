#include "games/curse/view/land.hpp"

namespace gloam::curse {

bool Land::is_lit(Vec2 point, const OpenGates& open) const {
    for (const auto index : lamps_by_tile.at(cell_of(point))) {
        const Lamp& lamp = lamps[index];
        if (within(lamp.at, point, lamp.radius) && room_at(lamp.at) == room_at(point) &&
            obstacles.is_clear(lamp.at, point, open)) {
            return true;
        }
    }
    return false;
}

bool Land::has_cover(Vec2 point, const OpenGates& open) const {
    for (const auto index : hiding_spots_by_tile.at(cell_of(point))) {
        const HidingSpot& spot = hiding_spots[index];
        const bool toppled = spot.gate && open[*spot.gate];
        if (spot.zone.contains(point) && spot.room == room_at(point) && !toppled) return true;
    }
    return false;
}

std::optional<GateId> Land::door_near(Vec2 point, float reach) const {
    std::optional<GateId> nearest;
    for (std::size_t i = 0; i < gates.size(); ++i) {
        if (!gates[i].is_door) continue;
        const float distance = gates[i].shape.gap_to(point).distance;
        if (distance > reach) continue;
        reach = distance;
        nearest = GateId(i);
    }
    return nearest;
}

} // namespace gloam::curse
