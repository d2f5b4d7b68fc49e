#include "games/curse/screen/witch_art.hpp"

#include <fmt/core.h>

namespace gloam::curse {
namespace {

// In art pixels, from between her feet.
constexpr Vec2 to_face{0, -58};
constexpr float hand_height = 32;
constexpr float grip_to_crystal = 40;

enum class Side { front, back, side };
constexpr auto side_names = std::to_array<std::string_view>({"front", "back", "side"});

Side side_shown(float facing) {
    constexpr float steep = 0.62F;
    const float southward = std::sin(facing);
    if (southward > steep) return Side::front;
    return southward < -steep ? Side::back : Side::side;
}

// -1 where her art is mirrored.
float mirroring(float facing) {
    return side_shown(facing) == Side::side && std::cos(facing) < 0 ? -1 : 1;
}

// How far her body is raised, in art pixels: she bounces as she walks and breathes as she stands.
float bounce(const WitchPose& pose, float lag = 0) {
    return 4 * std::min(pose.pace, 1.4F) * std::abs(std::sin(pose.stride - lag)) +
           0.9F * std::sin(pose.time * 2.4F - lag);
}

struct Grip {
    Vec2 at{}; // in art pixels, from between her feet
    float angle = 0;
    float length = 1;
};

// In a swing her hand goes out after the crystal, and the staff stretches the rest of the way.
Grip grip_of(const WitchPose& pose) {
    const float drop = 12 * pose.crouch - bounce(pose, 0.4F);
    if (pose.crystal_angle) {
        const float reach = pose.crystal_reach * pose.unit / pose.size;
        return {heading(*pose.crystal_angle) * reach * 0.42F + Vec2(0, drop - hand_height),
                *pose.crystal_angle + pi / 2, reach * 0.58F / grip_to_crystal};
    }
    const float way = side_shown(pose.facing) == Side::back ? -1 : mirroring(pose.facing);
    const float tilt = 0.12F + 0.35F * pose.crouch + 0.1F * pose.pace * std::sin(pose.stride);
    return {{31 * way, drop - hand_height}, tilt * way};
}

void draw_boots(Canvas& canvas, const Wardrobe& wardrobe, const WitchPose& pose) {
    const bool in_profile = side_shown(pose.facing) == Side::side;
    for (const float foot : {-1.0F, 1.0F}) {
        const float phase = foot * std::min(pose.pace, 1.3F);
        const float raised = 6 * std::max(0.0F, phase * std::sin(pose.stride));
        const float across = in_profile ? 4 * foot + 11 * phase * std::cos(pose.stride) : 9 * foot;
        const Vec2 offset{across, -2 - raised};
        canvas.draw(wardrobe.common("boot"),
                    {.at = pose.at + offset * pose.size / pose.unit,
                     .scale = Vec2(in_profile ? mirroring(pose.facing) : foot, 1) * pose.size,
                     .tint = pose.tint});
    }
}

} // namespace

// The art is drawn in these key colours; data/curse/classes.toml lists them too.
Wardrobe::Wardrobe(Art& art, const Classes& classes, Look look, float scale)
    : art_(&art), class_name_(classes.name(look.witch_class)), scale_(scale) {
    const Skin& skin = classes[look.witch_class].skins[look.skin];
    palette_ = {{{rgb(0x9a78e0), skin.cloth_light},
                 {rgb(0x6544b0), skin.cloth},
                 {rgb(0x38246e), skin.cloth_dark},
                 {rgb(0xf08a3c), skin.hair},
                 {rgb(0x6fe8e0), skin.crystal},
                 {rgb(0xffdcc0), skin.face}}};
    // By its colours, since two players may give one name to different skins.
    variant_ = std::to_string(std::lround(scale * 100));
    for (const Recolouring& change : palette_) {
        const Pixel to = to_pixel(opaque(change.to));
        variant_ += fmt::format(" {:02x}{:02x}{:02x}", to.r, to.g, to.b);
    }
}

const Sprite& Wardrobe::own(std::string_view part) const {
    return common(fmt::format("{}/{}", class_name_, part));
}

const Sprite& Wardrobe::common(std::string_view part) const {
    return art_->sprite(fmt::format("curse/art/witch/{}", part),
                        {scale_, false, variant_, palette_});
}

void Wardrobe::load() const {
    for (const std::string_view side : side_names) {
        for (const std::string_view part : {"cape", "body", "head", "hat"}) {
            static_cast<void>(own(fmt::format("{}_{}", part, side)));
        }
    }
}

void draw_witch(Canvas& canvas, const Wardrobe& wardrobe, const WitchPose& pose) {
    const Side side = side_shown(pose.facing);
    const Vec2 scale = Vec2(mirroring(pose.facing), 1) * pose.size;
    const float lean = 0.1F * pose.drift;
    const auto draw_part = [&](std::string_view part, Vec2 offset, Vec2 squash, float extra_lean) {
        canvas.draw(
            wardrobe.own(fmt::format("{}_{}", part, side_names.at(static_cast<std::size_t>(side)))),
            {.at = pose.at + offset * pose.size / pose.unit,
             .scale = scale * squash,
             .lean = lean + extra_lean,
             .tint = pose.tint});
    };
    const Grip grip = grip_of(pose);
    const auto draw_staff = [&] {
        canvas.draw(wardrobe.own("staff"), {.at = pose.at + grip.at * pose.size / pose.unit,
                                            .scale = Vec2(1, grip.length) * pose.size,
                                            .angle = grip.angle,
                                            .tint = pose.tint});
    };
    const bool staff_behind =
        pose.crystal_angle ? std::sin(*pose.crystal_angle) < -0.3F : side == Side::back;

    // The hem swings out behind her while the shoulders stay where they are.
    constexpr float shoulder_height = 46;
    const float flutter =
        0.28F * pose.drift + 0.06F * (0.4F + pose.pace) * std::sin(pose.stride + pose.time * 2);
    const float sunk = std::max(pose.crouch, 0.5F * pose.recoil);
    const Vec2 squash{1 + 0.14F * sunk, 1 - 0.36F * sunk};
    const Vec2 body{0, -bounce(pose)};
    const Vec2 cape = body - Vec2(flutter * shoulder_height * squash.y, 0);
    const Vec2 head{0, 20 * sunk - bounce(pose, 0.25F)};
    const Vec2 hat{0, 23 * sunk - bounce(pose, 0.55F) - 14 * pose.recoil};

    if (staff_behind) draw_staff();
    draw_boots(canvas, wardrobe, pose);
    if (side != Side::back) draw_part("cape", cape, squash, flutter);
    draw_part("body", body, squash, 0);
    if (side == Side::back) draw_part("cape", cape, squash, flutter);
    draw_part("head", head, {1, 1}, 0);
    draw_part("hat", hat, {1, 1}, 0);
    if (!staff_behind) draw_staff();
}

Vec2 crystal_place(const WitchPose& pose) {
    const Grip grip = grip_of(pose);
    const Vec2 tip = grip.at + heading(grip.angle - pi / 2) * grip_to_crystal * grip.length;
    return pose.at + tip * pose.size / pose.unit;
}

void draw_portrait(Stage& stage, const Classes& classes, Look look, Vec2 at, float scale,
                   Rgba tint) {
    const Wardrobe wardrobe(stage.art, classes, look, scale);
    for (const std::string_view part : {"head_front", "hat_front"}) {
        stage.canvas.draw(wardrobe.own(part),
                          {.at = at - to_face * scale, .scale = Vec2(scale), .tint = tint});
    }
}

std::string class_art(const Classes& classes, ClassId witch_class, std::string_view part) {
    return fmt::format("curse/art/witch/{}/{}", classes.name(witch_class), part);
}

} // namespace gloam::curse
