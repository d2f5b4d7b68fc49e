#include "games/curse/view/blend.hpp"

namespace gloam::curse {
namespace {

struct Between {
    float part = 0;
    float seconds = 0;

    // Whoever has gone too far to have walked or been pushed there stays put until she is there.
    void carry(auto& from, const auto& to) const {
        constexpr float fastest = 30;
        if (!within(from.at, to.at, fastest * seconds)) return;
        from.velocity = (to.at - from.at) / seconds;
        from.at = glm::mix(from.at, to.at, part);
        from.facing =
            turn_between(0, from.facing + turn_between(from.facing, to.facing) * saturate(part));
    }

    void carry_witch(Self& from, const Self& to) const {
        carry(from.body, to.body);
        from.body.aim = glm::mix(from.body.aim, to.body.aim, saturate(part));
        if (from.body.swinging > to.body.swinging) {
            const auto swung = ticks(Seconds{seconds * saturate(part)});
            from.body.swinging = std::max(one_tick, from.body.swinging - swung);
        }
    }
};

} // namespace

View blended(const View& earlier, const View& later, float time) {
    if (later.time <= earlier.time) return later;
    const auto span = static_cast<float>((later.time - earlier.time).count());
    const Between between{(time - static_cast<float>(earlier.time.count())) / span,
                          span * tick_seconds};
    View view = earlier;
    view.time = Ticks{floor_to_int(time)};
    between.carry_witch(view.self, later.self);
    for (std::size_t seat = 0; seat < std::min(view.everyone.size(), later.everyone.size());
         ++seat) {
        between.carry_witch(view.everyone[seat], later.everyone[seat]);
    }
    for (Figure& figure : view.witches) {
        const auto same = std::ranges::find(later.witches, figure.tag, &Figure::tag);
        if (same == later.witches.end()) continue;
        between.carry(figure, *same);
        if (figure.swing)
            figure.swing = glm::mix(*figure.swing, same->swing.value_or(1), saturate(between.part));
    }
    for (Missile& missile : view.missiles) {
        const auto same = std::ranges::find(later.missiles, missile.velocity, &Missile::velocity);
        if (same == later.missiles.end()) continue;
        missile.at = glm::mix(missile.at, same->at, between.part);
        missile.height = glm::mix(missile.height, same->height, saturate(between.part));
    }
    return view;
}

} // namespace gloam::curse
