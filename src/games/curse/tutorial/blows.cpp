// The exercises with the crystal: the backstab, the deflect, and a kill under the curse.

#include "games/curse/tutorial/exercise.hpp"
#include "games/curse/view/reach.hpp"

namespace gloam::curse::tutorial {
namespace {

bool is_in_reach_of(const Scene& scene, const Witch& attacker, const Witch& target) {
    return is_in_reach({scene.setup(), scene.state().terrain}, attacker.body, target.body.at);
}

// The teacher gazes away, and notices a loud step or anyone who walks into her beam.
class StabHer : public Exercise {
public:
    // It follows on from the lure, after which the pupil may be anywhere.
    explicit StabHer(Scene& scene) {
        constexpr float run_up = 4.5F;
        const Vec2 post = scene.place("backstab.post");
        scene.whisk(teacher_seat, post, scene.place("backstab.gaze"));
        if (scene.are_within(run_up) || scene.sees(teacher_seat, pupil_seat))
            scene.whisk(pupil_seat, scene.place("backstab.start"), post);
    }

    [[nodiscard]] Input steer(const Scene& /*scene*/) const override { return {}; }

    Verdict judge(Scene& scene) override {
        constexpr float too_late_to_turn = 2;
        if (const Hit* hit = scene.hit_on(teacher_seat)) {
            return hit->with.kind == Harm::Kind::backstab ? Verdict::passed()
                                                          : Verdict::failed(Slip::flank);
        }
        if (scene.pupil().body.swinging == one_tick) return Verdict::stumble(Slip::out_of_reach);
        if (scene.are_within(too_late_to_turn)) return {};
        if (scene.teacher_hears_steps()) return Verdict::failed(Slip::heard);
        const Body& teacher = scene.teacher().body;
        const bool in_her_beam = scene.sees(teacher_seat, pupil_seat) &&
                                 in_arc(scene.pupil().body.at - teacher.at, teacher.facing,
                                        scene.setup().rules.sight.cone);
        return in_her_beam ? Verdict::failed(Slip::seen) : Verdict();
    }

    [[nodiscard]] Brief brief(const Scene& scene) const override {
        return {Task::backstab,
                part_of_the_way(scene.pupil(), scene.place("backstab.start"),
                                scene.place("backstab.post")),
                marker_on(scene.teacher())};
    }
};

// The teacher squares up, and a cue counts down to her swing. Two swings deflect if they begin
// within a quarter of a second of each other. Like a good sparring partner she meets one that is a
// little early, and otherwise waits out a pupil's reaction, so the cue can be foreseen or answered.
class DeflectHer : public Exercise {
public:
    [[nodiscard]] Input steer(const Scene& scene) const override {
        constexpr float squared_up = 1.5F;
        const Body& teacher = scene.teacher().body;
        const Body& pupil = scene.pupil().body;
        const bool in_the_ring = within(pupil.at, scene.place("deflect.ring"), ring_radius);
        if (in_the_ring && !scene.are_within(squared_up) && !teacher.is_swinging())
            return go_to(scene.setup(), teacher, pupil.at);
        Input input = look_at(teacher, pupil.at);
        const bool invited = pupil.is_swinging() && wound_up_ >= wind_up - leeway;
        input.attack = !teacher.is_swinging() && (invited || wound_up_ == wind_up + leeway);
        return input;
    }

    Verdict judge(Scene& scene) override {
        scene.pupil().health = approach(scene.pupil().health, scene.setup().rules.body.health,
                                        healing_a_second * tick_seconds);
        if (scene.event<Deflect>([](const Deflect&) { return true; }) != nullptr) {
            break_off();
            return ++deflects_ == wanted ? Verdict::passed() : Verdict::stride();
        }
        if (const auto slip = slip_in(scene)) {
            break_off();
            return Verdict::stumble(*slip);
        }
        count_down(resting_);
        const bool goes_on =
            scene.teacher().body.is_swinging() || (resting_ == no_ticks && are_face_to_face(scene));
        wound_up_ = goes_on ? wound_up_ + one_tick : no_ticks;
        if (wound_up_ > wind_up + leeway + ticks(scene.setup().rules.melee.swing)) break_off();
        return {};
    }

