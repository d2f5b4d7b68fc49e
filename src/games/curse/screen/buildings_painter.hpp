#pragma once

#include "games/curse/screen/shot.hpp"
#include "stage/ground_look.hpp"

namespace gloam::curse {

// Walls, doors and roofs. A building is a front and a roof from outside, and a room from within.
class BuildingsPainter {
public:
    explicit BuildingsPainter(const Land& land);

    [[nodiscard]] std::vector<Decal> decals() const;
    void load(Art& art, float art_scale) const;

    void add_light(Shot& shot);
    void shade_ground(Shot& shot) const;
    void queue(Shot& shot);
    void draw_halos(Shot& shot) const;

private:
    struct House {
        const Building* building = nullptr;
        std::string walls; // the start of its wall art's names
        std::vector<GateId> doors{};
        std::vector<Vec2> windows{};
        std::vector<LightMask> window_light{};
        float closed = 1;  // 0 once its roof has lifted
        float opacity = 1; // of the roof, when someone is behind it
    };

    [[nodiscard]] House survey(const Building& building) const;
    [[nodiscard]] bool is_wall(Cell cell) const;
    [[nodiscard]] std::string wall_art(Cell cell, std::string_view part) const;
    [[nodiscard]] std::string face_art(Cell cell, std::string_view side) const;
    [[nodiscard]] std::string broken_art(Cell cell) const;

    void draw_free_wall(Shot& shot, Cell cell, float opacity) const;
    void draw_room(Shot& shot, const House& house) const;
    void draw_front(Shot& shot, const House& house) const;
    void draw_roof(Shot& shot, const House& house) const;
    void draw_door(Shot& shot, GateId door, float opacity) const;
    void queue_free_walls(Shot& shot);

    const Land* land_;
    std::vector<House> houses_;
    std::vector<GateId> loose_doors_; // those in no building's front
    std::vector<bool> breaks_;        // by style: whether it has art for broken walls
    Grid<float> wall_opacity_;
};

} // namespace gloam::curse
