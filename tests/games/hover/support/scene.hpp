#pragma once

#include "games/hover/rules/play.hpp"

namespace gloam::hover {

using namespace std::chrono_literals;

// The first seats.
inline constexpr Seat ada{0};
inline constexpr Seat bea{1};
inline constexpr Seat cleo{2};
inline constexpr Seat dot{3};

inline constexpr float east = 0;
inline constexpr float south = pi / 2;
inline constexpr float west = pi;
inline constexpr float north = -pi / 2;

struct Pose {
    Vec2 at{};
    float facing = east;
    bool is_bot = false;
};

struct Setting {
    Cell size{120, 60};
    std::vector<Rect> walls{};
    std::vector<std::pair<std::string, Vec2>> props{};
    std::string surface = "asphalt";
    std::string rules{}; // the text of a rules file
};

// A staged round on an open floor, played a tick at a time.
class Scene {
public:
    explicit Scene(const std::vector<Pose>& craft, const Setting& setting = {});

    [[nodiscard]] const Setup& setup() const { return *setup_; }
    [[nodiscard]] const Rules& rules() const { return setup_->rules; }
    State& state() { return state_; }
    Craft& operator[](Seat seat) { return state_.craft.at(seat); }
    [[nodiscard]] View view(Seat seat) const { return observe(*setup_, state_, latest_, seat); }
    float speed(Seat seat) { return glm::length((*this)[seat].motion.velocity); }

    // It is sent this input in every tick from now on.
    void hold(Seat seat, const Input& input) { inputs_.at(seat) = input; }

    // Plays one tick, in which the seat sends this input in place of what it holds.
    void press(Seat seat, const Input& input);

    // Plays one tick, in which a rocket of one craft's reaches another, whose immunity is over.
    void strike(Seat by, Seat target);

    void step();
    void run(Seconds time);

    // Plays until `done` holds, and gives the time that it took, or `limit` if it never does.
    Ticks run_until(const auto& done, Seconds limit = 10s) {
        Ticks taken{};
        for (; taken < ticks(limit) && !done(); ++taken) step();
        return taken;
    }

    // What has happened since the start or `forget`.
    template <class Kind> [[nodiscard]] std::vector<Kind> events() const {
        std::vector<Kind> found;
        for (const Event& event : happened_) {
            if (const auto* one = std::get_if<Kind>(&event)) found.push_back(*one);
        }
        return found;
    }
    [[nodiscard]] int times(Deed::Kind kind) const;
    void forget() { happened_.clear(); }

private:
    std::shared_ptr<const Setup> setup_;
    State state_;
    std::vector<Input> inputs_;
    Events latest_;
    Events happened_;
};

} // namespace gloam::hover
