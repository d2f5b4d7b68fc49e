#include "games/campus/screen/place/things.hpp"

#include "games/campus/screen/place/walls.hpp"
#include "games/campus/view/intent.hpp"

#include <fmt/format.h>

namespace gloam::campus {
namespace {

void draw_switch(const Shot& shot, const LightSwitch& one) {
    const bool is_dark = shot.visit.lights[one.room].is_dark;
    Vec2 at = one.at;
    for (const Cell way : {Cell(0, 1), Cell(1, 0), Cell(-1, 0), Cell(0, -1)}) {
        if (is_masonry(shot.floor, cell_of(one.at) + way)) at = one.at + Vec2(way) * 0.85F;
    }
    const Rgb colour = is_dark ? rgb(0x70a8ff) : rgb(0xffd070);
    shot.stage.canvas.ring({one.at, Vec2(0.36F), 0.04F, 0.2F}, faded(colour, 0.45F));
    shot.stage.glow(at, Vec2(0.85F), faded(colour, 0.5F + 0.1F * std::sin(shot.time * 3)));
    shot.stage.canvas.draw(
        shot.sprite(is_dark ? "campus/art/doors/switch_off" : "campus/art/doors/switch_on"),
        {.at = at});
}

void draw_loose(const Shot& shot, const std::string& art, Vec2 at, Rgba halo) {
    const Vec2 middle = at - Vec2(0, 0.3F) + shot.bob(at);
    shot.stage.blot(at + Vec2(0, 0.15F), {0.32F, 0.13F}, faded(ink, 0.5F));
    shot.stage.glow(middle, Vec2(0.85F), halo);
    shot.stage.canvas.draw(shot.sprite(art), {.at = middle, .scale = Vec2(0.85F)});
}

std::string_view sign_over(const Shot& shot, const Entrance& entrance) {
    const Campaign& campaign = shot.setup.campaign;
    const Progress& progress = shot.view.progress;
    const auto building = campaign.buildings.find(entrance.building);
    if (!building) return "open";
    const std::vector<LevelId> levels = campaign.levels_in(*building);
    if (levels.empty() || !progress.is_open(levels.front())) return "locked";
    return levels.back() < progress.cleared ? "finished" : "next";
}

} // namespace

std::string art_of(KeyShape shape) {
    return fmt::format("campus/art/items/key_{}", name_of(shape));
}

std::string art_of(Item item) {
    return item == Item::key ? art_of(KeyShape::round)
                             : fmt::format("campus/art/items/{}", name_of(item));
}

std::string art_of(const Pickup& pickup) {
    if (pickup.what == Pickup::What::note) return "campus/art/items/note";
    if (pickup.what == Pickup::What::clue) return "campus/art/items/clue";
    return pickup.item == Item::key ? art_of(pickup.shape) : art_of(pickup.item);
}

void draw_fixtures(const Shot& shot) {
    const Floor& floor = shot.floor;
    const auto draw_flat = [&](std::string_view art, Vec2 at) {
        if (!shot.visible.grown(1).contains(at)) return;
        shot.stage.canvas.draw(shot.sprite(art),
                               {.at = at, .tint = glm::max(shot.tint_at(at), 0.6F)});
    };
    if (floor.exit) {
        const bool is_open = clues_left(floor, shot.visit) == 0;
        if (is_open) shot.stage.glow(*floor.exit, Vec2(1.8F), faded(rgb(0x70ffa0), 0.4F));
        draw_flat("campus/art/doors/entry", floor.entry);
        draw_flat("campus/art/doors/exit", *floor.exit);
        if (!is_open) draw_flat("campus/art/doors/bars", *floor.exit);
    }
    for (const Vec2 crumbs : floor.crumbs) draw_flat("campus/art/items/crumbs", crumbs);
    for (const LightSwitch& one : floor.switches) draw_switch(shot, one);
}

void add_pickups(const Shot& shot, DepthQueue& upright) {
    const Rect near = shot.visible.grown(1);
    for (std::size_t i = 0; i < shot.floor.pickups.size(); ++i) {
        const Pickup& pickup = shot.floor.pickups[i];
        if (shot.visit.taken[i] || !near.contains(pickup.at)) continue;
        const bool is_needed = pickup.what != Pickup::What::item || pickup.item == Item::key;
        const bool is_of_use = can_take(pickup, shot.setup.rules, shot.view.progress);
        const Rgba halo = faded(is_needed ? rgb(0xffd060) : rgb(0xa0d0ff), is_of_use ? 0.55F : 0);
        // It floats clear of whatever stands in front of it.
        upright.add(pickup.at.y + (is_needed ? 1.1F : 0),
                    [&shot, &pickup, halo] { draw_loose(shot, art_of(pickup), pickup.at, halo); });
    }
    for (const Vec2 donut : shot.visit.donuts) {
        upright.add(donut.y, [&shot, donut] {
            const float waft = std::fmod(shot.time, 1.2F) / 1.2F;
            shot.stage.canvas.ring({donut, Vec2(0.3F + waft), 0.05F, 0.2F},
                                   faded(rgb(0xff90c8), 0.6F * (1 - waft)));
            shot.stage.canvas.draw(shot.sprite(art_of(Item::donut)),
                                   {.at = donut, .scale = Vec2(0.7F)});
        });
    }
}

void draw_signs(const Shot& shot) {
    const auto draw_sign = [&](std::string_view name, Vec2 at) {
        const bool beckons = name == "next" || name == "exit";
        shot.stage.canvas.draw(shot.sprite(fmt::format("campus/art/doors/sign_{}", name)),
                               {.at = beckons ? at + shot.bob(at) * 2.0F : at});
    };
    if (shot.floor.exit && clues_left(shot.floor, shot.visit) == 0) {
        draw_sign("exit", *shot.floor.exit - Vec2(0, 1.2F));
    }
    for (const Entrance& entrance : shot.floor.entrances) {
        if (!shot.visible.grown(3).contains(entrance.at)) continue;
        draw_sign(sign_over(shot, entrance),
                  entrance.at - Vec2(0, entrance.building.empty() ? 1.2F : 2.2F));
    }
}

} // namespace gloam::campus
