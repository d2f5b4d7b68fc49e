// The exercises in going unnoticed: creeping, hiding, and turning a head with a rock.

#include "games/curse/tutorial/exercise.hpp"

namespace gloam::curse::tutorial {
namespace {

// The teacher listens, with her back to a bed of dry leaves.
class CreepPast : public Exercise {
public:
    [[nodiscard]] Input steer(const Scene& scene) const override {
        return look_at(scene.teacher().body, scene.place("creep.gaze"));
    }

    Verdict judge(Scene& scene) override {
        if (scene.teacher_hears_steps()) return Verdict::failed(Slip::heard);
        const bool across = within(scene.pupil().body.at, scene.place("creep.goal"), 1);
        return across ? Verdict::passed() : Verdict();
    }

    [[nodiscard]] Brief brief(const Scene& scene) const override {
        const Vec2 goal = scene.place("creep.goal");
        return {Task::creep, part_of_the_way(scene.pupil(), scene.place("creep.start"), goal),
                Lesson::Marker{goal}};
    }
};

// The teacher counts until the pupil has hidden, then comes by and stares straight at her.
class HideFromHer : public Exercise {
public:
    [[nodiscard]] Input steer(const Scene& scene) const override {
        const Body& teacher = scene.teacher().body;
        if (!seeking_) return look_at(teacher, scene.place("hide.gaze"));
        if (is_peering(scene)) return look_at(teacher, scene.pupil().body.at);
        return go_to(scene.setup(), teacher, making_for(scene));
    }

    Verdict judge(Scene& scene) override {
        // She may still be shuffling into place, and that is no slip.
        constexpr Ticks settled = ticks(Seconds{0.5F});
        const bool hidden = scene.pupil().cover == Cover::hidden;
        hidden_for_ = hidden ? hidden_for_ + one_tick : no_ticks;
        if (!seeking_) {
            seeking_ = hidden_for_ >= settled;
            return seeking_ ? Verdict::stride() : Verdict();
        }
        if (!hidden) return Verdict::failed(Slip::rose);
        if (is_peering(scene)) --peering_;
        const bool gone_by = has_reached(scene.teacher().body, scene.place("hide.goal"));
        return gone_by ? Verdict::passed() : Verdict();
    }

    [[nodiscard]] Brief brief(const Scene& scene) const override {
        constexpr float spot_radius = 0.7F;
        if (!seeking_)
            return {Task::hide, 0, Lesson::Marker{scene.place("hide.spot"), spot_radius}};
        return {Task::keep_still, part_of_the_way(scene.teacher(), scene.place("hide.post"),
                                                  scene.place("hide.goal"))};
    }

private:
    [[nodiscard]] Vec2 making_for(const Scene& scene) const {
        return scene.place(peering_ > no_ticks ? "hide.peer" : "hide.goal");
    }
    [[nodiscard]] bool is_peering(const Scene& scene) const {
        return peering_ > no_ticks && has_reached(scene.teacher().body, making_for(scene));
    }

    bool seeking_ = false;
    Ticks hidden_for_{};
    Ticks peering_ = ticks(Seconds{1.4F});
};

// The teacher stands guard until a rock lands by the well, and then goes to look.
class LureHer : public Exercise {
public:
    explicit LureHer(Scene& scene) { scene.lay(rock, scene.place("lure.rock")); }

    [[nodiscard]] Input steer(const Scene& scene) const override {
        const Body& teacher = scene.teacher().body;
        if (lured_) return go_to(scene.setup(), teacher, scene.place("backstab.post"));
        return look_at(teacher, scene.pupil().body.at);
    }

    Verdict judge(Scene& scene) override {
        const Witch& pupil = scene.pupil();
        if (!armed_) {
            armed_ = pupil.held().has_value();
            return armed_ ? Verdict::stride() : Verdict();
        }
        if (pupil.body.swinging == ticks(scene.setup().rules.melee.swing))
            return Verdict::stumble(Slip::unaimed);
        const auto* landing = scene.event<Spectacle>(
            [](const Spectacle& sight) { return sight.kind == Spectacle::Kind::landed; });
        const bool pelted = scene.hit_on(teacher_seat) != nullptr;
        lured_ = landing != nullptr && !pelted &&
                 within(landing->at, scene.place("lure.target"), target_radius);
        if (lured_) return Verdict::passed();
        if (!pupil.held() && scene.state().flights.empty()) scene.hand_pupil(rock);
        if (landing == nullptr) return {};
        return Verdict::stumble(pelted ? Slip::pelted : Slip::wide);
    }

    [[nodiscard]] Brief brief(const Scene& scene) const override {
        constexpr float rock_radius = 0.7F;
        constexpr float a_step = 1.0F / 3;
        if (!armed_) return {Task::fetch, 0, Lesson::Marker{scene.place("lure.rock"), rock_radius}};
        const Lesson::Marker target{
            .at = scene.place("lure.target"), .radius = target_radius, .is_target = true};
        if (scene.pupil().aiming || !scene.state().flights.empty())
            return {Task::let_fly, 2 * a_step, target};
        return {Task::aim, a_step, target};
    }

private:
    static constexpr std::string_view rock = "rock";
    static constexpr float target_radius = 1.8F;

    bool armed_ = false;
    bool lured_ = false;
};

} // namespace

std::unique_ptr<Exercise> set_creep(Scene& /*scene*/) { return std::make_unique<CreepPast>(); }
std::unique_ptr<Exercise> set_hide(Scene& /*scene*/) { return std::make_unique<HideFromHer>(); }
std::unique_ptr<Exercise> set_lure(Scene& scene) { return std::make_unique<LureHer>(scene); }

} // namespace gloam::curse::tutorial
