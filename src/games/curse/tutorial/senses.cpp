// The exercises in finding someone: by the beam, and by her waves.

#include "games/curse/tutorial/exercise.hpp"

namespace gloam::curse::tutorial {
namespace {

// A marker would do the finding for her, so it comes only once she has had time to try.
constexpr Ticks left_to_search = ticks(Seconds{9});
constexpr Ticks long_enough = ticks(Seconds{0.6F}); // to have seen her

// The teacher stands in the dark behind her, and moves each time that she is found.
class FindHer : public Exercise {
public:
    explicit FindHer(Scene& scene) { slip_behind(scene); }

    [[nodiscard]] Input steer(const Scene& scene) const override {
        return look_at(scene.teacher().body, scene.pupil().body.at);
    }

    Verdict judge(Scene& scene) override {
        ++searched_;
        held_ = is_in_beam(scene) ? held_ + one_tick : no_ticks;
        if (held_ < long_enough) return {};
        held_ = searched_ = no_ticks;
        if (++found_ == findings) return Verdict::passed();
        slip_behind(scene);
        return Verdict::stride();
    }

    [[nodiscard]] Brief brief(const Scene& scene) const override {
        const float found = static_cast<float>(found_) + seconds(held_) / seconds(long_enough);
        Brief brief{found_ == 0 ? Task::find : Task::find_again, found / findings};
        if (searched_ > left_to_search) brief.marker = marker_on(scene.teacher());
        return brief;
    }

private:
    static constexpr int findings = 3;

    static bool is_in_beam(const Scene& scene) {
        const Body& her = scene.pupil().body;
        return scene.sees(pupil_seat, teacher_seat) &&
               in_arc(scene.teacher().body.at - her.at, her.facing, scene.setup().rules.sight.cone);
    }

    static void slip_behind(Scene& scene) {
        const Body& her = scene.pupil().body;
        const std::array spots{scene.place("find.1"), scene.place("find.2"), scene.place("find.3"),
                               scene.place("find.4"), scene.place("find.5")};
        const Vec2 spot = std::ranges::max(spots, {}, [&](Vec2 place) {
            const bool is_new = !has_reached(scene.teacher().body, place);
            return is_new ? std::abs(turn_between(her.facing, angle_of(place - her.at))) : -1;
        });
        scene.whisk(teacher_seat, spot, her.at);
    }

    int found_ = 0;
    Ticks held_{};
    Ticks searched_{};
};

// The teacher splashes to and fro in a pond, too far off to be seen.
class FollowHer : public Exercise {
public:
    explicit FollowHer(const Scene& scene)
        : making_for_(scene.place("follow.turn")), coming_from_(scene.place("follow.post")) {}

    [[nodiscard]] Input steer(const Scene& scene) const override {
        return go_to(scene.setup(), scene.teacher().body, making_for_, Gait::run);
    }

    Verdict judge(Scene& scene) override {
        constexpr float close = 6;
        ++searched_;
        if (has_reached(scene.teacher().body, making_for_)) std::swap(making_for_, coming_from_);
        if (scene.are_within(close) && scene.sees(pupil_seat, teacher_seat)) ++watched_;
        return watched_ >= long_enough ? Verdict::passed() : Verdict();
    }

    [[nodiscard]] Brief brief(const Scene& scene) const override {
        const Vec2 pond = (making_for_ + coming_from_) / 2.0F;
        Brief brief{Task::follow,
                    part_of_the_way(scene.pupil(), scene.place("follow.start"), pond)};
        if (searched_ > left_to_search) brief.marker = marker_on(scene.teacher());
        return brief;
    }

private:
    Vec2 making_for_;
    Vec2 coming_from_;
    Ticks watched_{};
    Ticks searched_{};
};

} // namespace

std::unique_ptr<Exercise> set_find(Scene& scene) { return std::make_unique<FindHer>(scene); }
std::unique_ptr<Exercise> set_follow(Scene& scene) { return std::make_unique<FollowHer>(scene); }

} // namespace gloam::curse::tutorial
