#include "games/hover/screen/craft_painter.hpp"

#include "games/hover/screen/arena_light.hpp"

namespace gloam::hover {
namespace {

constexpr Rgb boost_gold = rgb(0xffd45c);

// The art is a little larger than a craft of this radius, so that what touches it plainly does.
constexpr float art_radius = 0.52F;

} // namespace

float drawn_size(const CraftRules& rules) { return rules.radius / art_radius; }

CraftPainter::CraftPainter(Shot& shot, const Fleet& fleet, const Craft& craft, Rgb lamplight)
    : shot_(&shot), craft_(&craft), wake_(&fleet.wake_of(craft.seat)),
      motion_(fleet.motion_of(craft.seat, shot.now)), colour_(colour_of(shot.setup, craft.seat)),
      art_(shot.stage.art, shot.setup.liveries, shot.setup.seats.at(craft.seat).livery,
           shot.art_scale * drawn_size(shot.setup.rules.craft)) {
    constexpr float flip_height = 0.9F;
    const Rules& rules = shot.setup.rules;
    const float time = shot.time + static_cast<float>(static_cast<std::size_t>(craft.seat));
    const float jump = is_on(craft.flip) ? std::sin(pi * craft.flip.part_gone(shot.now)) : 0;
    // A small lean is exaggerated, to show from above; a half or a whole roll is still that.
    pose_ = {.at =
                 motion_.at + hover_lift - Vec2(0, 0.03F * std::sin(time * 4) + flip_height * jump),
             .facing = motion_.facing,
             .lean = motion_.lean + 0.3F * std::sin(2 * motion_.lean),
             .spikes = craft.spikes_out(shot.now, rules.spikes),
             .spike_reach = art_radius * art_pixels_a_tile *
                            (1.15F + rules.spikes.length / rules.craft.radius),
             .size = drawn_size(rules.craft) * (1 + 0.15F * jump),
             .unit = art_pixels_a_tile,
             .time = time,
             .tint = opaque(glm::min(Rgb(0.95F, 0.95F, 1) + 0.3F * lamplight, 1.0F))};
}

void CraftPainter::draw_shadow() const {
    shot_->stage.blot(motion_.at + Vec2(0.05F, 0.22F), Vec2(1.25F, 1.1F) * pose_.size,
                      faded(ink, 0.7F));
}

// A ribbon of light from each fan, and in a boost a wide golden one between them.
void CraftPainter::draw_trails() const {
    const auto trail = [&](float aside, float half_width, Rgb colour, float strength) {
        std::vector<Knot> knots;
        knots.reserve(wake_->size() + 1);
        const auto tie = [&](const Motion& motion, float age) {
            const float left = saturate(1 - age / (Fleet::trail_ticks - 1));
            const float pace = smooth(2, 9, glm::length(motion.velocity));
            knots.push_back(
                {motion.at + hover_lift + rotated({-0.5F, aside}, heading(motion.facing)),
                 half_width * (0.4F + 0.6F * left), faded(colour, strength * left * pace)});
        };
        tie(motion_, 0);
        for (const Footprint& print : *wake_) {
            if (print.tick < shot_->now) tie(print.motion, shot_->now - print.tick);
        }
        shot_->stage.canvas.ribbon(knots);
    };
    const bool boosted = is_on(craft_->boost);
    trail(0, 0.7F, boosted ? boost_gold : colour_, boosted ? 0.6F : 0.2F);
    for (const float aside : {-0.32F, 0.32F})
        trail(aside, 0.1F, glm::mix(colour_, white, 0.2F), 0.95F);
}

void CraftPainter::draw_light_on_floor() const {
    constexpr float after_image_ticks = 18;
    Stage& stage = shot_->stage;
    const Vec2 nose = heading(motion_.facing);
    stage.glow(motion_.at, Vec2(1.75F, 1.6F) * pose_.size, opaque(colour_));
    // The wet floor draws the underglow out toward the eye.
    stage.glow(motion_.at + Vec2(0, 0.9F), {1.3F, 1.7F}, faded(colour_, 0.35F));
    stage.canvas.draw(shot_->effect("headlight"),
                      {.at = motion_.at + nose * 0.5F,
                       .angle = motion_.facing,
                       .tint = faded(glm::mix(colour_, white, 0.65F), 0.3F),
                       .blend = Blend::add});
    for (const Footprint& print : *wake_) {
        const float age = shot_->now - print.tick;
        if (!print.dashing || age <= 0 || std::lround(print.tick) % 3 != 0) continue;
        art_.draw_ghost(stage.canvas,
                        {.at = print.motion.at + hover_lift,
                         .facing = print.motion.facing,
                         .size = pose_.size,
                         .tint = faded(white, 0.8F * saturate(1 - age / after_image_ticks))});
    }
    if (shot_->pane.viewer == craft_->seat) draw_own_marker();
}

// A ring, with a chevron that shows where a rocket would go.
void CraftPainter::draw_own_marker() const {
    Canvas& canvas = shot_->stage.canvas;
    const Vec2 middle = motion_.at + hover_lift;
    for (const auto& [ahead, strength] : {std::pair{1.55F, 0.95F}, std::pair{2.3F, 0.35F}}) {
        canvas.draw(shot_->effect("chevron"), {.at = middle + heading(motion_.facing) * ahead,
                                               .angle = motion_.facing,
                                               .tint = faded(white, strength),
                                               .blend = Blend::add});
    }
    canvas.draw(
        shot_->effect("own_ring"),
        {.at = middle, .angle = motion_.facing, .tint = faded(white, 0.6F), .blend = Blend::add});
}

// `nozzle` and `turn` are as the craft faces.
void CraftPainter::draw_jet(Vec2 nozzle, float turn, float length, Rgb colour) const {
    if (length < 0.05F) return;
    const float unsteady = 1 + 0.2F * shot_->stage.flicker(shot_->time * 4, nozzle.y * 9);
    Placement jet{.at = pose_.at - Vec2(0, 0.1F) +
                        rotated(nozzle, heading(pose_.facing)) * pose_.size,
                  .scale = {length * unsteady, 0.6F + 0.4F * length},
                  .angle = pose_.facing + turn,
                  .tint = opaque(colour),
                  .blend = Blend::add};
    shot_->stage.canvas.draw(shot_->effect("jet"), jet);
    jet.scale *= 0.62F;
    jet.tint = opaque(white);
    shot_->stage.canvas.draw(shot_->effect("jet"), jet);
}

void CraftPainter::draw_jets() const {
    const Vec2 push = craft_->push;
    const bool boosted = is_on(craft_->boost);
    const Rgb colour = boosted ? boost_gold : colour_;
    for (const float side : {-1.0F, 1.0F}) {
        draw_jet({-0.6F, 0.29F * side}, pi, push.x * (boosted ? 1.6F : 1), colour);
        draw_jet({0.42F, 0.36F * side}, 0.3F * side, -0.65F * push.x, colour);
        draw_jet({0, 0.55F * side}, side * pi / 2, -0.75F * side * push.y, colour);
    }
}

void CraftPainter::draw_body() const { art_.draw(shot_->stage.canvas, pose_); }

// What a wall in front of it hides shows faintly, so that its driver can still see its nose.
void CraftPainter::draw_through_wall() const {
    const Vec2 in_front = pose_.at + Vec2(0, wall_face_height + 0.6F * pose_.size);
    if (wall_on(shot_->setup.arena, cell_of(in_front)) == 0) return;
    CraftPose faint = pose_;
    faint.tint.a = 0.45F;
    art_.draw(shot_->stage.canvas, faint);
}

void CraftPainter::draw_auras() const {
    if (is_on(craft_->boost)) {
        // Bolts circle it, so that a boost shows even at rest.
        for (const float start : {0.0F, full_turn / 3, -full_turn / 3}) {
            const Vec2 place = pose_.at + heading(start + shot_->time * 3) * Vec2(1.1F, 0.95F);
            shot_->stage.glow(place, Vec2(0.55F), faded(boost_gold, 0.6F));
            shot_->stage.canvas.draw(shot_->effect("bolt"), {.at = place, .blend = Blend::add});
        }
    }
    if (is_on(craft_->immunity)) draw_shield();
}

// It is steady. An arc round it runs down with the time that is left.
void CraftPainter::draw_shield() const {
    constexpr Rgb glass = rgb(0x88d0f0);
    const float left = 1 - craft_->immunity.part_gone(shot_->now);
    const Vec2 middle = pose_.at - Vec2(0, 0.1F);
    Canvas& canvas = shot_->stage.canvas;
    canvas.draw(
        shot_->effect("shield"),
        {.at = middle, .scale = Vec2(pose_.size), .tint = opaque(glass), .blend = Blend::add});
    canvas.ring(
        {middle, Vec2(1.17F * pose_.size), 0.03F, 0.07F, -pi / 2, full_turn * left - pi / 2},
        opaque(glass));
}

} // namespace gloam::hover
