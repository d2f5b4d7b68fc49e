#include "games/possess/screen/room_painter.hpp"

#include "games/possess/screen/room_backdrop.hpp"
#include "games/possess/screen/room_doors.hpp"
#include "games/possess/screen/room_props.hpp"
#include "stage/mosaic.hpp"
#include "stage/scenery.hpp"

namespace gloam::possess {
namespace {

// What hangs in a level's air: dust, spores or sparks.
struct RoomAir {
    Rgb colour{};
    Vec2 drift{}; // in tiles, over a mote's life
    float strength = 1;
};

constexpr std::array airs_by_level{RoomAir{rgb(0xffe0b0), {0.9F, 0.5F}, 0.5F},
                                   RoomAir{rgb(0xa0ffd8), {0.4F, -0.9F}, 0.85F},
                                   RoomAir{rgb(0xe0a8ff), {-0.3F, -2}, 0.8F}};

// Each square of the view has one mote, which lives and dies by the clock alone.
void draw_motes(const RoomShot& shot, const Room& room, float time) {
    constexpr float square = 3;
    constexpr float life = 7; // seconds
    const RoomAir& air = airs_by_level.at(static_cast<std::size_t>(room.level));
    const float share = detail_at(shot.stage.preferences.display.quality).weather;
    const Rect near = shot.camera.visible().grown(2);
    room.walls.each_in({near.min / square, near.max / square}, [&](Cell cell) {
        const float lives = time / life + speckle(cell);
        const Cell seed = cell + 31 * floor_to_int(lives);
        const Vec2 born = (Vec2(cell) + Vec2(speckle(seed + 1), speckle(seed + 2))) * square;
        if (speckle(cell + 7) > share || room.walls.nearest(cell_of(born)) != 0) return;
        const float age = glm::fract(lives);
        const Vec2 place = born + air.drift * age + 0.2F * heading(age * 9 + born.x);
        const float strength = air.strength * std::sin(pi * age);
        shot.stage.glow(place, Vec2(0.3F), faded(air.colour, 0.3F * strength));
        shot.stage.glow(place, Vec2(0.09F), faded(air.colour, strength));
    });
}

// Drips fall in whatever is wet.
void draw_ripples(const RoomShot& shot, const Room& room, float time) {
    constexpr float life = 2.2F; // seconds
    constexpr float share = 0.16F;
    const auto is_wet = [&](Cell tile) {
        return room.floor_at(centre_of(tile)).wet && room.walls.nearest(tile) == 0;
    };
    room.walls.each_in(shot.camera.visible(), [&](Cell tile) {
        if (!is_wet(tile) || !is_wet(tile + 1) || !is_wet(tile - 1)) return;
        const float lives = time / life + speckle(tile);
        if (speckle(tile + 17 * floor_to_int(lives)) > share) return;
        const float age = glm::fract(lives);
        const Rgb colour = glm::mix(white, 3.0F * room.floor_at(centre_of(tile)).glow, 0.6F);
        shot.stage.canvas.ring({centre_of(tile), Vec2(0.6F, 0.36F) * std::sqrt(age), 0.04F, 0.06F},
                               faded(glm::min(colour, 1.0F), 0.35F * (1 - age)));
    });
}

} // namespace

struct RoomPainter::Parts {
    explicit Parts(const Room& shown)
        : room(&shown), relief(shown), light(shown, relief), props(shown), doors(shown, light) {}

    const Room* room;
    RoomRelief relief;
    RoomLight light;
    RoomProps props;
    RoomDoors doors;
    std::optional<RoomBackdrop> backdrop;
    std::optional<Mosaic> mosaic;
    float time = 0;
};

RoomPainter::RoomPainter(const Room& room) : parts_(std::make_unique<Parts>(room)) {}

RoomPainter::~RoomPainter() = default;

void RoomPainter::pass_time(Seconds elapsed, bool is_clear) {
    parts_->time += elapsed.count();
    parts_->props.pass_time(elapsed);
    parts_->doors.pass_time(elapsed, is_clear);
}

void RoomPainter::draw_ground(const RoomShot& shot) {
    constexpr std::size_t most_pieces = 140;
    constexpr float painted_ahead = 4; // tiles
    Parts& parts = *parts_;
    Stage& stage = shot.stage;
    const auto pixels_a_tile = static_cast<int>(
        std::lround(art_pixels_a_tile * shot.camera.art_scale() * stage.art.density()));
    if (!parts.backdrop || !parts.mosaic || parts.backdrop->pixels_a_tile() != pixels_a_tile) {
        RoomBackdrop& backdrop = parts.backdrop.emplace(*parts.room, parts.relief, pixels_a_tile);
        parts.mosaic.emplace(stage.window, RoomBackdrop::piece_tiles, most_pieces,
                             [&backdrop](Cell first) { return backdrop.paint(first); });
    }
    const Rect visible = shot.camera.visible();
    // The canvas rounds to whole pixels, which may bring a little more into view.
    parts.mosaic->draw(stage.canvas, visible.grown(0.1F),
                       shot.camera.projection().unit * stage.canvas.pixels_a_unit());
    parts.mosaic->prepare(visible.grown(painted_ahead), 1);
}

void RoomPainter::begin_light(const RoomShot& shot) {
    shot.light.begin(shot.camera.visible(), parts_->room->ambient,
                     shot.stage.preferences.display.brightness);
    parts_->light.add_to(shot.light,
                         [&](float phase) { return shot.stage.flicker(parts_->time, phase); });
    parts_->doors.add_light(shot.light);
}

void RoomPainter::draw_fittings(const RoomShot& shot) {
    draw_ripples(shot, *parts_->room, parts_->time);
    parts_->props.draw_fittings(shot);
    parts_->doors.draw_arrows(shot);
}

void RoomPainter::queue_upright(const RoomShot& shot, DepthQueue& upright,
                                std::span<const Vec2> feet) {
    parts_->props.queue_upright(shot, upright, feet);
    parts_->doors.queue_upright(shot, upright);
}

void RoomPainter::draw_glows(const RoomShot& shot, Vec2 witch) {
    parts_->props.draw_halos(shot);
    parts_->doors.draw_glows(shot, witch);
    draw_motes(shot, *parts_->room, parts_->time);
}

} // namespace gloam::possess
