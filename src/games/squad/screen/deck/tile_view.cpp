#include "games/squad/screen/deck/tile_view.hpp"

#include "core/random.hpp"
#include "games/squad/screen/deck/patch.hpp"
#include "games/squad/view/bestiary.hpp"
#include "games/squad/view/prowess.hpp"
#include "stage/depth_queue.hpp"
#include "stage/light_map.hpp"
#include "stage/scenery.hpp"
#include "ui/theme.hpp"

namespace gloam::squad {
namespace {

constexpr Gauge deck_gauge{tile_on_screen / art_pixels_a_tile};

void draw_ground(const DeckShot& shot, const Patch& patch) {
    std::vector<std::array<const Sprite*, 2>> sprites(shot.rules.tiles.size());
    patch.each([&](Cell at) {
        const TileKind& kind = patch.kind(at);
        const bool is_top =
            kind.build == Build::wall && kind.role == Role::none && !patch.is_open(at + Cell(0, 1));
        if (!patch.is_known(at) || is_top) return;
        const TileId id = patch.is_open(at) ? patch.ground(at) : patch.id(at);
        const bool ripples = kind.hazard != Hazard::none && kind.hazard != Hazard::pit;
        const bool is_other = (random_at(patch.on_deck(at)).below(6) +
                               (ripples ? static_cast<std::size_t>(shot.time * 2) : 0)) %
                                  3 ==
                              0;
        const Sprite*& sprite = sprites[id].at(is_other ? 1 : 0);
        if (sprite == nullptr) sprite = &shot.wardrobe.tile(shot.stage, id, is_other, deck_gauge);
        shot.stage.canvas.draw_shaded(*sprite, {.at = patch.place(at)}, {1, 1}, [&](Vec2 offset) {
            return opaque(patch.corner_light(at, offset));
        });
    });
}

// What is unknown is a blank plan, whose grid shows that the camera moves.
void draw_blank_plan(const DeckShot& shot, const Patch& patch) {
    constexpr int pitch = 4;
    constexpr Rgba line = faded(rgb(0x3a5a90), 0.22F);
    patch.each([&](Cell at) {
        if (patch.is_known(at)) return;
        const Cell tile = patch.on_deck(at);
        const Vec2 corner = patch.place(at) - 0.5F;
        if (tile.x % pitch == 0) shot.stage.canvas.fill(Rect::at(corner, {0.04F, 1}), line);
        if (tile.y % pitch == 0) shot.stage.canvas.fill(Rect::at(corner, {1, 0.04F}), line);
    });
}

// A wall's top has a bright rim wherever it borders the floor, and shades that floor.
void draw_wall_tops(const DeckShot& shot, const Patch& patch) {
    constexpr float rim = 0.24F;
    Canvas& canvas = shot.stage.canvas;
    const auto is_top = [&](Cell at) {
        return !patch.is_open(at) && !patch.is_open(at + Cell(0, 1));
    };
    patch.each([&](Cell at) {
        const Rect tile = Rect::around(patch.place(at), Vec2(1));
        if (patch.is_open(at)) {
            if (!patch.is_open(at - Cell(0, 1)))
                canvas.fill({tile.min, tile.max - Vec2(0, 0.45F)}, faded(ink, 0.45F),
                            faded(ink, 0));
            if (!patch.is_open(at - Cell(1, 0)))
                canvas.fill({tile.min, tile.max - Vec2(0.65F, 0)}, faded(ink, 0.35F), faded(ink, 0),
                            true);
            return;
        }
        if (!patch.is_known(at) || !is_top(at) || patch.kind(at).role != Role::none) return;
        const Rgb colour = patch.kind(at).colour * patch.light(at);
        canvas.fill(tile, opaque(colour * 0.42F));
        for (std::size_t i = Board::compass.size(); i-- > 0;) {
            const Cell way = Board::compass.at(i);
            if (is_top(at + way) || !patch.is_known(at + way)) continue;
            const Vec2 side(way);
            const auto strip = [&](float width) {
                return Rect::around(tile.centre() + side * (0.5F - width / 2),
                                    glm::mix(Vec2(1), Vec2(width), glm::abs(side)));
            };
            canvas.fill(strip(rim), opaque(colour * 1.15F));
            if (way.x * way.y == 0 && patch.is_open(at + way))
                canvas.fill(strip(0.04F), opaque(ink));
        }
    });
}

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
        if ((kind.shines == 0 && !beckons && kind.hazard != Hazard::lava) ||
            shot.chart.seen(patch.on_deck(at)) == nullptr)
            return;
        shot.stage.glow(patch.place(at) - Vec2(0, kind.bodies ? 0 : 0.5F), Vec2(1.4F),
                        faded(kind.colour, 0.32F));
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
    canvas.fill(shot.area, opaque(rgb(0x0e1222)));
    canvas.project(
        {deck_area.centre() - shot.lens.centre * tile_on_screen, tile_on_screen, deck_gauge.sharp});
    draw_blank_plan(shot, patch);
    draw_ground(shot, patch);
    draw_wall_tops(shot, patch);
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
