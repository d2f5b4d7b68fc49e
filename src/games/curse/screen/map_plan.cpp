// A whole map as one small picture, from the game's own art.

#include "core/decode.hpp"
#include "games/curse/screen/screens.hpp"
#include "games/curse/screen/wall_art.hpp"
#include "stage/ground_look.hpp"
#include "stage/mottle.hpp"

namespace gloam::curse {
namespace {

// The mean of what is drawn in a piece of art. Not every style has every piece.
Rgb mean_colour(const std::string& art) {
    constexpr float density = 0.2F;
    constexpr Rgb plain = rgb(0x585068);
    if (!has_art(art)) return plain;
    const Picture picture = load_picture(art, density);
    Rgba sum{};
    for (const Pixel pixel : picture.image.cells()) {
        const Rgba colour = to_colour(pixel);
        sum += opaque(Rgb(colour)) * colour.a;
    }
    return sum.a > 0 ? Rgb(sum) / sum.a : plain;
}

class PlanPainter {
public:
    PlanPainter(const Land& land, const Rules& rules, int pixels)
        : land_(land), rules_(rules),
          scale_(static_cast<float>(pixels) /
                 static_cast<float>(std::max(land.size.x, land.size.y))),
          image_(glm::max(cell_of(Vec2(land.size) * scale_ + 0.5F), 1)) {}

    Image paint() && {
        paint_ground();
        for (const Prop& prop : land_.props) {
            if (land_.prop_kinds[prop.kind].flat) paint_prop(prop);
        }
        paint_upright_things();
        paint_light();
        return std::move(image_);
    }

private:
    static constexpr float wall_height = 1.6F; // lower than in play, to show more of the ground

    [[nodiscard]] Vec2 place_of(Cell pixel) const { return centre_of(pixel) / scale_; }

    Rgb colour_of(const std::string& art) {
        const auto [kept, is_new] = colours_.try_emplace(art);
        if (is_new) kept->second = mean_colour(art);
        return kept->second;
    }

    void fill(const Rect& area, const auto& colour_at) {
        const Cell first = cell_of(area.min * scale_ + 0.5F);
        const Cell last = glm::max(first, cell_of(area.max * scale_ - 0.5F));
        image_.each_between(first, last, [&](Cell pixel) {
            image_[pixel] = to_pixel(opaque(colour_at(place_of(pixel))));
        });
    }

    void paint_ground() {
        constexpr float fray = 1.1F;
        constexpr float patch = 5;
        constexpr float grain = 0.1F;
        const auto all = load_toml<Named<GroundLook>>(data_path("curse/ground.toml"));
        std::vector<std::pair<Rgb, Rgb>> colours;
        colours.reserve(rules_.surfaces.size());
        for (const std::string& surface : rules_.surfaces.names()) {
            const GroundLook& look = all[all.find(surface).value_or(Id<GroundLook>())];
            const Rgb colour = colour_of(look.texture);
            colours.emplace_back(colour * look.shade, colour * look.shine);
        }
        image_.each([&](Cell pixel) {
            const Vec2 place = place_of(pixel);
            const Vec2 drift = Vec2(mottle(place), mottle(place + Vec2(land_.size))) - 0.5F;
            const auto& [shade, shine] =
                colours[land_.ground.nearest(cell_of(place + drift * fray))];
            const Rgb colour = glm::mix(shade, shine, rough_mottle(place / patch));
            image_[pixel] = to_pixel(opaque(colour * (1 + grain * (speckle(pixel) - 0.5F))));
        });
    }

    // Row by row from the north, so that each covers what stands behind it.
    void paint_upright_things() {
        std::vector<Prop> props = land_.props;
        std::erase_if(props, [&](const Prop& prop) {
            return land_.prop_kinds[prop.kind].flat || land_.room_at(prop.at) != outdoors;
        });
        std::ranges::sort(props, reads_before, &Prop::at);
        auto next = props.begin();
        for (int y = 0; y < land_.size.y; ++y) {
            for (; next != props.end() && cell_of(next->at).y <= y; ++next) paint_prop(*next);
            for (int x = 0; x < land_.size.x; ++x) paint_tile({x, y});
        }
        for (; next != props.end(); ++next) paint_prop(*next);
    }

