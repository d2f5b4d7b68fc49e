#pragma once

#include "games/curse/rules/play.hpp"
#include "games/curse/support/sketch.hpp"

namespace gloam::curse {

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

constexpr float degrees(float angle) { return Degrees{angle}.radians(); }

struct Pose {
    Vec2 at{};
    float facing = east;
    Look look{};
};

struct Setting {
    Sketch map = field();
    std::vector<Placed> props{};
    // With none, an extra witch bears the curse, out of the way in the bottom right tile.
    std::optional<Seat> cursed{};
    std::string rules{}; // the text of a rules file
    std::uint64_t seed = 0;
};

// The shipped rules, changed by the text of a rules file.
Rules rules_with(const std::string& changes);

// A staged match with no items lying about, played a tick at a time:
//
//     Scene scene({{{10, 10}, east}, {{11, 10}, west}});
//     scene.press(ada, {.attack = true});
//     scene.run(1s);
//     EXPECT_EQ(scene[bea].health, 50);
class Scene {
public:
    explicit Scene(std::vector<Pose> witches, const Setting& setting = {});

    [[nodiscard]] const Setup& setup() const { return *setup_; }
    [[nodiscard]] const Rules& rules() const { return setup_->rules; }
    [[nodiscard]] ItemKind item(std::string_view name) const;
    State& state() { return state_; }
    Witch& operator[](Seat seat) { return state_.witches.at(seat); }
    [[nodiscard]] Seat cursed() const { return state_.story->turns.back().player; }

    // Staging, which takes no time.
    void place(Seat seat, Vec2 at, std::optional<float> facing = {});
    void give(Seat seat, std::string_view name); // into her first free slot
    void lay(std::string_view name, Vec2 at);

    // She sends this input every tick from now on.
    void hold(Seat seat, const Input& input) { inputs_.at(seat) = input; }
    void release(Seat seat) { hold(seat, {}); }

    // Plays one tick, in which these seats send this input in place of what they hold.
    void press(Seat seat, const Input& input) { press({seat}, input); }
    void press(std::initializer_list<Seat> seats, const Input& input);

    // Gives her an item, which she aims at a place and throws. It takes two ticks.
    void throw_at(Seat seat, std::string_view name, Vec2 place);
    // As throw_at, and plays on to the end of the tick in which it comes down.
    void land_at(Seat seat, std::string_view name, Vec2 place);

    void step();
    void run(Seconds time);

    // Plays until `done` holds, and gives the time that it took, or `limit` if it never does.
    Ticks run_until(const auto& done, Seconds limit = 10s) {
        Ticks taken{};
        for (; taken < ticks(limit) && !done(); ++taken) step();
        return taken;
    }

    [[nodiscard]] View view(Seat seat) const { return observe(*setup_, state_, latest_, seat); }
    [[nodiscard]] bool sees(Seat viewer, Seat other) const;

    // What has happened since the start or `forget`: all of it, or as one seat's Views told it.
    template <class Kind> [[nodiscard]] std::vector<Kind> events() const {
        return only<Kind>(happened_);
    }
    template <class Kind> [[nodiscard]] std::vector<Kind> told(Seat seat) const {
        return only<Kind>(told_.at(seat));
    }
    [[nodiscard]] std::vector<Noise> heard(Seat seat, Noise::Kind kind) const;
    [[nodiscard]] int times_told(Seat seat, Deed::Kind kind) const;
    [[nodiscard]] const std::vector<Event>& history() const { return happened_; }
    void forget();

private:
    template <class Kind> static std::vector<Kind> only(const std::vector<Event>& events) {
        std::vector<Kind> found;
        for (const Event& event : events) {
            if (const auto* one = std::get_if<Kind>(&event)) found.push_back(*one);
        }
        return found;
    }

    std::shared_ptr<const Setup> setup_;
    State state_;
    std::vector<Input> inputs_;
    std::vector<Event> latest_;
    std::vector<Event> happened_;
    std::vector<std::vector<Event>> told_;
};

} // namespace gloam::curse
