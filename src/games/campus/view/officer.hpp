#pragma once

#include "core/fields.hpp"
#include "core/geometry.hpp"
#include "core/time.hpp"

#include <vector>

namespace gloam::campus {

// Where an officer is on his patrol. It stands still while he is away, and he comes back to it.
struct Post {
    Vec2 at{};
    float facing = 0;
    std::size_t next = 0;     // the point that he is making for
    bool is_backward = false; // along his path, or in the swing of his gaze
    Ticks pause{};

    bool operator==(const Post&) const = default;

    static void fields(auto& self, auto& field) {
        field("at", self.at, Range{0, 1024});
        field("facing", self.facing, Range{-7, 7});
        field("next", self.next);
        field("is_backward", self.is_backward);
        field("pause", self.pause, Range{0, 1e6});
    }
};

enum class Duty : std::uint8_t {
    patrolling,
    listening, // turned toward footsteps
    startled,  // he has seen her, and is about to run
    chasing,
    looking, // about him, where he lost her
    tempted, // on his way to a donut
    eating,  // and blind to all else
    returning,
    at_ease // a sentry who has done with her
};

constexpr auto names_of(Duty /*unused*/) {
    return std::to_array<std::string_view>({"patrolling", "listening", "startled", "chasing",
                                            "looking", "tempted", "eating", "returning",
                                            "at_ease"});
}

// His index is that of his Patrol in the Floor.
struct Officer {
    Vec2 at{};
    float facing = 0;
    Post post{};
    Duty duty = Duty::patrolling;
    Ticks on_duty{}; // since it last changed
    Vec2 goal{};     // the footsteps, the donut, or where he last saw her
    Ticks unseeing{};
    bool saw_her_hide = false;
    std::vector<Vec2> route{}; // the corners still ahead of him, the last first

    [[nodiscard]] bool is_after_her() const {
        return duty == Duty::startled || duty == Duty::chasing;
    }
    [[nodiscard]] bool is_watchful() const { return duty != Duty::eating && duty != Duty::at_ease; }

    static void fields(auto& self, auto& field) {
        field("at", self.at, Range{0, 1024});
        field("facing", self.facing, Range{-7, 7});
        field("post", self.post);
        field("duty", self.duty);
        field("on_duty", self.on_duty, Range{0, 1e9});
        field("goal", self.goal, Range{0, 1024});
        field("unseeing", self.unseeing, Range{0, 1e9});
        field("saw_her_hide", self.saw_her_hide);
        field("route", self.route, Range{0, 1024});
    }
};

} // namespace gloam::campus
