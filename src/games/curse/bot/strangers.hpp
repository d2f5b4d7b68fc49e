#pragma once

#include "games/curse/bot/senses.hpp"
#include "games/curse/bot/skill.hpp"

namespace gloam::curse::bot {

using StrangerId = Id<struct Stranger>;

// Another witch, as a bot pieces her together from glimpses and waves.
struct Stranger {
    StrangerId id;
    Ticks met{};
    Ticks sensed{}; // when what follows was true
    Vec2 at{};
    Vec2 velocity{};
    std::optional<Figure> figure{}; // while she is in sight
    bool has_seen_me = false;
    bool wounded = false; // she has lived through the bot's sneak attack
    Ticks hostile_until{};

    // Drawn once for each meeting, so that a bot keeps to what she first felt about it.
    float reluctance = 0; // she does whatever her skill gives a greater chance than this
    bool poised = false;

    // Where she will be by `time`, if she goes on as she was going.
    [[nodiscard]] Vec2 place_at(Ticks time) const;
    [[nodiscard]] float speed() const { return glm::length(velocity); }
};

// Everyone whom a bot believes to be about.
class Strangers {
public:
    Strangers(const Rules& rules, const Skill& skill, Random random)
        : rules_(&rules), skill_(skill), random_(random) {}

    void take_in(const Glimpse& glimpse);

    [[nodiscard]] const std::vector<Stranger>& all() const { return all_; }
    [[nodiscard]] const Stranger* find(StrangerId id) const;

    // Whether the last glimpse brought someone new, or a blow.
    [[nodiscard]] bool is_startling() const { return startling_; }

private:
    void see(const Figure& figure, const Glimpse& glimpse);
    void hear(const Noise& noise, Ticks time);
    void feel(const Hit& hit, Ticks time);
    void blame(Vec2 place, float doubt, Ticks time);
    void forget(const Glimpse& glimpse);
    Stranger* likeliest_at(Vec2 place, Ticks time, float doubt);
    Stranger& meet(Vec2 place, Ticks time);

    const Rules* rules_;
    Skill skill_;
    Random random_;
    std::vector<Stranger> all_;
    std::size_t meetings_ = 0;
    bool startling_ = false;
};

} // namespace gloam::curse::bot
