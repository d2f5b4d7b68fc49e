#include "games/campus/screen/place/place_painter.hpp"

#include "core/overloaded.hpp"
#include "games/campus/screen/place/fields.hpp"
#include "games/campus/screen/place/things.hpp"
#include "games/campus/screen/place/walls.hpp"
#include "stage/scenery.hpp"

namespace gloam::campus {
namespace {

constexpr float ripple_life = 0.45F; // seconds

} // namespace

PlacePainter::Stop::Stop(const Floor& floor, const Visit& visit)
    : ground(ground_of(floor), std::bind_front(paint_walls, std::cref(floor))), lamps(floor),
      furniture(floor, visit) {}

PlacePainter::PlacePainter(const Setup& setup, const View& first) : setup_(&setup), crowd_(setup) {
    take(first);
}

void PlacePainter::take(const View& view) {
    const auto is_arrival = [](const Event& event) {
        return std::holds_alternative<Arrived>(event);
    };
    const bool is_elsewhere = !stop_ || view.visit.floor != view_.visit.floor;
    const bool has_arrived = is_elsewhere || std::ranges::any_of(view.events, is_arrival);
    if (is_elsewhere) stop_ = std::make_unique<Stop>(setup_->floors[view.visit.floor], view.visit);
    before_ = has_arrived ? view.visit.officers : view_.visit.officers;
    view_ = view;
    crowd_.take(view);
    if (has_arrived) {
        ripples_.clear();
        look_at(view.visit.her.at);
    }
    for (const Event& event : view.events) follow(event);
}

void PlacePainter::follow(const Event& event) {
    const Floor& floor = setup_->floors[view_.visit.floor];
    on(
        event,
        [&](const Footstep& step) {
            if (floor.patrols.empty()) return;
            ripples_.push_back({step.at, setup_->rules.officers.hearing, Rgb(0.3F)});
        },
        [&](const Took& took) {
            if (took.pickup >= floor.pickups.size()) return;
            ripples_.push_back({floor.pickups[took.pickup].at, 1.3F, rgb(0xffd060)});
        },
        [&](const Sign& sign) {
            using enum Sign::What;
            if (sign.what == unlocked || sign.what == picked_lock || sign.what == typed_code) {
                ripples_.push_back({sign.at, 1.3F, rgb(0x90ffb0)});
            }
        },
        [&](const Reacted& reacted) {
            if (reacted.duty == Duty::startled) camera_.shake(0.12F);
        },
        [](const auto&) {});
}

// It may look past a map that ends in walls, so that nothing need lie under the HUD.
void PlacePainter::look_at(Vec2 place) {
    const Floor& floor = setup_->floors[view_.visit.floor];
    const Vec2 margin = is_masonry(floor, {}) ? Vec2(2, 3) : Vec2();
    camera_.centre = place;
    camera_.keep_within({-margin, Vec2(floor.size) + margin});
}

void PlacePainter::pass_time(Seconds elapsed, float between, Vec2 aside) {
    constexpr Seconds catching_up{0.45F};
    const bool is_outside = setup_->floors[view_.visit.floor].is_overworld();
    const Vec2 goal = her_place(between) + aside - Vec2(0, is_outside ? 1.8F : 0.3F);
    time_ += elapsed.count();
    look_at(eased(camera_.centre, goal, elapsed, catching_up));
    camera_.advance(elapsed);
    crowd_.pass_time(elapsed);
    stop_->furniture.pass_time(elapsed, view_.visit);
    for (Ripple& ripple : ripples_) ripple.age += elapsed.count();
    std::erase_if(ripples_, [](const Ripple& ripple) { return ripple.age >= ripple_life; });
}

// Light is multiplied onto the ground only. Fields come after it, so that none is ever dim.
void PlacePainter::draw(Stage& stage, float between) {
    Scenery scenery(stage);
    scenery.look_through(camera_);
    const Shot shot{stage, *setup_, view_, light_, camera_.visible(), camera_.art_scale(), time_};

    stop_->ground.draw(stage, camera_);
    stop_->lamps.shine(light_, shot.visit, shot.visible, stage.preferences.display.brightness);
    light_.draw(stage);
    stop_->furniture.draw_fittings(shot, stop_->lamps);

    draw_patrol_paths(shot);
    for (std::size_t i = 0; i < before_.size(); ++i) {
        Officer officer = shot.visit.officers[i];
        officer.at = glm::mix(before_[i].at, officer.at, between);
        officer.facing -= turn_between(before_[i].facing, officer.facing) * (1 - between);
        draw_field(shot, shot.floor.patrols[i], officer);
    }
    draw_fixtures(shot);
    for (const Ripple& ripple : ripples_) {
        const float part = ripple.age / ripple_life;
        stage.canvas.ring({ripple.at, Vec2(ripple.reach * std::sqrt(part)), 0.04F, 0.14F},
                          faded(ripple.colour, 1 - squared(part)));
    }

    DepthQueue upright;
    stop_->furniture.add_upright(shot, upright);
    add_pickups(shot, upright);
    crowd_.add_figures(stage, upright, light_, shot.art_scale, between);
    upright.draw_all();
    stop_->furniture.draw_halos(shot, stop_->lamps);
    draw_signs(shot);
    scenery.show();
}

void PlacePainter::draw_marks(Stage& stage, float between) const {
    crowd_.draw_marks(stage, projection(), between);
}

} // namespace gloam::campus
