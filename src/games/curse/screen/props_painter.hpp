#pragma once

#include "games/curse/screen/shot.hpp"
#include "stage/ground_look.hpp"

namespace gloam::curse {

// The map's trees, furniture and fires, and the light that they give.
class PropsPainter {
public:
    explicit PropsPainter(const Land& land);

    // The flat props and the shadows of the upright ones.
    [[nodiscard]] std::vector<Decal> decals() const;

    // Prepares all their art now, so that none is first needed in the middle of a chase.
    void load(Art& art, float art_scale) const;

    void add_light(Shot& shot);
    void queue(Shot& shot);
    void draw_halos(Shot& shot) const;

private:
    struct KindArt {
        std::string body;
        std::string toppled;
        std::string glow; // empty where there is none
    };
    struct Showing {
        float opacity = 1;
        std::optional<LightMask> light; // kept while it is near the screen
    };

    void draw(Shot& shot, const Prop& prop, float opacity) const;
    [[nodiscard]] const Sprite& body_of(const Shot& shot, const Prop& prop) const;

    const Land* land_;
    std::vector<KindArt> art_;     // by kind
    std::vector<Showing> showing_; // by prop
};

// Whether she can see into the room where something stands.
bool is_unroofed(const Shot& shot, Vec2 place);

} // namespace gloam::curse
