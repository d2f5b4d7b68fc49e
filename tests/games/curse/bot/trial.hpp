#pragma once

#include "games/curse/bot/bot.hpp"
#include "games/curse/support/scene.hpp"

namespace gloam::curse {

// A scene in which a bot plays Ada, while the test works everyone else.
class Trial : public Scene {
public:
    Trial(const std::string& skill, std::uint64_t seed, std::vector<Pose> witches,
          const Setting& setting = {})
        : Scene(std::move(witches), setting), bot_(setup(), skill, Random(seed)) {}

    // Plays until `done` holds, and says whether it did in time. `done` is asked once a tick, so it
    // may also work the others.
    bool play_until(const auto& done, Seconds limit) {
        for (Ticks left = ticks(limit); left > no_ticks; --left) {
            if (done()) return true;
            inputs_.push_back(bot_.think(view(ada)));
            press(ada, inputs_.back());
        }
        return done();
    }
    void play(Seconds time) {
        play_until([] { return false; }, time);
    }

    [[nodiscard]] const std::vector<Input>& inputs() const { return inputs_; }
    Vec2 at(Seat seat) { return (*this)[seat].body.at; }
    float apart() { return glm::distance(at(ada), at(bea)); }

    // The curse has been on Ada for this part of her time.
    void spend_curse(float part) {
        Witch& witch = (*this)[ada];
        witch.curse_left = ticks(Seconds(witch.curse_time) * (1 - part));
    }

    // For this tick, Bea goes straight for Ada.
    void chase(Gait gait, bool swings = false) {
        const Vec2 way = unit_or(at(ada) - at(bea), {1, 0});
        const bool in_reach = apart() < rules().melee.reach;
        hold(bea,
             {.move = way, .facing = angle_of(way), .gait = gait, .attack = swings && in_reach});
    }

    [[nodiscard]] bool has_thrown(std::string_view name) const {
        return std::ranges::count(events<Deed>(), Deed{Deed::Kind::threw, ada, item(name)}) > 0;
    }

private:
    Bot bot_;
    std::vector<Input> inputs_;
};

inline constexpr int tries = 10;
inline constexpr int most_tries = 7;

// Bots have moods, so a habit is tried with several seeds. This counts those in which it shows.
int times_in_ten(const auto& happens) {
    int count = 0;
    for (std::uint64_t seed = 0; seed < tries; ++seed) count += happens(seed) ? 1 : 0;
    return count;
}

} // namespace gloam::curse
