#include "games/curse/screen/buildings_painter.hpp"

#include "games/curse/screen/roof_picture.hpp"
#include "games/curse/screen/wall_pieces.hpp"

#include <fmt/core.h>

namespace gloam::curse {
namespace {

constexpr float gable_height = 2.55F;
constexpr float window_height = 1.55F;
constexpr float faint_front = 0.1F;

const Sprite& roof_sprite(Art& art, float art_scale, const Building& building) {
    const Rect& floor = building.area;
    const auto name = fmt::format("{} roof {} {} {} {}", building.roof, floor.min.x, floor.min.y,
                                  floor.max.x, floor.max.y);
    return art.painted(name, [&] { return roof_picture(art, art_scale, building); });
}

Rect silhouette_of(const Building& building) {
    return {roof_area(building).min, building.area.max};
}

} // namespace

BuildingsPainter::BuildingsPainter(const Land& land) : land_(&land), free_walls_(land) {
    for (const Building& building : land.buildings) houses_.push_back(survey(building));
}

// Each stretch of front wall gets as many windows as it has room for.
BuildingsPainter::House BuildingsPainter::survey(const Building& building) const {
    constexpr int tiles_a_window = 3;
    const Rect& floor = building.area;
    const int row = static_cast<int>(floor.max.y) - 1;
    House house{&building, wall_art(*land_, {floor.min.x, row}, "")};
    for (std::size_t i = 0; i < land_->gates.size(); ++i) {
        if (is_front_door(land_->gates[i], building)) house.doors.emplace_back(i);
    }
    if (!has_art(house.walls + "window")) return house;
    const int end = static_cast<int>(floor.max.x);
    for (int first = static_cast<int>(floor.min.x); first < end; ++first) {
        int length = 0;
        while (first + length < end && is_wall(*land_, {first + length, row})) ++length;
        const int count = length / tiles_a_window;
        for (int i = 0; i < count; ++i) {
            const float along =
                static_cast<float>(length * (2 * i + 1)) / static_cast<float>(2 * count);
            house.windows.emplace_back(static_cast<float>(first) + along, floor.max.y);
        }
        first += length;
    }
    return house;
}

std::vector<Decal> BuildingsPainter::decals() const {
    std::vector<Decal> steps;
    for (const House& house : houses_) {
        for (const GateId door : house.doors)
            steps.push_back({"curse/art/walls/doorstep", foot_of(land_->gates[door])});
    }
    return steps;
}

void BuildingsPainter::load(Art& art, float art_scale) const {
    constexpr std::size_t most_at_once = 32;
    for (std::size_t i = 0; i < std::min(houses_.size(), most_at_once); ++i) {
        roof_sprite(art, art_scale, *houses_[i].building);
    }
}

void BuildingsPainter::add_light(Shot& shot) {
    constexpr Rgb lamplight{0.8F, 0.45F, 0.1F};
    constexpr float radius = 2.6F;
    for (House& house : houses_) {
        if (!shot.visible.grown(radius).overlaps(house.building->area)) continue;
        for (std::size_t i = house.window_light.size(); i < house.windows.size(); ++i) {
            house.window_light.push_back(
                pool_of_light(land_->obstacles, {}, house.windows[i] + Vec2(0, 0.4F), radius));
        }
        for (const LightMask& mask : house.window_light) shot.light.add(mask, lamplight);
    }
}

// A closed building's floor is black, so that a roof made see-through shows nothing of the inside.
void BuildingsPainter::shade_ground(Shot& shot) const {
    constexpr Vec2 shadow{1.6F, 0.7F};
    constexpr Rgba shade = faded(ink, 0.45F);
    constexpr Rgba clear = faded(ink, 0);
    Canvas& canvas = shot.stage.canvas;
    for (const House& house : houses_) {
        const Rect& floor = house.building->area;
        if (!shot.visible.grown(shadow.x).overlaps(floor)) continue;
        canvas.fill({{floor.max.x, floor.min.y}, floor.max + Vec2(shadow.x, 0)}, shade, clear,
                    true);
        canvas.fill({{floor.min.x, floor.max.y}, floor.max + Vec2(0, shadow.y)}, shade, clear);
        const Rect behind_front{floor.min,
                                floor.max - Vec2(0, house.closed < 1 ? 0 : wall_height - 1)};
        canvas.fill(behind_front, faded(ink, house.closed));
    }
}

void BuildingsPainter::queue(Shot& shot) {
    constexpr Seconds lifting{0.25F};
    for (House& house : houses_) {
        const Rect& floor = house.building->area;
        const Rect silhouette = silhouette_of(*house.building);
        if (!shot.visible.grown(wall_height).overlaps(silhouette)) continue;
        const bool entered =
            std::ranges::any_of(shot.witches, [&](Vec2 feet) { return floor.contains(feet); });
        house.closed = approach(house.closed, entered ? 0 : 1, shot.elapsed / lifting);
        shot.fade(house.opacity,
                  !entered && shot.is_in_the_way(silhouette.grown(0.3F), floor.max.y));
        if (house.closed < 1)
            shot.upright.add(floor.min.y + 1, [this, &shot, &house] { draw_room(shot, house); });
        shot.upright.add(floor.max.y, [this, &shot, &house] {
            draw_front(shot, house);
            if (house.closed > 0) draw_roof(shot, house);
        });
    }
    free_walls_.queue(shot);
}

// The back wall stands at its full height. The others are cut down to the floor.
void BuildingsPainter::draw_room(Shot& shot, const House& house) const {
    const Rect& floor = house.building->area;
    const Rgba tint = faded(white * 0.8F, 1 - house.closed);
    land_->walls.each_between(floor.min, Cell(floor.max) - 1, [&](Cell cell) {
        if (!is_wall(*land_, cell)) return;
        const Sprite& top = shot.sprite(wall_art(*land_, cell, "top"));
        const bool at_back = cell.y == static_cast<int>(floor.min.y);
        const bool shows_face = at_back && !is_wall(*land_, cell + Cell(0, 1));
        if (shows_face)
            draw_wall_piece(shot, face_art(*land_, cell, "inner"), foot_of(cell), tint.a);
        const int highest = at_back ? static_cast<int>(wall_height) : 0;
        for (int lift = shows_face ? highest : 0; lift <= highest; ++lift) {
            draw_aloft(shot, top, foot_of(cell - Cell(0, lift)), centre_of(cell), tint);
        }
    });
}

void BuildingsPainter::draw_front(Shot& shot, const House& house) const {
    const Rect& floor = house.building->area;
    const float opacity = glm::mix(faint_front, house.opacity, house.closed);
    for (const GateId door : house.doors) {
        const bool blocks_her = house.closed < 1 && !shot.view.terrain.open[door];
        if (blocks_her)
            shot.stage.canvas.fill(land_->gates[door].shape.box, opaque(rgb(0x6a3c2c)),
                                   opaque(ink));
        draw_door(shot, door, blocks_her ? std::max(opacity, 0.4F) : opacity);
        if (!house.windows.empty())
            draw_wall_piece(shot, house.walls + "doorway", foot_of(land_->gates[door]), opacity);
    }
    const Cell last = Cell(floor.max) - 1;
    land_->walls.each_between({floor.min.x, last.y}, last, [&](Cell cell) {
        if (is_wall(*land_, cell))
            draw_wall_piece(shot, face_art(*land_, cell, "face"), foot_of(cell), opacity);
    });
    if (house.windows.empty()) return;
    for (const float x : {floor.min.x, floor.max.x})
        draw_wall_piece(shot, house.walls + "post", {x, floor.max.y}, opacity);
    draw_wall_piece(shot, "curse/art/walls/ivy", floor.max - Vec2(0.25F, 0), opacity);
    for (const Vec2 window : house.windows) {
        draw_wall_piece(shot, house.walls + "window", window, opacity);
        const Rgba tint = faded(white * shot.brightness_at(window), opacity * house.closed);
        shot.stage.canvas.draw(shot.sprite(house.walls + "window_glow"),
                               {.at = window, .tint = tint});
    }
}

void BuildingsPainter::draw_roof(Shot& shot, const House& house) const {
    constexpr float lift_height = 1.2F;
    const Building& building = *house.building;
    const Vec2 lifted{0, -lift_height * squared(1 - house.closed)};
    const Vec2 eaves = Vec2(building.area.centre().x, roof_area(building).max.y) + lifted;
    const Rgba tint = faded(white, house.closed * house.opacity);
    const Vec2 ground = building.area.centre();
    draw_aloft(shot, roof_sprite(shot.stage.art, shot.art_scale, building), eaves, ground, tint,
               {3, 2});
    const std::string gable = fmt::format("curse/art/roofs/{}_gable", building.roof);
    for (const GateId door : house.doors) {
        const Vec2 place = foot_of(land_->gates[door]) - Vec2(0, gable_height) + lifted;
        draw_aloft(shot, shot.sprite(gable), place, ground, tint);
        shot.stage.canvas.draw(
            shot.sprite(gable + "_glow"),
            {.at = place, .tint = faded(white * shot.brightness_at(ground), tint.a)});
    }
}

void BuildingsPainter::draw_halos(Shot& shot) const {
    constexpr Rgb window_colour = rgb(0xff9030);
    constexpr Vec2 radii{1.35F, 1.35F};
    for (const House& house : houses_) {
        for (const Vec2 window : house.windows) {
            if (!shot.visible.grown(wall_height).contains(window)) continue;
            const float strength =
                0.45F * house.closed * house.opacity * shot.brightness_at(window);
            shot.stage.glow(window - Vec2(0, window_height), radii, faded(window_colour, strength));
        }
    }
}

} // namespace gloam::curse
