#include "games/squad/screen/deck/tile_view.hpp"

#include "games/squad/screen/deck/ground_view.hpp"
#include "games/squad/view/bestiary.hpp"
#include "games/squad/view/prowess.hpp"
#include "stage/depth_queue.hpp"
#include "stage/light_map.hpp"
#include "stage/mottle.hpp"
#include "stage/scenery.hpp"
#include "ui/theme.hpp"

namespace gloam::squad {
namespace {

void add_things(const DeckShot& shot, const Patch& patch, DepthQueue& upright) {
    patch.each([&](Cell at) {
        const TileKind& kind = patch.kind(at);
        if (kind.build != Build::thing) return;
        const Vec2 place = patch.place(at);
        const Rgb light = kind.shines > 0 || kind.role == Role::goal
                              ? glm::min(patch.light(at) * 1.6F, 1.0F)
                              : patch.light(at);
        if (!kind.bodies)
            shot.stage.blot(place + Vec2(0.08F, 0.38F), {0.62F, 0.26F}, faded(ink, 0.5F));
        upright.add(place.y - (kind.bodies && kind.light ? 0.4F : 0), [&shot, id = patch.id(at),
                                                                       place, light] {
            shot.stage.canvas.draw(shot.wardrobe.tile(shot.stage, id, false, deck_gauge),
                                   {.at = place, .tint = opaque(light)});
        });
    });
    for (const Find& find : shot.view.finds) {
        const Vec2 place = shot.lens.unrolled(centre_of(find.at));
        if (find.deck != shot.deck || !shot.area.contains(shot.lens.to_screen(place))) continue;
        upright.add(place.y, [&shot, &find, place] {
            shot.stage.glow(place, Vec2(0.8F), faded(theme::gold, 0.4F));
            shot.wardrobe.draw_item(
                shot.stage, find.kind,
                {.at = place + Vec2(0, 0.05F * std::sin(shot.time * 3 + place.x))}, deck_gauge);
        });
    }
}

void add_bodies(const DeckShot& shot, const Patch& patch, DepthQueue& upright) {
    const auto stance_of = [&](const Stirs::Body& body, float time) {
        Stance stance = body.stance(shot.lens, time);
        stance.tint *= opaque(glm::max(patch.light_at(stance.feet), 0.72F));
        shot.stage.blot(stance.feet, {0.46F, 0.18F}, faded(ink, 0.6F));
        return stance;
    };
    for (std::size_t i = 0; i < shot.view.company.heroes.size(); ++i) {
        const Hero& hero = shot.view.company.heroes[i];
        if (hero.deck != shot.deck) continue;
        const Stance stance = stance_of(shot.stirs.hero(i), shot.time);
        if (i == shot.who)
            shot.stage.canvas.ring({stance.feet, {0.52F, 0.27F}, 0.06F, 0.14F},
                                   opaque(theme::gold));
        upright.add(stance.feet.y, [&shot, &hero, stance] {
            shot.wardrobe.draw_hero(shot.stage, hero, stance, deck_gauge);
        });
    }
    for (const Sighted& foe : shot.view.foes) {
        if (foe.deck != shot.deck) continue;
        const bool is_still = foe.mood == Mood::asleep || foe.is_stunned;
        const Stance stance = stance_of(shot.stirs.foe(foe.id), (is_still ? 0.25F : 1) * shot.time +
                                                                    static_cast<float>(foe.id));
        upright.add(stance.feet.y, [&shot, &foe, stance] {
            shot.wardrobe.draw_foe(shot.stage, shot.view.lore(foe.species).species, stance,
                                   deck_gauge);
            if (foe.weapon)
                shot.wardrobe.draw_item(shot.stage, *foe.weapon,
                                        {.at = stance.feet - Vec2(0, 0.25F), .scale = Vec2(0.8F)},
                                        deck_gauge);
        });
    }
}

void draw_halos(const DeckShot& shot, const Patch& patch) {
    if (!detail_at(shot.stage.preferences.display.quality).halos) return;
    patch.each([&](Cell at) {
        const TileKind& kind = patch.kind(at);
        const bool beckons = kind.role == Role::goal || kind.role == Role::way_up;
        const bool seethes = kind.hazard == Hazard::lava || kind.hazard == Hazard::acid;
        if (kind.shines == 0 && !beckons && !seethes) return;
        const Cell tile = patch.on_deck(at);
        if (shot.chart.seen(tile) == nullptr) return;
        const Vec2 place = patch.place(at);
        shot.stage.glow(place - Vec2(0, kind.bodies ? 0 : 0.5F), Vec2(1.7F),
                        faded(kind.colour, seethes ? 0.16F : 0.36F));
        if (!seethes) return;
        const float rise = glm::fract(shot.time * 0.35F + speckle(tile));
        const float drift = 0.3F * std::sin(rise * 7 + speckle(tile + 3) * 9);
        shot.stage.glow(place + Vec2(drift, -1.6F * rise), Vec2(0.14F),
                        faded(glm::mix(kind.colour, white, 0.5F), std::sin(pi * rise)));
    });
}

struct Tag {
    Vec2 at{};
    std::string sign;
    Rgb colour{};
    float health = 1;
    std::string_view state{};
};

void draw_tag(Stage& stage, const Tag& tag) {
    if (tag.health < 1) {
        const Rect meter = Rect::around(tag.at + Vec2(3, 17), {26, 3});
        stage.canvas.fill(meter.grown(1), opaque(ink));
        stage.canvas.fill({meter.min, {meter.min.x + 26 * tag.health, meter.max.y}},
                          opaque(glm::mix(rgb(0xff5040), rgb(0x80f090), tag.health)));
    }
    stage.blot(tag.at + Vec2(-15, 12), Vec2(11), opaque(ink));
    stage.text.draw(tag.sign, tag.at + Vec2(-15, 11), theme::coloured(theme::small, tag.colour));
    stage.text.draw(tag.state, tag.at + Vec2(6, -32),
                    theme::coloured(theme::small, theme::ghostly));
}

} // namespace

void draw_tiles(const DeckShot& shot) {
    Canvas& canvas = shot.stage.canvas;
    const Patch patch(shot);
    Scenery scenery(shot.stage);
    canvas.project(
        {deck_area.centre() - shot.lens.centre * tile_on_screen, tile_on_screen, deck_gauge.sharp});
    draw_ground(shot, patch);
    DepthQueue upright;
    add_things(shot, patch, upright);
    add_bodies(shot, patch, upright);
    upright.draw_all();
    draw_halos(shot, patch);
    scenery.show(shot.area);
}

void draw_tags(const DeckShot& shot) {
    for (std::size_t i = 0; i < shot.view.company.heroes.size(); ++i) {
        const Hero& hero = shot.view.company.heroes[i];
        if (hero.deck != shot.deck) continue;
        std::string_view state = vigour_of(shot.rules, hero) < 1 ? "tired" : "";
        if (hero.doom > 0) state = hero.doom > shot.rules.heroes.rescue ? "bleeding" : "dying!";
        draw_tag(
            shot.stage,
            {shot.lens.to_screen(shot.stirs.hero(i).at), std::to_string((i + 1) % largest_squad),
             i == shot.who ? theme::gold : theme::bright,
             static_cast<float>(hero.health) / static_cast<float>(most_health(shot.rules, hero)),
             state});
    }
    for (const Sighted& foe : shot.view.foes) {
        if (foe.deck != shot.deck) continue;
        const Species& species = shot.view.lore(foe.species).species;
        std::string_view state = foe.mood == Mood::asleep ? "zz" : "";
        if (foe.mood == Mood::fleeing) state = "flees";
        if (foe.is_stunned) state = "stunned";
        draw_tag(shot.stage, {shot.lens.to_screen(shot.stirs.foe(foe.id).at),
                              std::string(1, letter_of(shot.rules, species)), colour_of(species),
                              foe.health, state});
    }
}

} // namespace gloam::squad
