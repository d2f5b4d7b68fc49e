#pragma once

#include "games/curse/rules/play.hpp"

#include <map>

namespace gloam::curse::tutorial {

inline constexpr Seat pupil_seat{0};
inline constexpr Seat teacher_seat{1};

// The rules need a Cursed One, and two left alive after a kill. She waits far from every lesson.
inline constexpr Seat lurker_seat{2};

// The map's named points.
using Places = std::map<std::string, Vec2, std::less<>>;

// An ordinary match, and the means to rearrange it between two of its ticks.
class Scene {
public:
    // The Setup must outlive it.
    Scene(const Setup& setup, Places places);

    // One tick of the rules. Afterwards everyone gets some breath back, so that none is ever stuck.
    void play(const Input& from_pupil, const Input& from_teacher);

    // All are alive, whole and empty-handed where they stand, and one of them is newly cursed.
    void reset(Seat cursed = lurker_seat);

    // Carries a witch off as a teleport rune would, unless she is there already.
    void whisk(Seat seat, Vec2 to, Vec2 looking_at);

    void lay(std::string_view item, Vec2 at) { state_.items.push_back({{kind_of(item), at}}); }

    // It is all that she has, and all that lies about.
    void hand_pupil(std::string_view item);
    void tell_pupil(Deed::Kind deed) { events_.emplace_back(Deed{deed, pupil_seat}); }

    [[nodiscard]] const Setup& setup() const { return *setup_; }
    [[nodiscard]] const State& state() const { return state_; }
    [[nodiscard]] Vec2 place(std::string_view name) const;
    [[nodiscard]] Witch& pupil() { return state_.witches[pupil_seat]; }
    [[nodiscard]] Witch& teacher() { return state_.witches[teacher_seat]; }
    [[nodiscard]] const Witch& pupil() const { return state_.witches[pupil_seat]; }
    [[nodiscard]] const Witch& teacher() const { return state_.witches[teacher_seat]; }
    [[nodiscard]] View view(Seat seat) const { return observe(*setup_, state_, events_, seat); }

    [[nodiscard]] bool are_within(float reach) const {
        return within(pupil().body.at, teacher().body.at, reach);
    }
    [[nodiscard]] bool sees(Seat viewer, Seat other) const {
        return state_.memories[viewer].tags.at(other) != 0;
    }
    [[nodiscard]] bool teacher_hears_steps() const;
    [[nodiscard]] const Hit* hit_on(Seat target) const;

    // The first event of its kind in this tick that `suits`.
    template <class Kind> [[nodiscard]] const Kind* event(const auto& suits) const {
        for (const Event& each : events_) {
            const auto* one = std::get_if<Kind>(&each);
            if (one != nullptr && suits(*one)) return one;
        }
        return nullptr;
    }

private:
    [[nodiscard]] ItemKind kind_of(std::string_view item) const;

    const Setup* setup_;
    Places places_;
    State state_;
    Witch fresh_; // as she starts a match, uncursed
    std::vector<Event> events_;
};

} // namespace gloam::curse::tutorial
