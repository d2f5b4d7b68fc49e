#include "games/squad/screen/deck/cast.hpp"

#include "games/squad/view/prowess.hpp"

#include <fmt/format.h>
#include <glm/trigonometric.hpp>

namespace gloam::squad {
namespace {

const Sprite& sprite_at(Stage& stage, std::string_view art, const Gauge& gauge,
                        bool finished = false) {
    const std::string size = std::to_string(std::lround(gauge.sharp * 100));
    return stage.art.sprite(art, {.scale = gauge.sharp, .finished = finished, .variant = size});
}

std::string art_or(std::string_view folder, std::string_view name, std::string_view spare) {
    const std::string art = fmt::format("squad/art/{}/{}", folder, name);
    return has_art(art) ? art : fmt::format("squad/art/{}/{}", folder, spare);
}

float scale_of(Size size) {
    return std::array{0.72F, 1.0F, 1.32F}.at(static_cast<std::size_t>(size));
}

// Where each Organ joins a middling trunk, from its feet, in art pixels.
Vec2 joint_of(Organ organ) {
    constexpr auto joints = std::to_array<Vec2>({{-15, -17},
                                                 {-2, -25},
                                                 {0, -8},
                                                 {0, -17},
                                                 {-3, -24},
                                                 {13, -30},
                                                 {13, -33},
                                                 {15, -26},
                                                 {22, -22},
                                                 {19, -16}});
    return joints.at(static_cast<std::size_t>(organ));
}

Rgb skin_of(const Rules& rules, const Species& species, const Part& part) {
    const PartKind& kind = rules.parts[part.kind];
    if (kind.machine || kind.organ == Organ::eyes || kind.organ == Organ::weapon) return white;
    if (kind.alien)
        return 0.68F + 0.32F * glm::cos(full_turn * (species.hue + Rgb(0, 0.33F, 0.67F)));
    const auto own =
        std::ranges::find_if(species.parts, [](const Part& one) { return one.from.has_value(); });
    const auto animal = part.from || own == species.parts.end() ? part.from : own->from;
    return animal ? rules.animals[*animal].colour : white;
}

} // namespace

const Sprite& dressing(Stage& stage, std::string_view series, std::size_t index,
                       const Gauge& gauge) {
    return sprite_at(stage, fmt::format("squad/art/dressing/{}_{}", series, index), gauge);
}

Wardrobe::Wardrobe(const Rules& rules) : rules_(&rules) {
    constexpr auto spares = std::to_array<std::string_view>({"floor", "wall", "crate"});
    for (const TileId id : rules.tiles.ids()) {
        const std::string art = art_or("tiles", rules.tiles.name(id),
                                       spares.at(static_cast<std::size_t>(rules.tiles[id].build)));
        tiles_.push_back({art, has_art(art + "_1") ? art + "_1" : art});
    }
    for (const ItemKind& item : rules.items) items_.push_back(art_or("items", item.icon, "scrap"));
    for (const Id<PartKind> id : rules.parts.ids()) {
        parts_.push_back(art_or("parts", rules.parts.name(id),
                                rules.parts[id].organ == Organ::trunk ? "sac" : "fronds"));
    }
}

const Sprite& Wardrobe::tile(Stage& stage, TileId id, bool is_other, const Gauge& gauge) const {
    return sprite_at(stage, tiles_[id].at(is_other ? 1 : 0), gauge,
                     rules_->tiles[id].build == Build::thing);
}

void Wardrobe::draw_item(Stage& stage, ItemId id, Placement placement, const Gauge& gauge) const {
    placement.scale *= gauge.scale;
    placement.tint *= opaque(rules_->items[id].colour);
    stage.canvas.draw(sprite_at(stage, items_[id], gauge), placement);
}

void Wardrobe::draw_hero(Stage& stage, const Hero& hero, const Stance& stance,
                         const Gauge& gauge) const {
    constexpr std::size_t crew = 10;
    const float side = stance.faces_left ? -1 : 1;
    const float breath = 0.02F * std::sin(stance.time * 2.4F + static_cast<float>(hero.story));
    const float hop = 4 * stance.stride * std::abs(std::sin(stance.time * 16));
    const Sprite& body =
        sprite_at(stage, fmt::format("squad/art/heroes/hero_{}", hero.story % crew), gauge, true);
    if (!hero.is_up()) {
        stage.canvas.draw(body, {.at = stance.feet + Vec2(22, -10) * gauge.unit,
                                 .scale = Vec2(0.9F * gauge.scale),
                                 .angle = -pi / 2,
                                 .tint = stance.tint});
        return;
    }
    const Vec2 feet = stance.feet - Vec2(0, hop * gauge.unit);
    stage.canvas.draw(body, {.at = feet,
                             .scale = Vec2(side, 1 + breath) * gauge.scale,
                             .lean = 0.1F * side * stance.stride,
                             .tint = stance.tint});
    if (const auto weapon = item_for(*rules_, hero, Use::melee)) {
        draw_item(stage, hero.gear[*weapon].kind,
                  {.at = feet + Vec2(19 * side, -22) * gauge.unit,
                   .scale = {0.75F * side, 0.75F},
                   .tint = stance.tint},
                  gauge);
    }
}

void Wardrobe::draw_foe(Stage& stage, const Species& species, const Stance& stance,
                        const Gauge& gauge) const {
    const auto trunk = std::ranges::find(species.parts, Organ::trunk, [&](const Part& part) {
        return rules_->parts[part.kind].organ;
    });
    const float bulk = trunk == species.parts.end() ? 1 : scale_of(trunk->size);
    const Vec2 mirror{stance.faces_left ? -1 : 1, 1};
    const float hover = species.stats.flies ? 6 + 2 * std::sin(stance.time * 5) : 0;
    for (const Part& part : species.parts) {
        const Organ organ = rules_->parts[part.kind].organ;
        const bool waves = organ == Organ::tail || organ == Organ::wings || organ == Organ::ears ||
                           organ == Organ::weapon;
        const float breath = organ == Organ::legs ? 0 : std::sin(stance.time * 3);
        const Vec2 joint = (joint_of(organ) * bulk + Vec2(-3, breath - hover)) * mirror;
        const float wave =
            waves ? 0.14F * std::sin(stance.time * (organ == Organ::wings ? 14.0F : 4.0F) +
                                     static_cast<float>(organ))
                  : 0;
        stage.canvas.draw(
            sprite_at(stage, parts_[part.kind], gauge),
            {.at = stance.feet + joint * gauge.unit,
             .scale = mirror * scale_of(part.size) * gauge.scale,
             .angle = wave,
             .lean = organ == Organ::legs ? 0.5F * stance.stride * std::sin(stance.time * 20) : 0,
             .tint = stance.tint * opaque(skin_of(*rules_, species, part))});
    }
}

} // namespace gloam::squad
