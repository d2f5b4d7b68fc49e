#pragma once

#include "games/curse/screen/free_walls_painter.hpp"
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

    void draw_room(Shot& shot, const House& house) const;
    void draw_front(Shot& shot, const House& house) const;
    void draw_roof(Shot& shot, const House& house) const;

    const Land* land_;
    std::vector<House> houses_;
    FreeWallsPainter free_walls_;
};

} // namespace gloam::curse
