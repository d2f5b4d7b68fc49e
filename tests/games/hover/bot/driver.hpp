#pragma once

#include "games/hover/bot/bot.hpp"
#include "games/hover/support/scene.hpp"

namespace gloam::hover {

// A round whose opening is over.
inline Scene under_way(const std::vector<Pose>& craft, const Setting& setting = {}) {
    Scene scene(craft, setting);
    scene.state().time = 10s;
    return scene;
}

// A bot in Ada's seat of a staged round.
class Driver {
public:
    Driver(Scene& scene, const std::string& skill, std::uint64_t seed)
        : scene_(&scene), bot_(scene.setup(), skill, Random(seed)) {}

    // Plays until `done` holds, and says whether it did in time.
    bool until(const auto& done, Seconds limit) {
        for (Ticks taken{}; taken < ticks(limit) && !done(); ++taken) {
            scene_->press(ada, bot_.think(scene_->view(ada)));
        }
        return done();
    }
    void run(Seconds time) {
        until([] { return false; }, time);
    }

private:
    Scene* scene_;
    Bot bot_;
};

inline constexpr Spell all_round{no_ticks, std::chrono::minutes(10)};

// With no weapon, so long as the rules refill no fuel, it can only drive.
inline void disarm(Craft& craft) {
    craft.rocket_cooldown = craft.spikes_cooldown = craft.dash_cooldown = all_round;
    craft.fuel = {};
}

inline const std::string no_refill = "flame.refill = 0";

// For how many of the first seeds the trial succeeds.
int successes(int seeds, const auto& trial) {
    int count = 0;
    for (int seed = 0; seed < seeds; ++seed) count += int{trial(static_cast<std::uint64_t>(seed))};
    return count;
}

} // namespace gloam::hover
