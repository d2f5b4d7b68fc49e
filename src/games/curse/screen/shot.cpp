#include "games/curse/screen/shot.hpp"

namespace gloam::curse {

float Shot::brightness_at(Vec2 feet) const {
    constexpr float darkest = 0.2F;
    return setup.land.room_at(feet) == room && room != outdoors ? 1
                                                                : glm::mix(1.0F, darkest, indoors);
}

Rgba Shot::tint(Rgb light_at_feet, Vec2 feet, float height) const {
    constexpr Rgb moonlight = rgb(0x8496c4);
    constexpr Rgb fill_light{0.1F, 0.1F, 0.08F};
    const float brightness = brightness_at(feet);
    const Rgb lit =
        glm::mix(light_at_feet, light.unlit(moonlight) * brightness, smooth(0.6F, 4.2F, height));
    return opaque(light.tint(lit + fill_light * brightness, feet - Vec2(0, height)));
}

bool Shot::is_in_the_way(const Rect& area, float depth) const {
    constexpr Vec2 to_head{0, -1.1F};
    if (indoors > 0.5F) {
        const Rect& floor = setup.land.buildings[room - 1].area;
        if (depth > floor.max.y && area.overlaps(floor)) return true;
    }
    return std::ranges::any_of(
        witches, [&](Vec2 feet) { return feet.y < depth && area.contains(feet + to_head); });
}

void Shot::fade(float& opacity, bool in_the_way) const {
    constexpr float see_through = 0.36F;
    opacity = eased(opacity, in_the_way ? see_through : 1, elapsed, Seconds{0.3F});
}

} // namespace gloam::curse