    // A building is painted at its last tile.
    void paint_tile(Cell tile) {
        if (const Room room = land_.rooms[tile]; room != outdoors) {
            const Building& building = land_.buildings[room - 1];
            if (tile + 1 == cell_of(building.area.max)) paint_building(building);
        } else if (land_.walls[tile] != 0) {
            const Rgb top = colour_of(wall_art(land_, tile, "top"));
            const Rgb face = colour_of(wall_art(land_, tile, "face_0")) * 0.7F;
            const Rect foot = Rect::at(tile, {1, 1});
            fill({foot.min - Vec2(0, wall_height), foot.max}, [&](Vec2 place) {
                const bool is_top = place.y < foot.max.y - wall_height;
                return (is_top ? top : face) * (0.85F + 0.3F * rough_mottle(place));
            });
        }
    }

    void paint_building(const Building& building) {
        constexpr Rgb lit_door = rgb(0xffc860);
        constexpr float outline = 0.2F;
        const Rect& area = building.area;
        const Rect roof = area.moved({0, -wall_height}).grown(outline);
        const Cell corner = cell_of(area.max) - 1;
        const Rgb wall =
            is_wall(land_, corner) ? colour_of(wall_art(land_, corner, "face_0")) : ink;
        const Rgb shingles = colour_of("curse/art/roofs/" + building.roof + "_shingle_0");
        fill(area.grown(outline), [](Vec2) { return ink; });
        fill(area, [&](Vec2 place) {
            const Cell under(cell_of(place).x, cell_of(area.max).y - 1);
            return land_.walls.nearest(under) == 0 ? lit_door : wall;
        });
        fill(roof.grown(outline), [](Vec2) { return ink; });
        fill(roof, [&](Vec2 place) {
            // A hipped roof, whose nearest edge tells which way each part faces.
            const Vec2 before = place - roof.min;
            const Vec2 after = roof.max - place;
            const float nearest = std::min({before.x, before.y, after.x, after.y});
            const bool faces_moon = nearest == before.x || nearest == after.y;
            const float slope = (faces_moon ? 1.2F : 0.85F) + (nearest == before.x ? 0.2F : 0);
            const float course = cell_of(Vec2(nearest * 1.5F)).x % 2 == 0 ? 0.94F : 1.04F;
            return shingles * slope * course;
        });
    }

    void paint_prop(const Prop& prop) {
        const auto [kept, is_new] = pictures_.try_emplace(prop.kind);
        if (is_new) {
            kept->second = load_picture("curse/art/props/" + land_.prop_kinds.name(prop.kind),
                                        scale_ / art_pixels_a_tile);
        }
        stamp(image_, kept->second, prop.at * scale_, opaque(white), prop.mirrored);
    }

    void paint_light() {
        constexpr Rgb dusk = rgb(0xb4bcec);
        constexpr float core = 0.35F; // of a light's radius, where it shines by itself
        Grid<Rgb> light(image_.size());
        Grid<Rgb> glare(image_.size());
        for (const Prop& prop : land_.props) {
            const auto& lamp = land_.prop_kinds[prop.kind].light;
            if (!lamp || land_.room_at(prop.at) != outdoors) continue;
            const Rect reach = Rect::around(prop.at * scale_, Vec2(2 * lamp->radius * scale_));
            light.each_in(reach, [&](Cell pixel) {
                const float outward = glm::distance(place_of(pixel), prop.at) / lamp->radius;
                light[pixel] += lamp->colour * squared(smooth(1, 0, outward));
                glare[pixel] += lamp->colour * squared(smooth(core, 0, outward)) / 2.0F;
            });
        }
        image_.each([&](Cell pixel) {
            const Rgb colour(to_colour(image_[pixel]));
            image_[pixel] = to_pixel(opaque(colour * (dusk + light[pixel]) + glare[pixel]));
        });
    }

    const Land& land_;
    const Rules& rules_;
    float scale_; // pixels a tile
    Image image_;
    std::map<std::string, Rgb> colours_;
    std::map<std::size_t, Picture> pictures_; // by kind of prop
};

} // namespace

Image paint_map_plan(const TiledMap& map, const std::string& rule_set, int pixels) {
    const Rules rules = load_rules(rule_set);
    const Land land = make_land(map, rules);
    return PlanPainter(land, rules, pixels).paint();
}

} // namespace gloam::curse
