#pragma once

#include "games/possess/bot/skill.hpp"
#include "games/possess/view/input.hpp"
#include "games/possess/view/view.hpp"
#include "games/possess/view/ways.hpp"

namespace gloam::possess::bot {

// What its mind is on for the moment. A worse bot has more lapses.
struct Attention {
    bool on_danger = true;
    bool on_attack = true;
    bool on_special = false;
    bool on_clock = true; // this one lasts as long as a host
    float aim_error = 0;  // radians
};

// All that one decision is made from.
struct Situation {
    const Rules& rules;
    const Room& room;
    const View& view;
    const Skill& skill;
    Attention attention;

    [[nodiscard]] const Figure& her() const { return view.her(); }
    [[nodiscard]] std::span<const Figure> enemies() const {
        return std::span(view.figures).subspan(1);
    }
    [[nodiscard]] float distance_to(const Figure& other) const {
        return glm::distance(her().at, other.at);
    }
    [[nodiscard]] bool sees(const Figure& other) const {
        return in_sight(room, her().at, other.at);
    }
    [[nodiscard]] Vec2 way_to(Vec2 goal) const {
        return unit_or(next_turn(room, her().at, goal, her().radius) - her().at, {});
    }
};

// choosing.cpp: what to do with an open offer, or with the build in an emergency.
Input answer_offer(const Situation& now);
std::optional<int> upgrade_to_salvage(const Situation& now);

// hosting.cpp
const Figure* host_to_take(const Situation& now);
Input go_for_host(const Situation& now, const Figure& host);
bool must_get_out(const Situation& now);

// fighting.cpp
Input fight(const Situation& now);

// dodging.cpp: changes an input so that it keeps clear of the dangers that have been noticed.
void dodge(const Situation& now, Input& input);

} // namespace gloam::possess::bot
