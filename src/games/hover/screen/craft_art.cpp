#include "games/hover/screen/craft_art.hpp"

#include <fmt/core.h>

namespace gloam::hover {
namespace {

constexpr auto craft_models = std::to_array<Model>({{"dart", "cat"},
                                                    {"manta", "rabbit"},
                                                    {"beetle", "frog"},
                                                    {"tug", "bear"},
                                                    {"moth", "owl"},
                                                    {"fork", "fox"},
                                                    {"saucer", "robot"},
                                                    {"shark", "penguin"}});

// A craft is a stack of flat parts. Seen a little from the south, a higher one is drawn further up
// the screen, and a lean swings it out to the side.
class PartStack {
public:
    PartStack(Canvas& canvas, const CraftPose& pose)
        : canvas_(&canvas), pose_(pose), nose_(heading(pose.facing)), roll_(heading(pose.lean)) {}

    [[nodiscard]] bool is_upturned() const { return roll_.x < 0; }

    // `part` is ahead, to the right and up, in art pixels.
    [[nodiscard]] Vec2 place_of(glm::vec3 part) const {
        const float right = part.y * roll_.x + part.z * roll_.y;
        const float up = part.z * roll_.x - 0.4F * part.y * roll_.y;
        return pose_.at + (rotated({part.x, right}, nose_) - Vec2(0, up)) * pose_.size / pose_.unit;
    }

    void lay(const Sprite& sprite, glm::vec3 part, float shade = 1, float turn = 0,
             float length = 1) const {
        constexpr float edge_on = 0.35F;
        const float width = std::copysign(std::max(std::abs(roll_.x), edge_on), roll_.x);
        // The side that dips is in shade.
        const Placement placement{.at = place_of(part),
                                  .scale = Vec2(length, turn == 0 ? width : 1) * pose_.size,
                                  .angle = pose_.facing + turn,
                                  .tint = pose_.tint};
        canvas_->draw_shaded(sprite, placement, {1, 1}, [&](Vec2 offset) {
            const float dip = offset.y * roll_.y > 0 ? std::abs(roll_.y) : 0;
            return opaque(white * shade * (1 - 0.45F * dip));
        });
    }

private:
    Canvas* canvas_;
    CraftPose pose_;
    Vec2 nose_;
    Vec2 roll_;
};

} // namespace

Model model_of(Id<Livery> livery) {
    return craft_models.at(static_cast<std::size_t>(livery) % craft_models.size());
}

// The art is drawn in these key colours.
CraftArt::CraftArt(Art& art, const Named<Livery>& liveries, Id<Livery> livery, float scale) {
    // Art that turns is sharper for being prepared a little too large.
    constexpr float oversize = 1.4F;
    const Rgb colour = liveries[livery].colour;
    const std::array<Recolouring, 3> palette{
        {{rgb(0xff80ff), glm::mix(colour, white, 0.6F)},
         {rgb(0xff00ff), colour},
         {rgb(0x800080), glm::mix(colour, rgb(0x241850), 0.55F)}}};
    const std::string variant =
        fmt::format("{} {}", liveries.name(livery), std::lround(scale * 100));
    const auto part = [&](std::string_view name, std::string_view suffix = {}) {
        return &art.sprite(fmt::format("hover/art/craft/{}{}", name, suffix),
                           {scale * (scale < 1 ? oversize : 1), false, variant, palette});
    };
    const Model model = model_of(livery);
    skirt_ = part("skirt");
    underside_ = part("underside");
    hull_ = part(model.hull);
    fan_ = part("fan");
    duct_ = part("duct");
    head_ = part(model.pilot);
    face_ = part(model.pilot, "_face");
    spike_ = part("spike");
}

void CraftArt::draw(Canvas& canvas, const CraftPose& pose) const {
    constexpr int spikes = 10;
    constexpr float spike_length = 34;
    constexpr float skirt_radius = 28;
    constexpr float fan_speed = 17; // radians a second
    const PartStack stack(canvas, pose);
    for (int i = 0; i < spikes && pose.spikes > 0; ++i) {
        const float turn = full_turn * (static_cast<float>(i) + 0.5F) / spikes;
        const float tip = glm::mix(skirt_radius, pose.spike_reach, pose.spikes);
        const float length = std::max(spike_length, tip - skirt_radius / 2);
        stack.lay(*spike_, {heading(turn) * (tip - length), 1}, 1, turn, length / spike_length);
    }
    if (stack.is_upturned()) {
        stack.lay(*hull_, {0, 0, 7}, 0.75F);
        stack.lay(*skirt_, {0, 0, 2}, 0.6F);
        stack.lay(*underside_, {0, 0, -2});
        return;
    }
    stack.lay(*skirt_, {0, 0, -3}, 0.9F);
    stack.lay(*skirt_, {0, 0, 0});
    stack.lay(*hull_, {0, 0, 2.5F}, 0.6F);
    stack.lay(*hull_, {0, 0, 5});
    for (const float side : {-1.0F, 1.0F}) {
        const glm::vec3 hub{-24, 14 * side, 7};

        stack.lay(*duct_, hub);
        if (std::cos(pose.lean) > 0.7F)
            stack.lay(*fan_, hub, 1, side * (1 + pose.time * fan_speed));
    }

    // The pilot sits upright, and looks the way that she is going.
    const Vec2 look = heading(pose.facing);
    Placement head{.at = stack.place_of({-3, 0, 14 + 0.7F * std::sin(pose.time * 5)}),
                   .scale = Vec2(pose.size),
                   .angle = 0.6F * std::sin(pose.lean) * -look.y + 0.1F * look.x,
                   .tint = pose.tint};
    canvas.draw(*head_, head);
    head.at += look * Vec2(3.2F, 1.2F) * pose.size / pose.unit;
    head.scale.x *= 1 - 0.2F * std::abs(look.x);
    head.tint.a *= smooth(-0.8F, -0.65F, look.y);
    canvas.draw(*face_, head);
}

void CraftArt::draw_ghost(Canvas& canvas, const CraftPose& pose) const {
    canvas.draw(*hull_, {.at = pose.at,
                         .scale = Vec2(pose.size),
                         .angle = pose.facing,
                         .tint = pose.tint,
                         .blend = Blend::add});
}

void CraftArt::draw_pilot(Canvas& canvas, Vec2 at, float size, Rgba tint) const {
    for (const Sprite* part : {head_, face_}) {
        canvas.draw(*part, {.at = at, .scale = Vec2(size), .tint = tint});
    }
}

void draw_craft(Stage& stage, const Named<Livery>& liveries, Id<Livery> livery, Vec2 at,
                float length, float facing, float time) {
    const float size = length / craft_art_length;
    const Vec2 below = at + Vec2(0, 10 * size);
    stage.blot(below, Vec2(44, 38) * size, faded(ink, 0.7F));
    stage.glow(below, Vec2(78, 68) * size, faded(liveries[livery].colour, 0.7F));
    CraftArt(stage.art, liveries, livery, size)
        .draw(stage.canvas, {.at = at - Vec2(0, 1.5F * size * std::sin(time * 3)),
                             .facing = facing,
                             .lean = 0.08F * std::sin(time * 1.7F),
                             .size = size,
                             .time = time});
}

void draw_pilot(Stage& stage, const Named<Livery>& liveries, Id<Livery> livery, Vec2 at,
                float width, Rgba tint) {
    constexpr float head_width = 30;
    const float size = width / head_width;
    CraftArt(stage.art, liveries, livery, size).draw_pilot(stage.canvas, at, size, tint);
}

} // namespace gloam::hover
