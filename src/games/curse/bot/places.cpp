#include "games/curse/bot/places.hpp"

#include "games/curse/bot/thrift.hpp"

namespace gloam::curse::bot {
namespace {

constexpr int places_weighed = 10;

// The best of a few places about `distance` away. A place's merit is counted in tiles.
Vec2 best_place(const Situation& now, float distance, const auto& merit) {
    constexpr float leeway = 2;
    std::optional<Vec2> best;
    float most = 0;
    const float first = now.random.between(0, full_turn);
    for (int i = 0; i < places_weighed; ++i) {
        const Vec2 way = heading(first + full_turn * static_cast<float>(i) / places_weighed);
        const auto place = now.land.walkways.nearest(now.here() + way * distance, leeway,
                                                     [](Vec2) { return true; });
        if (!place) continue;
        const float worth = merit(*place);
        if (best && worth <= most) continue;
        best = place;
        most = worth;
    }
    return best ? *best : now.land.walkways.any_place(now.random);
}

bool is_crowded(Vec2 place, const Situation& now) {
    return std::ranges::any_of(now.strangers.all(), [&](const Stranger& other) {
        return within(now.place_of(other), place, now.rules.walk.noise);
    });
}

float room_from_everyone(Vec2 place, Vec2 danger, const Situation& now) {
    float room = glm::distance(place, danger);
    for (const Stranger& other : now.strangers.all()) {
        room = std::min(room, glm::distance(place, now.place_of(other)));
    }
    return room;
}

} // namespace

// She likes new ground, and ground ahead of her. The middle of the map draws a hunter most.
Vec2 somewhere_new(const Situation& now) {
    constexpr float novelty = 6;
    constexpr float momentum = 4;
    constexpr float whim = 4;
    constexpr float hunters_pull = 0.6F;
    constexpr float usual_pull = 0.35F;
    const float pull = now.is_cursed() ? hunters_pull : usual_pull;
    const float sight = now.rules.sight.reach;
    const Vec2 middle = Vec2(now.land.size) / 2.0F;
    return best_place(now, now.random.between(sight, 2 * sight), [&](Vec2 place) {
        const bool shunned = !now.is_cursed() && is_crowded(place, now);
        return (now.recall.has_been_near(place) ? 0 : novelty) - (shunned ? sight : 0) +
               momentum * glm::dot(now.way_to(place), heading(now.self.body.facing)) -
               pull * glm::distance(place, middle) + now.random.spread(whim);
    });
}

// Far from the danger, out of its sight, and if possible with a door to shut.
Vec2 refuge_from(Vec2 danger, const Situation& now) {
    constexpr float concealment = 2;
    constexpr float clear_start = 4;
    const Land& land = now.land;
    const OpenGates& open = now.footing.terrain.open;
    return best_place(now, now.rules.sight.reach, [&](Vec2 place) {
        const Vec2 first_steps = now.here() + now.way_to(place) * now.striking_distance();
        const bool unhindered =
            land.obstacles.has_room(now.here(), first_steps, now.rules.body.radius, open);
        return room_from_everyone(place, danger, now) + (unhindered ? clear_start : 0) +
               (land.obstacles.is_clear(danger, place, open) ? 0 : concealment) +
               (land.room_at(place) == land.room_at(danger) ? 0 : concealment);
    });
}

Vec2 way_out_of(const Blaze& blaze, const Situation& now) {
    const auto is_safe = [&](Vec2 place) {
        return !within(place, blaze.at, blaze.radius + 2 * now.rules.body.radius) &&
               now.has_line_to(place);
    };
    const auto safe = now.land.walkways.nearest(now.here(), 2 * blaze.radius, is_safe);
    return safe ? *safe : refuge_from(blaze.at, now);
}

std::optional<Vec2> hiding_place(const Situation& now) {
    constexpr float well_inside = 0.2F;
    const HidingSpot* nearest = nullptr;
    float least = now.rules.sight.reach;
    for (const HidingSpot& spot : now.land.hiding_spots) {
        const Vec2 middle = spot.zone.centre();
        if (!now.is_near(middle, least) || is_crowded(middle, now)) continue;
        if (spot.gate && now.footing.terrain.open[*spot.gate]) continue;
        nearest = &spot;
        least = glm::distance(now.here(), middle);
    }
    if (nearest == nullptr) return std::nullopt;
    const Rect zone = nearest->zone.grown(-well_inside);
    return now.land.walkways.nearest(zone.centre(), glm::length(zone.size()), [&](Vec2 place) {
        return zone.contains(place) && now.footing.has_room(place) &&
               now.land.room_at(place) == nearest->room;
    });
}

// With full hands she would still give up something for her first potion.
std::optional<Item> item_to_fetch(const Situation& now) {
    // She would go this many times as far for one, and much farther when nothing else can help her.
    const float potion_worth = is_dim(now) ? 8 : 2.5F;
    std::optional<Item> best;
    float least = now.rules.sight.reach;
    for (const Item& item : now.recall.items()) {
        const bool is_potion = !now.rules.items[item.kind].is_throwable();
        const float trouble = glm::distance(now.here(), item.at) / (is_potion ? potion_worth : 1);
        if (trouble >= least || is_crowded(item.at, now)) continue;
        if (!now.has_free_slot() && (!is_potion || now.potion_slot())) continue;
        if (now.cage_around(item.at) != nullptr || now.blaze_at(item.at) != nullptr) continue;
        best = item;
        least = trouble;
    }
    return best;
}

} // namespace gloam::curse::bot
