#include "games/campus/screen/figures/watchman.hpp"

namespace gloam::campus {
namespace {

constexpr Rgb torchlight = rgb(0xfff0b0);
constexpr Rgb his_least_light{0.56F, 0.6F, 0.78F};
constexpr float winded = 0.7F;

Act act_on_duty(Duty duty, bool moves, float tiredness) {
    switch (duty) {
    case Duty::listening: return Act::listen;
    case Duty::startled: return Act::startle;
    case Duty::chasing:
        if (!moves) return Act::idle;
        return tiredness > winded ? Act::puff : Act::chase;
    case Duty::looking: return moves ? Act::walk : Act::look_about;
    case Duty::tempted: return Act::drift;
    case Duty::eating: return Act::eat;
    case Duty::at_ease: return moves ? Act::walk : Act::at_ease;
    default: return moves ? Act::walk : Act::idle;
    }
}

std::string_view mark_on_duty(Duty duty) {
    switch (duty) {
    case Duty::startled:
    case Duty::chasing: return "campus/art/marks/alarm";
    case Duty::listening:
    case Duty::looking: return "campus/art/marks/doubt";
    case Duty::tempted: return "campus/art/marks/craving";
    default: return {};
    }
}

} // namespace

Watchman::Watchman(Persona persona, const Officer& officer)
    : mover_(speaker_of(persona), officer.at, officer.facing), duty_(officer.duty) {}

void Watchman::take(const OfficerRules& rules, const Officer& officer) {
    constexpr float shuffling = 0.2F; // tiles a second
    mover_.step_to(officer.at, officer.facing);
    duty_ = officer.duty;
    tiredness_ = duty_ == Duty::chasing ? saturate(officer.on_duty / rules.tiring) : 0;
    donut_left_ = duty_ == Duty::eating ? saturate(1 - officer.on_duty / rules.eating) : 0;
    mover_.performer.perform(act_on_duty(duty_, mover_.speed() > shuffling, tiredness_),
                             mover_.speed());
    if (std::exchange(mark_, mark_on_duty(duty_)) != mark_on_duty(duty_)) mark_age_ = 0;
}

void Watchman::pass_time(Seconds elapsed) {
    time_ += elapsed.count();
    mark_age_ += elapsed.count();
    mover_.performer.pass_time(elapsed);
}

void Watchman::add_figure(const Limelight& lime, DepthQueue& upright) const {
    const Vec2 feet = mover_.place(lime.between);
    lime.draw_shadow(feet, 1.15F);
    upright.add(feet.y, [this, lime, feet] {
        const Troupe& troupe = Troupe::shipped();
        const Speaker who = mover_.performer.who();
        const Puppet& puppet = troupe.puppet(who);
        // He turns to the player to enjoy it.
        const float facing = donut_left_ > 0 ? pi / 2 : mover_.facing();
        const Posed posed = troupe.posed(who, mover_.performer.pose(), {feet, facing});
        const Rgba tint = opaque(lime.tint_at(feet, his_least_light));
        puppet.draw(*lime.stage, posed, lime.costume(), tint);
        if (donut_left_ > 0)
            lime.draw_held(puppet, posed, "donut", 0.4F + 0.7F * donut_left_, tint);
        const auto lens = puppet.peg(posed, "lens");
        if (lens && duty_ != Duty::at_ease)
            lime.stage->glow(lens->at, Vec2(0.3F), faded(torchlight, 0.7F));
        const Vec2 brow = puppet.peg(posed, "hat").value_or(Placement{.at = feet}).at;
        draw_sweat(*lime.stage, {brow, tiredness_, time_, lime.art_scale});
    });
}

Vec2 Watchman::draw_mark(Stage& stage, const Projection& world, float between) const {
    constexpr float mark_height = 42;
    constexpr float springing = 0.28F;
    const float height = height_of(mover_.performer.who()) / art_pixels_a_tile;
    const Vec2 cap = world.to_screen(mover_.place(between) - Vec2(0, height));
    if (mark_.empty()) return cap;
    const float sprung = saturate(mark_age_ / springing);
    const float size = smooth(0, 0.4F, sprung) * (0.85F + 0.4F * std::sin(sprung * pi));
    stage.canvas.draw(stage.art.sprite(mark_),
                      {.at = cap, .scale = Vec2(size), .angle = 0.1F * std::sin(time_ * 6)});
    return cap - Vec2(0, mark_height);
}

void draw_sweat(Stage& stage, const Brow& brow) {
    constexpr float most_drops = 4;
    constexpr float drops_a_second = 1.8F;
    const int drops = static_cast<int>(most_drops * brow.tiredness);
    for (int i = 0; i < drops; ++i) {
        const float age =
            std::fmod(brow.time * drops_a_second + static_cast<float>(i) * 0.37F, 1.0F);
        const float side = i % 2 == 0 ? -1 : 1;
        const Vec2 flight{side * (0.3F + 0.45F * age), age * (1.3F * age - 0.9F)};
        stage.canvas.draw(stage.art.sprite("campus/art/marks/sweat", {.scale = brow.art_scale}),
                          {.at = brow.at + flight,
                           .angle = side * (1.8F * age - 2),
                           .tint = faded(white, smooth(1, 0.6F, age))});
    }
}

} // namespace gloam::campus
