#include "games/campus/screen/pages/backdrop.hpp"

#include "core/decode.hpp"
#include "core/files.hpp"
#include "stage/light_map.hpp"

#include <fmt/format.h>

namespace gloam::campus {
namespace {

constexpr float skirting = 400; // where the wall meets the floor

// The floor is seen in perspective, and darkens toward the wall.
void paint_shell(Image& image, const StageSet& set) {
    constexpr float wall_scale = 5;
    constexpr float horizon = 60;
    const Image ground = load_picture("campus/art/ground/" + set.ground, 2).image;
    const Image wall =
        set.wall.empty()
            ? Image()
            : load_picture(fmt::format("campus/art/walls/{}_face_0", set.wall), wall_scale).image;
    const auto upright_at = [&](Cell pixel) -> Rgb {
        const int up = static_cast<int>(skirting) - 1 - pixel.y;
        if (set.wall.empty()) {
            const float part =
                static_cast<float>(pixel.y) / skirting * static_cast<float>(set.sky.size() - 1);
            const auto band = static_cast<std::size_t>(part);
            return glm::mix(set.sky[band], set.sky[band + 1], part - std::floor(part));
        }
        // Above the face's own height, its upper part is repeated.
        const int height = wall.size().y;
        const int repeat = height * 7 / 20;
        const int first = height * 7 / 100;
        const int row = height - 1 - up;
        return to_colour(wall[{pixel.x % wall.size().x,
                               row >= first ? row : first + (row - first + 9 * repeat) % repeat}]);
    };
    image.each([&](Cell pixel) {
        const Vec2 at = centre_of(pixel);
        if (at.y < skirting) {
            image[pixel] = to_pixel(opaque(upright_at(pixel)));
            return;
        }
        const float depth = (skirting - horizon) / (at.y - horizon);
        const Cell texel =
            cell_of(Vec2(at.x - screen_size.x / 2, 1400) * depth) + ground.size() * 16;
        const Rgb colour = to_colour(ground[texel % ground.size()]);
        image[pixel] = to_pixel(opaque(colour * (0.55F + 0.45F * smooth(0, 70, at.y - skirting))));
    });
}

void light_up(Image& image, const StageSet& set) {
    constexpr int step = 4; // pixels that share one sum
    constexpr Vec2 reach{420, 330};
    Grid<Rgb> light(image.size() / step);
    light.each([&](Cell block) {
        const Vec2 at = centre_of(block) * static_cast<float>(step);
        Rgb sum = set.ambient * (1 - 0.3F * length_squared(at / whole_screen.centre() - 1.0F));
        for (const StageSet::Piece& piece : set.pieces) {
            const float distance = glm::length((at - piece.at + Vec2(0, 35 * piece.scale)) / reach);
            sum += piece.light * squared(saturate(1 - distance));
        }
        light[block] = toned(sum);
    });
    image.each([&](Cell pixel) {
        image[pixel] = to_pixel(to_colour(image[pixel]) * opaque(light[pixel / step]));
    });
}

Image painted(const StageSet& set) {
    Image image{Cell(screen_size)};
    paint_shell(image, set);
    for (const StageSet::Piece& piece : set.pieces) {
        stamp(image, outlined(load_picture("campus/art/" + piece.art, piece.scale), 2, 0.8F),
              piece.at);
    }
    light_up(image, set);
    for (const StageSet::Piece& piece : set.pieces) {
        const std::string glow = fmt::format("campus/art/{}_glow", piece.art);
        if (has_art(glow)) stamp(image, load_picture(glow, piece.scale), piece.at);
    }
    return image;
}

} // namespace

const Named<StageSet>& stage_sets() {
    static const auto all = load_toml<Named<StageSet>>(data_path("campus/backdrops.toml"));
    return all;
}

bool Backdrop::draw(Stage& stage, const std::string& name) {
    const auto set = stage_sets().find(name);
    if (!set) return false;
    if (!texture_ || name != name_) {
        name_ = name;
        texture_ = stage.window.make_texture(Cell(screen_size));
        texture_->write(painted(stage_sets()[*set]));
    }
    stage.canvas.stretch(*texture_, whole_screen, Blend::replace);
    return true;
}

} // namespace gloam::campus
