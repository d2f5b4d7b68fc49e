#include "games/squad/screen/deck/ground_view.hpp"

#include "stage/mottle.hpp"

namespace gloam::squad {
namespace {

// Pictures of one kind in squad/art/dressing, of which a tile's place picks one.
template <std::size_t count> class Series {
public:
    Series(const DeckShot& shot, std::string_view name) {
        for (std::size_t i = 0; i < count; ++i)
            sprites_.at(i) = &dressing(shot.stage, name, i, deck_gauge);
    }

    [[nodiscard]] const Sprite& first() const { return *sprites_[0]; }
    [[nodiscard]] const Sprite& at(Cell tile, std::size_t from = 0) const {
        return *sprites_.at(from + random_at(tile + 500).below(count - from));
    }

private:
    std::array<const Sprite*, count> sprites_{};
};

bool is_wall_top(const Patch& patch, Cell at) {
    return !patch.is_open(at) && !patch.is_open(at + Cell(0, 1));
}

bool is_plain_face(const Patch& patch, Cell at) {
    return patch.is_known(at) && !patch.is_open(at) && patch.is_open(at + Cell(0, 1)) &&
           patch.kind(at).role == Role::none && patch.id(at) != patch.rock();
}

// A red emergency lamp. It is dressing, and lights nothing in the rules.
bool has_beacon(const Patch& patch, Cell at) {
    constexpr int apart = 6;
    const Cell tile = patch.on_deck(at);
    return (tile.x + 2 * tile.y) % apart == 0 && is_plain_face(patch, at);
}

bool is_pool(const TileKind& kind) {
    return kind.build == Build::ground && kind.hazard != Hazard::none &&
           kind.hazard != Hazard::spikes && kind.hazard != Hazard::poison;
}

void draw_innards(const DeckShot& shot, const Patch& patch) {
    constexpr int bay = 4;                   // tiles
    constexpr Rgba dim = opaque(Rgb(0.68F)); // well below a room that is only remembered
    const Series<6> bays(shot, "innards");
    for (Cell at{0, 1 - bay}; at.y < patch.size().y; ++at.y) {
        for (at.x = 1 - bay; at.x < patch.size().x; ++at.x) {
            const Cell tile = patch.on_deck(at);
            if (tile.x % bay != 0 || tile.y % bay != 0) continue;
            shot.stage.canvas.draw(bays.at(tile), {.at = patch.place(at) - 0.5F, .tint = dim});
        }
    }
}

// Blotches hide the grid. On a pool they drift.
float wear_at(Vec2 corner, const TileKind& kind, float time) {
    if (!is_pool(kind)) return 0.84F + 0.16F * mottle(corner * 0.55F);
    return 0.55F + 0.45F * smooth(0.2F, 0.7F, mottle(corner * 0.8F + time * 0.25F));
}

void draw_floors_and_faces(const DeckShot& shot, const Patch& patch) {
    std::vector<std::array<const Sprite*, 2>> sprites(shot.rules.tiles.size());
    patch.each([&](Cell at) {
        const TileKind& kind = patch.kind(at);
        if (!patch.is_known(at) || (is_wall_top(patch, at) && kind.role == Role::none)) return;
        const TileId id = patch.is_open(at) ? patch.ground(at) : patch.id(at);
        const Cell tile = patch.on_deck(at);
        const bool ripples = kind.hazard != Hazard::none && kind.hazard != Hazard::pit;
        const std::size_t beat = ripples ? static_cast<std::size_t>(shot.time * 2) : 0;
        const bool is_other = (random_at(tile).below(6) + beat) % 3 == 0;
        const Sprite*& sprite = sprites[id].at(is_other ? 1 : 0);
        if (sprite == nullptr) sprite = &shot.wardrobe.tile(shot.stage, id, is_other, deck_gauge);
        shot.stage.canvas.draw_shaded(*sprite, {.at = patch.place(at)}, {1, 1}, [&](Vec2 offset) {
            const float wear = wear_at(centre_of(tile) + glm::sign(offset) / 2.0F, kind, shot.time);
            const bool fades = patch.is_open(at) && patch.borders_unknown(at, offset);
            return faded(patch.corner_light(at, offset) * wear, fades ? 0.12F : 1);
        });
    });
}

void draw_banks(const DeckShot& shot, const Patch& patch, Cell at, const Series<3>& banks) {
    const Rgb stone = patch.kind(at).hazard == Hazard::lava ? rgb(0x6a3428) : rgb(0x9aa0b4);
    for (const Cell way : {Cell(0, -1), Cell(-1, 0), Cell(1, 0), Cell(0, 1)}) {
        const Cell next = at + way;
        if (!patch.is_open(next) || patch.kind(next).hazard == patch.kind(at).hazard) continue;
        shot.stage.canvas.draw(banks.at(patch.on_deck(next)),
                               {.at = patch.place(at) + Vec2(way) * 0.46F,
                                .angle = way.x == 0 ? 0 : pi / 2,
                                .tint = opaque(stone * patch.light(at))});
    }
}

void draw_dressing(const DeckShot& shot, const Patch& patch) {
    constexpr float littered = 0.11F;
    constexpr float hung = 0.26F;
    const Series<6> litter(shot, "litter");
    const Series<5> fixtures(shot, "fixture");
    const Series<3> banks(shot, "bank");
    Canvas& canvas = shot.stage.canvas;
    patch.each([&](Cell at) {
        const TileKind& kind = patch.kind(at);
        const Cell tile = patch.on_deck(at);
        Placement placement{.at = patch.place(at), .tint = opaque(patch.light(at))};
        if (is_pool(kind)) {
            draw_banks(shot, patch, at, banks);
        } else if (has_beacon(patch, at)) {
            placement.tint = opaque(glm::min(patch.light(at) * 1.8F, 1.0F));
            canvas.draw(fixtures.first(), placement);
        } else if (is_plain_face(patch, at) && speckle(tile) < hung) {
            canvas.draw(fixtures.at(tile, 1), placement);
        } else if (kind.build == Build::ground && kind.hazard == Hazard::none &&
                   speckle(tile) < littered) {
            placement.angle = full_turn * speckle(tile + 9);
            canvas.draw(litter.at(tile), placement);
        }
    });
}

void shade_beside_walls(const DeckShot& shot, const Patch& patch) {
    const auto is_wall = [&](Cell at) { return patch.is_known(at) && !patch.is_open(at); };
    Canvas& canvas = shot.stage.canvas;
    patch.each([&](Cell at) {
        if (!patch.is_open(at)) return;
        const Rect tile = Rect::around(patch.place(at), Vec2(1));
        if (is_wall(at - Cell(0, 1)))
            canvas.fill({tile.min, tile.max - Vec2(0, 0.3F)}, faded(ink, 0.5F), faded(ink, 0));
        if (is_wall(at - Cell(1, 0)))
            canvas.fill({tile.min, tile.max - Vec2(0.5F, 0)}, faded(ink, 0.4F), faded(ink, 0),
                        true);
    });
}

// A wall's top has a bright rim wherever it borders the floor, and sinks into the works behind.
void draw_wall_tops(const DeckShot& shot, const Patch& patch) {
    constexpr float rim = 0.24F;
    Canvas& canvas = shot.stage.canvas;
    const Series<1> caps(shot, "cap");
    const auto is_plain_top = [&](Cell at) {
        return patch.is_known(at) && is_wall_top(patch, at) && patch.kind(at).role == Role::none;
    };
    patch.each([&](Cell at) {
        if (!is_plain_top(at)) return;
        const Rgb colour = patch.kind(at).colour * patch.light(at) * 0.5F;
        canvas.draw_shaded(caps.first(), {.at = patch.place(at)}, {1, 1}, [&](Vec2 offset) {
            return faded(colour, patch.borders_unknown(at, offset) ? 0 : 1);
        });
    });
    patch.each([&](Cell at) {
        if (!is_plain_top(at)) return;
        for (std::size_t i = Board::compass.size(); i-- > 0;) {
            const Cell way = Board::compass.at(i);
            if (is_wall_top(patch, at + way) || !patch.is_known(at + way)) continue;
            const Vec2 side(way);
            const auto strip = [&](float width) {
                return Rect::around(patch.place(at) + side * (0.5F - width / 2),
                                    glm::mix(Vec2(1), Vec2(width), glm::abs(side)));
            };
            canvas.fill(strip(rim), opaque(patch.kind(at).colour * patch.light(at) * 1.15F));
            if (way.x * way.y == 0 && patch.is_open(at + way))
                canvas.fill(strip(0.04F), opaque(ink));
        }
    });
}

// They throb while a counterattack is near or aboard.
float beacon_strength(const DeckShot& shot) {
    const auto& raid = shot.view.company.raid;
    if (!raid || raid->due - shot.view.turn > shot.rules.campaign.warning) return 0.35F;
    return shot.stage.preferences.display.flashes ? 0.5F + 0.2F * std::sin(shot.time * 4) : 0.6F;
}

void draw_beacon_light(const DeckShot& shot, const Patch& patch) {
    if (!detail_at(shot.stage.preferences.display.quality).halos) return;
    const float strength = beacon_strength(shot);
    patch.each([&](Cell at) {
        if (!has_beacon(patch, at) || shot.chart.seen(patch.on_deck(at + Cell(0, 1))) == nullptr)
            return;
        shot.stage.glow(patch.place(at) + Vec2(0, 0.5F), Vec2(1.2F + 2.4F * strength),
                        faded(rgb(0xff2010), strength));
    });
}

} // namespace

void draw_ground(const DeckShot& shot, const Patch& patch) {
    draw_innards(shot, patch);
    draw_floors_and_faces(shot, patch);
    shade_beside_walls(shot, patch);
    draw_wall_tops(shot, patch);
    draw_dressing(shot, patch);
    draw_beacon_light(shot, patch);
}

} // namespace gloam::squad
