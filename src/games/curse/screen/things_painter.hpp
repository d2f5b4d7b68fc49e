#pragma once

#include "games/curse/screen/shot.hpp"
#include "stage/appearances.hpp"

namespace gloam::curse {

// What lies about during a match: footprints, items, missiles, slime, fire and cages.
class ThingsPainter {
public:
    explicit ThingsPainter(const Setup& setup);

    void take(const View& view);
    void advance(Seconds elapsed);

    // In the order that a frame calls them.
    void draw_on_ground(Shot& shot) const;
    void add_light(Shot& shot) const;
    void draw_footprints(Shot& shot) const;
    void queue(Shot& shot) const;
    void draw_glows(Shot& shot) const;

    [[nodiscard]] std::string_view mote_of(ClassId witch_class) const {
        return motes_[witch_class];
    }

private:
    void draw_cage_bar(Shot& shot, const Appearances<Cage>::Entry& cage, Vec2 foot,
                       float part) const;

    const Setup* setup_;
    std::vector<std::string> motes_; // by class, like the next two
    std::vector<std::string> prints_;
    std::vector<std::string> bars_;
    Appearances<Item> items_;
    Appearances<Missile> missiles_;
    Appearances<Patch> patches_;
    Appearances<Blaze> blazes_;
    Appearances<Cage> cages_;
};

std::string item_art(const Rules& rules, ItemKind kind);

// The arc, landing spot and reach of the throw that she is aiming.
void draw_aim(Shot& shot, Vec2 feet);

} // namespace gloam::curse
