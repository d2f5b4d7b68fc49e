#pragma once

#include "games/squad/screen/deck/tile_view.hpp"

#include "core/random.hpp"
#include "games/squad/view/bestiary.hpp"
#include "games/squad/view/prowess.hpp"
#include "stage/light_map.hpp"
#include "stage/scenery.hpp"
#include "ui/theme.hpp"

namespace gloam::squad {

inline constexpr Gauge deck_gauge{tile_on_screen / art_pixels_a_tile};

// The tiles in view, counted from the first, and the light on each.
class Patch {
public:
    explicit Patch(const DeckShot& shot)
        : shot_(&shot), rock_(shot.rules.tile("rock")),
          first_(cell_of(shot.lens.centre + (shot.area.min - deck_area.centre()) / tile_on_screen) -
                 1),
          ids_(cell_of(shot.area.size() / tile_on_screen) + Cell(4, 5)), light_(ids_.size()) {
        std::vector<Cell> lamps;
        each([&](Cell at) {
            const Cell tile = on_deck(at);
            if (shot.lens.board.contains(tile)) ids_[at] = (*shot.chart.tiles)[tile];
            if (kind(at).shines > 0) lamps.push_back(at);
        });
        each([&](Cell at) { light_[at] = own_light(at, lamps); });
        const Grid<Rgb> own = light_;
        each([&](Cell at) {
            if (kind(at).build != Build::wall || !is_known(at)) return;
            own.each_between(at - 1, at + 1, [&](Cell next) {
                light_[at] = glm::max(light_[at], own[next] * 0.9F);
            });
        });
    }

    void each(const auto& visit) const { ids_.each(visit); }
    [[nodiscard]] Cell size() const { return ids_.size(); }
    [[nodiscard]] TileId rock() const { return rock_; }
    [[nodiscard]] TileId id(Cell at) const { return ids_.nearest(at); }
    [[nodiscard]] const TileKind& kind(Cell at) const { return shot_->rules.tiles[id(at)]; }
    [[nodiscard]] bool is_known(Cell at) const { return id(at) != unknown_tile; }
    [[nodiscard]] bool is_open(Cell at) const { return kind(at).build != Build::wall; }
    [[nodiscard]] Vec2 place(Cell at) const { return centre_of(first_ + at); }
    [[nodiscard]] Cell on_deck(Cell at) const { return shot_->lens.board.wrapped(first_ + at); }
    [[nodiscard]] Rgb light(Cell at) const { return light_.nearest(at); }
    [[nodiscard]] Rgb light_at(Vec2 place) const { return light(cell_of(place) - first_); }

    // Where four tiles meet. What is unknown doesn't darken it.
    [[nodiscard]] Rgb corner_light(Cell at, Vec2 toward) const {
        const Cell way = glm::sign(toward);
        Rgb sum{};
        float count = 0;
        for (const Cell next : {at, at + way, at + Cell(way.x, 0), at + Cell(0, way.y)}) {
            sum += light(next);
            count += is_known(next) ? 1.0F : 0.0F;
        }
        return sum / std::max(count, 1.0F);
    }

    [[nodiscard]] bool borders_unknown(Cell at, Vec2 toward) const {
        const Cell way = glm::sign(toward);
        return !is_known(at + way) || !is_known(at + Cell(way.x, 0)) ||
               !is_known(at + Cell(0, way.y));
    }

    // What a thing stands on.
    [[nodiscard]] TileId ground(Cell at) const {
        if (kind(at).build == Build::ground) return id(at);
        for (const Cell way : Board::compass) {
            if (kind(at + way).build == Build::ground && kind(at + way).hazard == Hazard::none)
                return id(at + way);
        }
        return shot_->rules.tile("floor");
    }

private:
    static constexpr Rgb remembered_light{0.3F, 0.34F, 0.5F};

    // Lamps and torches warm the cold steel. The dark has only the red of the emergency lights.
    [[nodiscard]] Rgb own_light(Cell at, std::span<const Cell> lamps) const {
        const float gain = ambient_gain(shot_->stage.preferences.display.brightness);
        const Seen* seen = is_known(at) ? shot_->chart.seen(on_deck(at)) : nullptr;
        if (seen == nullptr) return is_known(at) ? remembered_light * gain : Rgb();
        Rgb sum =
            (seen->glow == Glow::dark ? Rgb(0.5F, 0.28F, 0.34F) : Rgb(0.46F, 0.52F, 0.7F)) * gain;
        for (const Cell lamp : lamps) {
            const float part =
                glm::distance(Vec2(lamp), Vec2(at)) / static_cast<float>(kind(lamp).shines + 1);
            if (seen->glow != Glow::dark)
                sum += kind(lamp).colour * Rgb(0.95F, 0.85F, 0.6F) * squared(saturate(1 - part));
        }
        float torch = 0;
        for (std::size_t i = 0; seen->glow == Glow::torch && i < shot_->view.company.heroes.size();
             ++i) {
            const Stirs::Body& body = shot_->stirs.hero(i);
            if (body.deck == shot_->deck)
                torch = std::max(
                    torch, smooth(7, 0, glm::distance(shot_->lens.unrolled(body.at), place(at))));
        }
        return toned(sum + Rgb(0.85F, 0.66F, 0.2F) * torch + (kind(at).is_deadly() ? 0.3F : 0.0F));
    }

    const DeckShot* shot_;
    TileId rock_;
    Cell first_;
    Grid<TileId> ids_;
    Grid<Rgb> light_;
};

} // namespace gloam::squad
