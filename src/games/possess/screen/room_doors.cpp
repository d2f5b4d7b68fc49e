#include "games/possess/screen/room_doors.hpp"

#include "games/possess/screen/room_props.hpp"

#include <fmt/core.h>

namespace gloam::possess {
namespace {

constexpr Rgb beckoning = rgb(0xfff0b8);
constexpr int door_reach = 2; // tiles from its marker

// Where a wall begins, south (1) or north (-1) of a place.
std::optional<Vec2> wall_beside(const Room& room, Vec2 place, int way) {
    for (int step = 1; step <= door_reach; ++step) {
        const Cell tile = cell_of(place) + Cell(0, way * step);
        if (room.walls.contains(tile) && room.walls[tile] == 0) continue;
        return Vec2(place.x, tile.y + (way < 0 ? 1 : 0));
    }
    return std::nullopt;
}

// What is left to see of a sprite when that part of it has slid up into a lintel.
Sprite slid_up(Sprite sprite, float part) {
    sprite.box.max.y -= part * sprite.box.size().y;
    sprite.uv.min.y += part * sprite.uv.size().y;
    return sprite;
}

Sprite sunk(Sprite sprite, float part) {
    sprite.box.min.y += part * sprite.box.size().y;
    sprite.uv.max.y -= part * sprite.uv.size().y;
    return sprite;
}

} // namespace

std::optional<Vec2> way_in_of(const Room& room) { return wall_beside(room, room.entry, 1); }

Vec2 way_on_of(const Room& room) {
    return wall_beside(room, room.exit, -1).value_or(room.exit - Vec2(0, 1));
}

std::string door_art(Level level, std::string_view part) {
    return fmt::format("possess/art/doors/{}_{}",
                       names_of(level).at(static_cast<std::size_t>(level)), part);
}

RoomDoors::RoomDoors(const Room& room, const RoomLight& light)
    : room_(&room), way_in_(way_in_of(room)), way_on_(way_on_of(room)),
      spill_(light.pool_at(way_on_ + Vec2(0, 0.7F), 7)) {}

void RoomDoors::pass_time(Seconds elapsed, bool is_clear) {
    constexpr Seconds opening{0.7F};
    time_ += elapsed.count();
    open_ = approach(open_, is_clear ? 1 : 0, elapsed / opening);
}

void RoomDoors::add_light(LightMap& light) const {
    if (open_ > 0) light.add(spill_, beckoning * open_);
}

void RoomDoors::draw_arrows(const RoomShot& shot) const {
    constexpr int arrows = 3;
    constexpr float run = 2.6F;
    if (open_ <= 0) return;
    const Sprite& arrow = room_sprite(shot, "possess/art/doors/arrow");
    for (int i = 0; i < arrows; ++i) {
        const float along = glm::fract(time_ * 0.5F + static_cast<float>(i) / arrows);
        shot.stage.canvas.draw(arrow, {.at = way_on_ + Vec2(0, 0.2F + run * (1 - along)),
                                       .tint = faded(white, open_ * std::sin(pi * along))});
    }
}

void RoomDoors::queue_upright(const RoomShot& shot, DepthQueue& upright) const {
    upright.add(way_on_.y, [this, shot] { draw_door(shot); });
    if (!way_in_) return;
    upright.add(way_in_->y, [this, shot, at = *way_in_] {
        const Placement placement{.at = at, .tint = tint_before(shot, at - Vec2(0, 1))};
        const Sprite& bars = room_sprite(shot, "possess/art/doors/bars", true);
        shot.stage.canvas.draw(sunk(bars, smooth(0.55F, 0.3F, time_)), placement);
        shot.stage.canvas.draw(room_sprite(shot, "possess/art/doors/posts", true), placement);
    });
}

void RoomDoors::draw_door(const RoomShot& shot) const {
    constexpr float shut_gloom = 0.16F;
    Canvas& canvas = shot.stage.canvas;
    const auto part = [&](std::string_view name, bool finished) -> const Sprite& {
        return room_sprite(shot, door_art(room_->level, name), finished);
    };
    const Placement lit{.at = way_on_, .tint = tint_before(shot, way_on_ + Vec2(0, 0.4F))};
    canvas.draw(part("way", false),
                {.at = way_on_, .tint = opaque(Rgb(glm::mix(shut_gloom, 1.0F, open_)))});
    canvas.draw(slid_up(part("gate", false), 0.92F * smooth(0, 1, open_)), lit);
    canvas.draw(part("frame", true), lit);
}

void RoomDoors::draw_glows(const RoomShot& shot, Vec2 witch) const {
    if (open_ <= 0) return;
    shot.stage.glow(way_on_ - Vec2(0, 0.6F), Vec2(2.3F),
                    faded(beckoning, open_ * (0.36F + 0.06F * std::sin(time_ * 2.5F))));
    draw_trail(shot, witch);
}

// Sparks are counted back from the door, so that they keep their places as she walks.
void RoomDoors::draw_trail(const RoomShot& shot, Vec2 witch) const {
    constexpr float spacing = 0.9F;
    constexpr float speed = 2.2F;
    const Walkways& ways = room_->wide_walkways;
    const auto any = [](Vec2) { return true; };
    const auto door = ways.nearest(room_->exit, 2, any);
    const auto her = ways.nearest(witch, 3, any);
    if (!door || !her) return;
    const std::vector<Vec2> turns = ways.route(*door, *her);
    float next = spacing - std::fmod(time_ * speed, spacing);
    for (std::size_t i = 1; i < turns.size(); ++i) {
        const float length = glm::distance(turns[i - 1], turns[i]);
        while (next < length) {
            const Vec2 spark = glm::mix(turns[i - 1], turns[i], next / length);
            const float strength = open_ * smooth(0.8F, 2.2F, glm::distance(spark, witch)) *
                                   smooth(1, 2.5F, glm::distance(spark, *door));
            shot.stage.glow(spark, Vec2(0.42F), faded(beckoning, 0.45F * strength));
            shot.stage.glow(spark, Vec2(0.14F), faded(white, strength));
            next += spacing;
        }
        next -= length;
    }
}

} // namespace gloam::possess
