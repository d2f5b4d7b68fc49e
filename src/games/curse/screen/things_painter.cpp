#include "games/curse/screen/things_painter.hpp"

#include "games/curse/screen/witch_art.hpp"
#include "games/curse/view/reach.hpp"
#include "games/curse/view/sight.hpp"

namespace gloam::curse {
namespace {

constexpr float loose_item_size = 0.72F;
constexpr Rgb blaze_colour{1.6F, 0.6F, 0.05F};

bool in_same_place(const auto& a, const auto& b) { return a.at == b.at; }

const Sprite& loose_sprite(const Shot& shot, ItemKind kind) {
    return shot.stage.art.sprite(item_art(shot.setup.rules, kind),
                                 {.scale = shot.art_scale * loose_item_size, .variant = "loose"});
}

Vec2 hovering(const Shot& shot, const Item& item) {
    return item.at - Vec2(0, 0.36F + 0.06F * std::sin(shot.time * 3 + item.at.x));
}

Vec2 in_flight(const Shot& shot, const Appearances<Missile>::Entry& missile) {
    const float height = glm::mix(missile.before.height, missile.now.height, shot.between);
    return glm::mix(missile.before.at, missile.now.at, shot.between) - Vec2(0, height);
}

// It swells past its size and settles, as it first appears.
float springing(Seconds age) {
    const float part = saturate(age.count() / 0.3F);
    return smooth(0, 0.6F, part) * (1 + 0.18F * std::sin(pi * part));
}

float area_of_effect(const ItemRules& item) {
    if (const auto* area = item.effect<AreaDamage>()) return area->radius;
    if (const auto* change = item.effect<ChangeSurface>()) return change->radius;
    if (const auto* cage = item.effect<RaiseCage>()) return cage->width / 2;
    return 0;
}

} // namespace

std::string item_art(const Rules& rules, ItemKind kind) {
    return "curse/art/items/" + lower_case(trimmed(rules.items[kind].icon));
}

ThingsPainter::ThingsPainter(const Setup& setup) : setup_(&setup) {
    for (const ClassId id : setup.classes.ids()) {
        motes_.push_back(class_art(setup.classes, id, "mote"));
        prints_.push_back(class_art(setup.classes, id, "print"));
        bars_.push_back(class_art(setup.classes, id, "cage_bar"));
    }
}

void ThingsPainter::take(const View& view) {
    items_.follow(view.items, std::equal_to());
    patches_.follow(view.terrain.patches, std::equal_to());
    blazes_.follow(view.blazes, std::equal_to());
    cages_.follow(view.terrain.cages, in_same_place<Cage, Cage>);
    missiles_.follow(view.missiles,
                     [](const Missile& a, const Missile& b) { return a.velocity == b.velocity; });
}

void ThingsPainter::advance(Seconds elapsed) {
    constexpr Seconds quickly{0.12F};
    constexpr Seconds slowly{0.4F};
    items_.advance(elapsed, quickly);
    missiles_.advance(elapsed, quickly / 3);
    cages_.advance(elapsed, quickly);
    patches_.advance(elapsed, slowly);
    blazes_.advance(elapsed, slowly);
}

void ThingsPainter::draw_on_ground(Shot& shot) const {
    for (const auto& patch : patches_) {
        const Sprite& splat = shot.sprite("curse/art/effects/splat");
        const Vec2 radii(patch.now.radius * 1.04F * smooth(-0.1F, 0.25F, patch.age.count()));
        shot.stage.canvas.stretch(splat, {patch.now.at - radii, patch.now.at + radii},
                                  faded(white, 0.92F * patch.shown));
    }
    for (const auto& blaze : blazes_) {
        const Rect area = Rect::around(blaze.now.at, Vec2(2.2F * blaze.now.radius));
        shot.stage.canvas.stretch(shot.sprite("curse/art/effects/scorch"), area,
                                  faded(white, blaze.shown));
    }
}

void ThingsPainter::add_light(Shot& shot) const {
    const auto shine = [&](Vec2 at, float radius, Rgb colour) {
        if (!shot.visible.grown(radius).contains(at)) return;
        shot.light.add(pool_of_light(setup_->land.obstacles, shot.view.terrain.open, at, radius),
                       colour);
    };
    for (const auto& blaze : blazes_) {
        shine(blaze.now.at, blaze.now.radius * 1.7F,
              blaze_colour * blaze.shown * (1 + 0.2F * shot.stage.flicker(shot.time * 2, 0)));
    }
    for (const auto& patch : patches_)
        shine(patch.now.at, patch.now.radius * 1.3F, Rgb(0.15F, 0.3F, 0.02F) * patch.shown);
}

// She remembers every print that she has found, but is shown only those that she now sees.
void ThingsPainter::draw_footprints(Shot& shot) const {
    constexpr Vec2 relief{0.025F, 0.05F};
    constexpr float size = 1.15F;
    const View& view = shot.view;
    const Eye eye(*setup_, view.terrain.open, view.self);
    for (const Footprint& print : *view.footprints) {
        if (!shot.visible.contains(print.at) || (view.self.is_alive() && !eye.sees(print.at)))
            continue;
        const Sprite& sprite = shot.sprite(prints_[print.witch_class], size);
        const float light = shot.light.at(print.at).r;
        const Rgb colour = setup_->classes[print.witch_class].colour;
        const float alpha = view.self.is_alive() ? 0.3F + 0.6F * smooth(0.3F, 0.6F, light) : 0.6F;
        Placement placement{print.at + relief, Vec2(size), print.direction, 0, faded(ink, alpha)};
        shot.stage.canvas.draw(sprite, placement);
        placement.at = print.at;
        placement.tint = faded(glm::mix(colour, white, 0.2F), alpha);
        shot.stage.canvas.draw(sprite, placement);
    }
}

void ThingsPainter::queue(Shot& shot) const {
    constexpr float bars_a_tile = 1.6F;
    for (const auto& item : items_) {
        if (!shot.visible.grown(1).contains(item.now.at)) continue;
        shot.stage.blot(item.now.at, {0.36F, 0.16F}, faded(ink, 0.6F * item.shown));
        shot.upright.add(item.now.at.y, [&shot, &item] {
            shot.stage.canvas.draw(loose_sprite(shot, item.now.kind),
                                   {.at = hovering(shot, item.now),
                                    .scale = Vec2(loose_item_size),
                                    .tint = faded(white, item.shown)});
        });
    }
    for (const auto& missile : missiles_) {
        if (missile.now.carrying) continue;
        shot.stage.blot(missile.now.at, {0.3F, 0.14F}, faded(ink, 0.6F * missile.shown));
        shot.upright.add(missile.now.at.y + 1, [&shot, &missile] {
            shot.stage.canvas.draw(loose_sprite(shot, missile.now.kind),
                                   {.at = in_flight(shot, missile),
                                    .scale = Vec2(loose_item_size),
                                    .angle = missile.age.count() * 12,
                                    .tint = faded(white, missile.shown)});
        });
    }
    for (const auto& cage : cages_) {
        const int count = static_cast<int>(full_turn * cage.now.bars_radius() * bars_a_tile);
        for (int i = 0; i < count; ++i) {
            const float part = static_cast<float>(i) / static_cast<float>(count);
            const Vec2 foot = cage.now.at + heading(part * full_turn) * cage.now.bars_radius();
            shot.upright.add(foot.y, [this, &shot, &cage, foot, part] {
                draw_cage_bar(shot, cage, foot, part);
            });
        }
    }
}

// The more that it has been struck, the shorter and more crooked its bars.
void ThingsPainter::draw_cage_bar(Shot& shot, const Appearances<Cage>::Entry& cage, Vec2 foot,
                                  float part) const {
    const float wear = 1 - cage.now.soundness;
    const float quirk = 2 * speckle(cell_of(foot * 8.0F)) - 1;
    const float height =
        springing(cage.age - Seconds{0.12F * part}) * (0.85F - 0.3F * wear * std::abs(quirk));
    const float opacity =
        shot.is_in_the_way(Rect::around(foot - Vec2(0, 1), {1, 2}), foot.y) ? 0.55F : 1;
    const Rgb light = shot.light.tint(shot.light.at(foot) + 0.45F, foot);
    shot.stage.canvas.draw(shot.sprite(bars_[cage.now.witch_class]),
                           {.at = foot,
                            .scale = {0.85F, height},
                            .lean = 0.4F * wear * quirk,
                            .tint = faded(light, cage.shown * opacity)});
}

void ThingsPainter::draw_glows(Shot& shot) const {
    Stage& stage = shot.stage;
    for (const auto& item : items_) {
        if (!shot.visible.contains(item.now.at)) continue;
        stage.glow(hovering(shot, item.now), Vec2(0.7F), faded(rgb(0xffe0a0), 0.3F * item.shown));
        shot.particles.stream("glint", item.shown, shot.elapsed, {item.now.at});
    }
    for (const auto& missile : missiles_) {
        if (!missile.now.carrying || !missile.present) continue;
        const Rgb colour = setup_->classes[*missile.now.carrying].colour;
        stage.glow(in_flight(shot, missile), Vec2(1.2F), opaque(colour));
        shot.particles.stream(
            "teleport_trail", 110, shot.elapsed,
            {in_flight(shot, missile), 0, colour, mote_of(*missile.now.carrying)});
    }
    for (const auto& blaze : blazes_) {
        const float radius = blaze.now.radius;
        stage.canvas.ring({blaze.now.at, Vec2(radius), 0.06F, 0.9F},
                          faded(rgb(0xff7020), 0.8F * blaze.shown));
        if (!blaze.present) continue;
        const Vec2 place = blaze.now.at + shot.particles.random().in_disc(radius * 0.92F);
        shot.particles.stream("blaze", 9 * squared(radius), shot.elapsed, {place});
    }
    for (const auto& cage : cages_) {
        const Rgb colour = setup_->classes[cage.now.witch_class].colour;
        stage.canvas.ring({cage.now.at, Vec2(cage.now.bars_radius()), 0.2F, 0.7F},
                          faded(colour, 0.4F * cage.shown));
    }
}

void draw_aim(Shot& shot, Vec2 feet) {
    constexpr Rgb colour = rgb(0xffe8b0);
    constexpr float dots_a_tile = 2.4F;
    const Self& self = shot.view.self;
    if (!self.aiming || !self.held()) return;
    const ItemRules& item = shot.setup.rules.items[*self.held()];
    const Vec2 landing =
        landing_place({shot.setup, shot.view.terrain}, self.body, item) + feet - self.body.at;
    Canvas& canvas = shot.stage.canvas;
    canvas.ring({feet, Vec2(shot.setup.rules.hands.throw_range), 0.03F, 0.06F},
                faded(colour, 0.14F));
    if (const float radius = area_of_effect(item); radius > 0) {
        canvas.ring({landing, Vec2(radius), 0.04F, 0.8F}, faded(colour, 0.5F));
    }
    const float length = glm::distance(feet, landing);
    const int dots = 2 + static_cast<int>(length * dots_a_tile);
    for (int i = 0; i < dots; ++i) {
        const float part =
            (static_cast<float>(i) + std::fmod(shot.time * 3, 1.0F)) / static_cast<float>(dots);
        const Vec2 place = glm::mix(feet, landing, part) - Vec2(0, missile_height(part, length));
        shot.stage.blot(place, Vec2(0.15F), faded(ink, 0.6F));
        shot.stage.blot(place, Vec2(0.11F), opaque(white));
    }
    canvas.draw(shot.sprite("curse/art/effects/landing"),
                {.at = landing,
                 .scale = Vec2(1 + 0.08F * std::sin(shot.time * 8)),
                 .tint = opaque(colour)});
    canvas.draw(loose_sprite(shot, *self.held()),
                {.at = feet - Vec2(0, 2.3F), .scale = Vec2(loose_item_size)});
}

} // namespace gloam::curse
