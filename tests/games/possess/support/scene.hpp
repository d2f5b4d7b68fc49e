#pragma once

#include "games/possess/rules/play.hpp"

namespace gloam::possess {

using namespace std::chrono_literals;

inline constexpr Vec2 east{1, 0};
inline constexpr Vec2 south{0, 1};
inline constexpr Vec2 middle{20, 15}; // where she starts

struct Setting {
    std::string rules{};       // the text of a rules file
    std::vector<Rect> walls{}; // placed from the middle, as enemies are
    std::vector<Rect> chasms{};
    Level level = Level::prison;
    RoomRole role = RoomRole::ordinary;
    bool is_peopled = false; // by the rules; otherwise it is empty, and already clear
};

// A bare room, 40 by 30.
Room plain_room(const Setting& setting = {});

// A staged fight, played a tick at a time.
class Scene {
public:
    explicit Scene(const Setting& setting = {});
    Scene(Setup setup, std::uint64_t seed);

    [[nodiscard]] const Setup& setup() const { return *setup_; }
    [[nodiscard]] const Rules& rules() const { return setup_->rules; }
    State& state() { return state_; }
    Fight& fight() { return state_.fight; }
    Body& her() { return state_.her(); }
    Body& witch() { return state_.witch; }
    [[nodiscard]] View view() const { return observe(*setup_, state_, latest_, Seat(0)); }

    Body& operator[](Tag tag);
    [[nodiscard]] bool has(Tag tag) const;
    float lost_by(Tag tag) { return (*this)[tag].most - (*this)[tag].health; }
    float distance_to(Tag tag) { return glm::distance(her().at, (*this)[tag].at); }

    // An enemy, that far from her and facing her, with that part of its health.
    Tag add(Kind kind, Vec2 offset, float part = 1);

    // One that neither walks nor attacks.
    Tag add_dummy(Kind kind, Vec2 offset, float part = 1);

    // Puts her in such a host where she stands, with nothing played.
    void wear(Kind kind, float part = 1);

    // She takes that upgrade from an offer.
    void give(std::string_view upgrade, int stacks = 1);

    // She aims at it, presses, and waits out the cast.
    void possess(Tag tag);

    // A hazard of the enemy's strikes her in the next tick, which is played.
    void hurt_her(float damage, Tag by = -1);

    void hold(const Input& input) { held_ = input; }
    void press(const Input& input);
    void step() { press(held_); }
    void run(Seconds time);

    // Plays until `done` holds, and gives the time that it took, or `limit` if it never does.
    Seconds run_until(const auto& done, Seconds limit = 10s) {
        Ticks taken{};
        for (; taken < ticks(limit) && !done(); ++taken) step();
        return taken;
    }

    // What has happened since the start or `forget`.
    template <class Sort> [[nodiscard]] std::vector<Sort> events() const {
        std::vector<Sort> found;
        for (const Event& event : happened_) {
            if (const auto* one = std::get_if<Sort>(&event)) found.push_back(*one);
        }
        return found;
    }
    [[nodiscard]] int times(Sign::What what) const;
    [[nodiscard]] int times(Move move) const; // that it was begun
    [[nodiscard]] float damage(bool to_her) const;
    void forget() { happened_.clear(); }

private:
    Body make(Kind kind, Vec2 at, float part);

    std::shared_ptr<const Setup> setup_;
    State state_;
    Input held_;
    Events latest_;
    Events happened_;
};

} // namespace gloam::possess
