#include "games/curse/screen/cast.hpp"

#include "games/curse/view/reach.hpp"

namespace gloam::curse {
namespace {

constexpr Seconds remains_last{7};
constexpr float chest_height = 0.5F;

// A viewer's own count of tags never gets this far.
Tag tag_of(Seat seat) { return 0x80000000U + static_cast<Tag>(seat); }

Rgb crystal_colour(const Setup& setup, Look look) {
    return setup.classes[look.witch_class].skins[look.skin].crystal;
}

Wardrobe wardrobe_for(const Shot& shot, Look look) {
    return {shot.stage.art, shot.setup.classes, look, shot.art_scale * witch_size};
}

// She draws the crystal back past the start of its arc, and gathers it in again after the end.
void pose_swing(WitchPose& pose, float progress, float stretch, const MeleeRules& melee) {
    const float drawn_back = 0.45F * std::sin(pi * saturate(progress / sweep_begins));
    const float out = smooth(0, sweep_begins, progress) * smooth(1, sweep_ends, progress);
    pose.crystal_angle = crystal_angle(pose.facing, swept(progress), melee) - drawn_back;
    pose.crystal_reach = glm::mix(0.9F, melee.reach + stretch, out);
    pose.drift += std::cos(pose.facing) * glm::mix(-1.2F, 2.0F, swept(progress)) * out;
}

void draw_stun_stars(Shot& shot, Vec2 head, float alpha) {
    constexpr Vec2 orbit{0.5F, 0.16F};
    for (const float third : {0.0F, 1.0F, 2.0F}) {
        const float angle = shot.time * 6 + third * full_turn / 3;
        shot.stage.canvas.draw(shot.sprite("curse/art/effects/stun_star"),
                               {.at = head + heading(angle) * orbit,
                                .scale = Vec2(0.8F),
                                .angle = angle,
                                .tint = faded(rgb(0xffe070), alpha)});
    }
}

// A ward across the angle that she guards.
void draw_guard(Shot& shot, const WitchPose& pose, float raised) {
    constexpr Rgb ward_colour = rgb(0x78c8ff);
    constexpr Vec2 radii{1.05F, 0.95F};
    if (raised < 0.02F) return;
    const float half = shot.setup.rules.sight.cone.half_radians() * raised;
    const Vec2 centre = pose.at - Vec2(0, chest_height);
    Canvas& canvas = shot.stage.canvas;
    canvas.ring({centre, radii, 0.06F, 0.5F, pose.facing - half, pose.facing + half},
                faded(ward_colour, 0.7F * raised));
    canvas.ring({centre, radii, 0.05F, 0.05F, pose.facing - half, pose.facing + half},
                faded(white, raised));
    canvas.draw(shot.sprite("curse/art/effects/ward"), {.at = centre + heading(pose.facing) * radii,
                                                        .scale = Vec2(0.55F),
                                                        .tint = faded(white, raised)});
}

} // namespace

void Cast::take(const Setup& setup, const View& view) {
    std::vector<Actor> actors;
    actors.reserve(view.witches.size() + view.everyone.size() + 1);
    for (const Figure& figure : view.witches) actors.push_back({figure});
    for (const Self& witch : view.everyone.empty() ? std::span(&view.self, 1) : view.everyone) {
        const bool haunts = witch.life == Life::spectating && !witch.following;
        if (haunts || (witch.is_alive() && !witch.body.teleporting)) {
            // A ghost is someone new, or she would glide there from where she fell.
            const Seat seat(witch.seat + (haunts ? most_seats : 0));
            actors.push_back({figure_of(setup, witch, tag_of(seat)), witch});
        }
    }
    actors_.follow(actors, [](const Actor& a, const Actor& b) {
        return a.figure.tag == b.figure.tag && within(a.figure.at, b.figure.at, 1.5F);
    });

    for (const Event& event : view.events) {
        const auto* sight = std::get_if<Spectacle>(&event);
        if (sight != nullptr && sight->kind == Spectacle::Kind::fell)
            remains_.push_back({sight->at, sight->look});
        const auto* hit = std::get_if<Hit>(&event);
        for (Entry& entry : actors_) {
            if (hit != nullptr && within(entry.now.figure.at, hit->at, 0.6F))
                entry.animation.recoil = 1;
        }
    }
}

void Cast::advance(Seconds elapsed) {
    constexpr float walking_speed = 3.2F;
    constexpr Seconds quickly{0.14F};
    actors_.advance(elapsed, quickly);
    for (Entry& entry : actors_) {
        const Figure& figure = entry.now.figure;
        Motion& motion = entry.animation;
        const float pace = std::min(glm::length(figure.velocity) / walking_speed, 2.0F);
        const float crouch = figure.gait == Gait::crouch ? 1 : 0;
        const bool hidden = entry.now.known && entry.now.known->cover == Cover::hidden;
        motion.stride += elapsed.count() * 10 * std::sqrt(pace);
        motion.pace = eased(motion.pace, pace, elapsed, quickly);
        motion.drift =
            eased(motion.drift, std::clamp(figure.velocity.x / walking_speed, -1.5F, 1.5F), elapsed,
                  2 * quickly);
        motion.crouch =
            entry.age == elapsed ? crouch : eased(motion.crouch, crouch, elapsed, quickly);
        motion.hidden = eased(motion.hidden, hidden ? 1.0F : 0.0F, elapsed, 2 * quickly);
        motion.guard = approach(motion.guard, figure.on_guard ? 1 : 0, elapsed / quickly);
        motion.recoil = approach(motion.recoil, 0, elapsed / (2 * quickly));
    }
    for (Remains& remains : remains_) remains.age += elapsed;
    std::erase_if(remains_, [](const Remains& remains) { return remains.age > remains_last; });
}

std::optional<Vec2> Cast::place_of(Seat seat, float between) const {
    for (const Entry& entry : actors_) {
        if (entry.present && entry.now.known && entry.now.known->seat == seat) {
            return glm::mix(entry.before.figure.at, entry.now.figure.at, between);
        }
    }
    return std::nullopt;
}

std::vector<Vec2> Cast::feet() const {
    std::vector<Vec2> all;
    for (const Entry& entry : actors_) {
        if (entry.present) all.push_back(entry.now.figure.at);
    }
    return all;
}

WitchPose Cast::pose_of(const Shot& shot, const Entry& entry) {
    constexpr Rgb own_light{0.62F, 0.6F, 0.58F};
    const Figure& now = entry.now.figure;
    const Figure& before = entry.before.figure;
    const Motion& motion = entry.animation;
    WitchPose pose{.at = glm::mix(before.at, now.at, shot.between),
                   .facing = now.facing,
                   .time = shot.time + static_cast<float>(now.tag % 7),
                   .stride = motion.stride,
                   .pace = motion.pace,
                   .drift = motion.drift,
                   .crouch = motion.crouch,
                   .recoil = motion.recoil};
    if (now.swing) {
        const float progress =
            glm::mix(std::min(before.swing.value_or(0), *now.swing), *now.swing, shot.between);
        pose_swing(pose, progress, now.stretch, shot.setup.rules.melee);
    }
    Rgb tint = shot.light.tint(shot.light.at(pose.at) * 0.9F + own_light, shot.visible.centre());
    if (shot.stage.preferences.display.flashes) tint = glm::mix(tint, rgb(0xff5a5a), motion.recoil);
    pose.tint = faded(glm::mix(tint, rgb(0x6a78b8), motion.hidden),
                      entry.shown * (1 - 0.25F * motion.hidden));
    return pose;
}

// The arc before her feet shows at a glance which way she faces, and so where her back is.
void Cast::draw_ground_marks(Shot& shot) const {
    constexpr Vec2 shadow{0.62F, 0.26F};
    constexpr Vec2 arc_radii{0.78F, 0.6F};
    for (const Entry& entry : actors_) {
        const auto& known = entry.now.known;
        if (known && !known->is_alive()) continue;
        const WitchPose pose = pose_of(shot, entry);
        const bool own = known && known->seat == shot.view.self.seat;
        shot.stage.blot(pose.at, shadow, faded(ink, 0.6F * entry.shown));
        shot.stage.canvas.ring(
            {pose.at, arc_radii, 0.04F, 0.22F, pose.facing - 0.7F, pose.facing + 0.7F},
            faded(own ? rgb(0xc0d8ff) : rgb(0xffb0a0), 0.6F * entry.shown));
        if (!known || !known->cursed) continue;
        const Sprite& sigil = shot.sprite("curse/art/effects/curse_sigil");
        shot.stage.canvas.draw(sigil, {.at = pose.at,
                                       .scale = Vec2(0.42F),
                                       .angle = shot.time * 0.6F,
                                       .tint = faded(curse_colour, 0.7F),
                                       .blend = Blend::add});
    }
}

void Cast::queue(Shot& shot) const {
    for (const Entry& entry : actors_) {
        if (!shot.visible.grown(3).contains(entry.now.figure.at)) continue;
        shot.upright.add(entry.now.figure.at.y, [&shot, &entry] { draw_actor(shot, entry); });
    }
    for (const Remains& remains : remains_) {
        const float alpha =
            smooth(remains_last.count(), remains_last.count() - 2, remains.age.count());
        const Rgba tint = shot.tint(shot.light.at(remains.at), remains.at, 0) * faded(white, alpha);
        shot.stage.canvas.draw(wardrobe_for(shot, remains.look).common("remains"),
                               {.at = remains.at, .scale = Vec2(witch_size), .tint = tint});
    }
}

void Cast::draw_actor(Shot& shot, const Entry& entry) {
    const WitchPose pose = pose_of(shot, entry);
    const Wardrobe wardrobe = wardrobe_for(shot, entry.now.figure.look);
    if (entry.now.known && !entry.now.known->is_alive()) {
        const Vec2 afloat{0, -0.3F + 0.12F * std::sin(pose.time * 2.5F)};
        shot.stage.canvas.draw(wardrobe.common("ghost"),
                               {.at = pose.at + afloat,
                                .scale = Vec2(witch_size),
                                .lean = 0.15F * pose.drift,
                                .tint = faded(rgb(0xd0e8ff), 0.7F * entry.shown)});
        return;
    }
    draw_witch(shot.stage.canvas, wardrobe, pose);
    if (entry.now.figure.stunned)
        draw_stun_stars(shot, pose.at - Vec2(0, 1.85F - 0.4F * pose.crouch), entry.shown);
}

void Cast::draw_swing_trail(Shot& shot, const Entry& entry, const WitchPose& pose) {
    const Figure& figure = entry.now.figure;
    if (!figure.swing || *figure.swing <= sweep_begins) return;
    const Ring trail{.centre = pose.at - Vec2(0, chest_height),
                     .radii = Vec2(shot.setup.rules.melee.reach + figure.stretch + 0.1F),
                     .outer_fade = 0.08F,
                     .inner_fade = 1.1F,
                     .from = crystal_angle(figure.facing, 0, shot.setup.rules.melee) - 0.2F,
                     .to = *pose.crystal_angle,
                     .tapers = true};
    const float alpha = entry.shown * smooth(1, sweep_ends, *figure.swing);
    shot.stage.canvas.ring(trail, faded(crystal_colour(shot.setup, figure.look), alpha));
    shot.stage.canvas.ring(trail, faded(white, 0.7F * alpha));
}

void Cast::draw_glows(Shot& shot) const {
    for (const Entry& entry : actors_) {
        const auto& known = entry.now.known;
        if ((known && !known->is_alive()) || !shot.visible.grown(3).contains(entry.now.figure.at))
            continue;
        const WitchPose pose = pose_of(shot, entry);
        const float strength =
            entry.shown * (1 - entry.animation.hidden) * (pose.crystal_angle ? 1 : 0.7F);
        shot.stage.glow(crystal_place(pose), Vec2(pose.crystal_angle ? 0.95F : 0.6F),
                        faded(crystal_colour(shot.setup, entry.now.figure.look), strength));
        draw_swing_trail(shot, entry, pose);
        draw_guard(shot, pose, entry.animation.guard * entry.shown);
        if (!known) continue;
        if (known->cursed) shot.particles.stream("curse_wisp", 9, shot.elapsed, {pose.at});
        if (known->bleeding > no_ticks)
            shot.particles.stream("bleeding", 12, shot.elapsed, {pose.at});
    }
}

} // namespace gloam::curse
