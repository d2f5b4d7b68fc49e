#include "games/campus/screen/figures/heroine.hpp"

#include "stage/camera.hpp"
#include "ui/theme.hpp"

#include <fmt/format.h>

namespace gloam::campus {
namespace {

constexpr float over_everything = 1e6F; // a depth
constexpr Rgb her_least_light{0.8F, 0.8F, 0.9F};

// How far up the screen a prop reaches from the back of its foot, in tiles.
float rise_of(Height height) {
    if (height == Height::tall) return 1.5F;
    return height == Height::low ? 0.55F : 0;
}

bool is_behind_something(const Floor& floor, Vec2 feet) {
    const Cell ahead = cell_of(feet + Vec2(0, 0.9F));
    if (floor.walls.nearest(ahead) != 0) return true;
    return std::ranges::any_of(floor.props, [&](const Prop& prop) {
        if (feet.x < prop.foot.min.x || feet.x > prop.foot.max.x) return false;
        const float rise = rise_of(furnishings().props[prop.kind].height);
        return rise > 0 && feet.y < prop.foot.min.y && feet.y > prop.foot.min.y - rise;
    });
}

std::string item_in_hand(const Bag& bag) {
    if (!bag.equipped) return {};
    if (*bag.equipped != Item::key) return std::string(name_of(*bag.equipped));
    for (const KeyShape shape : every<KeyShape>()) {
        if (bag.has(shape)) return fmt::format("key_{}", name_of(shape));
    }
    return {};
}

Act act_on_foot(const Walker& her, bool moves, bool hurries) {
    if (her.is_crouched) return moves ? Act::tiptoe : Act::crouch;
    if (!moves) return Act::idle;
    return hurries ? Act::sprint : Act::walk;
}

} // namespace

Heroine::Heroine(Student student, const Walker& her)
    : mover_(speaker_of(student), her.at, her.facing), is_hidden_(her.hidden_in.has_value()),
      hidden_(is_hidden_ ? 1 : 0) {}

void Heroine::take(const Rules& rules, const Floor& floor, const View& view) {
    constexpr float creeping = 0.2F; // tiles a second
    const Walker& her = view.visit.her;
    mover_.step_to(her.at, her.facing);
    const bool moves = mover_.speed() > creeping;
    is_chased_ = is_chased(view.visit);
    is_bursting_ = her.burst > no_ticks && moves;
    mover_.performer.perform(act_on_foot(her, moves, is_chased_ || is_bursting_), mover_.speed());
    if (is_hidden_ != her.hidden_in.has_value()) since_pop_ = 0;
    is_hidden_ = her.hidden_in.has_value();
    if (her.hidden_in) {
        const Prop& prop = floor.props[*her.hidden_in];
        hiding_place_ = {prop.foot.centre().x, prop.foot.max.y};
        hiding_height_ = prop.foot.size().y + 0.6F * rise_of(furnishings().props[prop.kind].height);
    }
    is_covered_ = is_behind_something(floor, her.at);
    grace_ = saturate(her.grace / rules.sneaking.grace);
    item_ = item_in_hand(view.progress.bag);
}

void Heroine::pass_time(Seconds elapsed) {
    constexpr Seconds popping{0.16F};
    time_ += elapsed.count();
    since_pop_ += elapsed.count();
    mover_.performer.pass_time(elapsed);
    hidden_ = approach(hidden_, is_hidden_ ? 1 : 0, elapsed / popping);
    covered_ = approach(covered_, is_covered_ ? 1 : 0, elapsed / popping);
}

void Heroine::add_figure(const Limelight& lime, DepthQueue& upright) const {
    upright.add(over_everything, [this, lime] { draw_pop(lime); });
    if (hidden_ == 1) return;
    const Troupe& troupe = Troupe::shipped();
    const Vec2 feet = glm::mix(place(lime.between), hiding_place_ - Vec2(0, 0.3F), hidden_);
    Pose pose = mover_.performer.pose(is_chased_ ? Look::alarmed : Look::calm);
    if (!item_.empty()) troupe.carry(pose);
    pose[whole_figure].squash -= 0.5F * std::sin(hidden_ * pi);
    const Posed posed = troupe.posed(who(), pose, {feet, mover_.facing(), 1 - squared(hidden_)});

    if (!is_hidden_) draw_underfoot(lime, feet);
    upright.add(hidden_ > 0 ? std::max(feet.y, hiding_place_.y + 0.01F) : feet.y, [this, lime,
                                                                                   posed, feet] {
        const float shimmer =
            lime.stage->preferences.display.flashes ? 0.5F + 0.5F * std::sin(time_ * 9) : 0.6F;
        const Rgba rim =
            grace_ > 0 ? faded(theme::ghostly, 0.3F + 0.7F * shimmer) : faded(theme::bright, 0.4F);
        if (is_bursting_) draw_speed_lines(*lime.stage, feet);
        Troupe::shipped().puppet(who()).draw_silhouette(*lime.stage, posed, lime.costume(), rim);
        draw_body(lime, posed, grace_ > 0 ? 1 - 0.3F * shimmer : 1);
    });
    if (covered_ > 0) {
        upright.add(over_everything,
                    [this, lime, posed] { draw_body(lime, posed, 0.4F * covered_); });
    }
}

void Heroine::draw_body(const Limelight& lime, const Posed& posed, float alpha) const {
    const Puppet& puppet = Troupe::shipped().puppet(who());
    const Rgba tint = faded(lime.tint_at(place(lime.between), her_least_light), alpha);
    puppet.draw(*lime.stage, posed, lime.costume(), tint);
    if (!item_.empty()) lime.draw_held(puppet, posed, item_, 1 - hidden_, tint);
}

void Heroine::draw_underfoot(const Limelight& lime, Vec2 feet) const {
    constexpr Vec2 radii{0.5F, 0.27F};
    Canvas& canvas = lime.stage->canvas;
    lime.draw_shadow(feet, 1);
    canvas.ring({feet, radii, 0.03F, 0.12F}, faded(theme::gold, 0.4F));
    if (grace_ == 0) return;
    const Ring dial{feet, radii * 1.45F, 0.05F, 0.14F, pi / 2, pi / 2 + full_turn * grace_};
    canvas.ring({feet, dial.radii, 0.07F, 0.16F}, faded(ink, 0.5F), Blend::normal);
    canvas.ring(dial, opaque(theme::ghostly));
    lime.stage->glow(feet + heading(dial.to) * dial.radii, Vec2(0.22F), opaque(white));
}

void Heroine::draw_speed_lines(Stage& stage, Vec2 feet) const {
    constexpr int lines = 5;
    constexpr Rgb fizz = rgb(0xc8ff7a);
    const Vec2 back = -unit_or(mover_.velocity(), {1, 0});
    for (int i = 0; i < lines; ++i) {
        const float part = static_cast<float>(i) / (lines - 1);
        const float age = std::fmod(time_ * 4 + speckle({i, 3}), 1.0F);
        const Vec2 from = feet + Vec2((speckle({i, 5}) - 0.5F) * 0.7F, -0.15F - 1.05F * part) +
                          back * (0.15F + 0.6F * age);
        stage.canvas.ribbon(std::array{Knot{from, 0.07F, faded(fizz, 0.9F * (1 - age))},
                                       Knot{from + back * 1.2F, 0.02F, faded(fizz, 0)}});
    }
}

void Heroine::draw_pop(const Limelight& lime) const {
    constexpr float lasts = 0.4F;
    constexpr int puffs = 6;
    const float age = since_pop_ / lasts;
    if (age >= 1) return;
    const Sprite& puff = lime.stage->art.sprite("campus/art/marks/puff", {.scale = lime.art_scale});
    for (int i = 0; i < puffs; ++i) {
        const Vec2 way = heading(full_turn * static_cast<float>(i) / puffs);
        lime.stage->canvas.draw(
            puff, {.at = hiding_place_ - Vec2(0, 0.5F) + way * (0.2F + 0.5F * std::sqrt(age)),
                   .scale = Vec2(0.7F - 0.4F * age),
                   .tint = faded(theme::bright, 0.85F * (1 - age))});
    }
}

void Heroine::draw_mark(Stage& stage, const Projection& world) const {
    constexpr float glance = 2.2F; // seconds, from side to side and back
    if (hidden_ == 0) return;
    const Vec2 above = hiding_place_ - Vec2(0, hiding_height_ + 0.04F * std::sin(time_ * 3));
    const float side = std::fmod(time_, glance) < glance / 2 ? 1 : -1;
    stage.canvas.draw(stage.art.sprite("campus/art/marks/peep"),
                      {.at = world.to_screen(above), .scale = Vec2(side, 1) * hidden_});
}

} // namespace gloam::campus