    [[nodiscard]] Brief brief(const Scene& scene) const override {
        Brief brief{deflects_ == 0 ? Task::deflect : Task::deflect_again,
                    static_cast<float>(deflects_) / wanted};
        if (wound_up_ > no_ticks) {
            brief.cue = {scene.teacher().body.at, saturate(seconds(wound_up_) / seconds(wind_up))};
        } else if (!are_face_to_face(scene)) {
            brief.marker = marker_on(scene.teacher());
        }
        return brief;
    }

private:
    static constexpr int wanted = 2;
    static constexpr float ring_radius = 7;
    static constexpr float healing_a_second = 25;
    static constexpr Ticks wind_up = ticks(Seconds{1.5F});
    static constexpr Ticks leeway = ticks(Seconds{0.25F});

    static bool are_face_to_face(const Scene& scene) {
        return is_in_reach_of(scene, scene.pupil(), scene.teacher()) &&
               is_in_reach_of(scene, scene.teacher(), scene.pupil());
    }

    static std::optional<Slip> slip_in(const Scene& scene) {
        if (scene.hit_on(teacher_seat) != nullptr) return Slip::early;
        if (scene.hit_on(pupil_seat) == nullptr) return std::nullopt;
        return are_face_to_face(scene) ? Slip::late : Slip::turned_away;
    }

    void break_off() {
        wound_up_ = no_ticks;
        resting_ = ticks(Seconds{2});
    }

    int deflects_ = 0;
    Ticks resting_ = ticks(Seconds{5}); // at first, for long enough to read what to do
    Ticks wound_up_{};
};

// The pupil is cursed, and the teacher hides. Then the clock is run on to where heartbeats begin.
class HuntHer : public Exercise {
public:
    explicit HuntHer(Scene& scene) {
        scene.reset(pupil_seat);
        scene.tell_pupil(Deed::Kind::cursed);
    }

    [[nodiscard]] Input steer(const Scene& scene) const override {
        const Body& teacher = scene.teacher().body;
        if (wounded_) return go_to(scene.setup(), teacher, scene.place("hunt.goal"), Gait::crouch);
        Input input = look_at(teacher, scene.pupil().body.at);
        if (!flushed_) input.gait = Gait::crouch;
        return input;
    }

    Verdict judge(Scene& scene) override {
        constexpr float flushed_within = 3;
        if (!scene.teacher().is_alive()) return Verdict::passed();
        ++hunted_;
        flushed_ = flushed_ || scene.are_within(flushed_within);
        wind_clock(scene);
        if (wounded_ || scene.hit_on(teacher_seat) == nullptr) return {};
        wounded_ = true;
        return Verdict::stride();
    }

    [[nodiscard]] Brief brief(const Scene& scene) const override {
        constexpr Ticks left_to_hunt = ticks(Seconds{9});
        const float health = scene.teacher().health / scene.setup().rules.body.health;
        if (wounded_) return {Task::let_bleed, 1 - health};
        Brief brief{hunted_ < dread ? Task::be_cursed : Task::hunt};
        if (hunted_ > dread + left_to_hunt) brief.marker = marker_on(scene.teacher());
        return brief;
    }

private:
    static constexpr Ticks dread = ticks(Seconds{6});

    // A blow in her last seconds is good enough here, though in a match it might not be.
    void wind_clock(Scene& scene) const {
        constexpr Ticks haste = ticks(Seconds{0.5F});
        Witch& pupil = scene.pupil();
        const float part = scene.setup().rules.curse.heartbeat_part;
        const Ticks desperate = ticks(Seconds(pupil.curse_time) * part) + one_tick;
        if (wounded_) {
            pupil.curse_left = std::max(pupil.curse_left, scene.teacher().bleeding + one_tick);
        } else if (hunted_ >= dread && pupil.curse_left > desperate) {
            pupil.curse_left = std::max(pupil.curse_left - haste, desperate);
        }
    }

    Ticks hunted_{};
    bool flushed_ = false;
    bool wounded_ = false;
};

} // namespace

std::unique_ptr<Exercise> set_backstab(Scene& scene) { return std::make_unique<StabHer>(scene); }
std::unique_ptr<Exercise> set_deflect(Scene& /*scene*/) { return std::make_unique<DeflectHer>(); }
std::unique_ptr<Exercise> set_hunt(Scene& scene) { return std::make_unique<HuntHer>(scene); }

} // namespace gloam::curse::tutorial
