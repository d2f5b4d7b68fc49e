#include "stage/puppet.hpp"

#include <fmt/format.h>

namespace gloam {
namespace {

constexpr std::array puppet_sides{PuppetSide::front, PuppetSide::side, PuppetSide::back};

PuppetSide side_facing(Vec2 way) {
    constexpr float steep = 0.75F; // so that a figure walking at a slant shows its side
    if (way.y > steep) return PuppetSide::front;
    return way.y < -steep ? PuppetSide::back : PuppetSide::side;
}

// A part's own axes, in art pixels from between the figure's feet.
struct Limb {
    Vec2 pivot{}; // as it was drawn
    Vec2 at{};
    float angle = 0; // from its rest
    Vec2 stretch{1, 1};
};

// Works out each part's Limb from its parent's.
struct Rigger {
    const std::vector<PuppetPart>& parts;
    const std::vector<std::optional<Joint>>& joints;
    const Pose& pose;
    float facing = 0;
    Vec2 way{};
    float mirror = 1;
    Limb whole{};

    [[nodiscard]] Limb bent(const Limb& parent, Vec2 pivot, float rest, const Bend& bend) const {
        constexpr float foreshortening = 0.6F;
        const Vec2 arm = (pivot - parent.pivot) * parent.stretch * Vec2(mirror, 1);
        Limb limb{
            .pivot = pivot,
            .at = parent.at + rotated(arm, heading(parent.angle)) +
                  way * Vec2(1, foreshortening) * bend.ahead + Vec2(bend.aside * mirror, -bend.up),
            .angle = parent.angle + Degrees{bend.pitch * way.x + bend.roll * mirror}.radians(),
            .stretch = whole.stretch * Vec2(1 + bend.squash / 2, 1 - bend.squash) *
                       saturate(1 - bend.shrink)};
        if (bend.aim != 0) {
            limb.angle += bend.aim * turn_between(limb.angle + rest, facing + pi / 2);
        }
        // Whichever way it faces, a swing comes over the top.
        limb.angle += Degrees{way.x < 0 ? -bend.swing : bend.swing}.radians();
        if (bend.reach != 0) limb.at += heading(limb.angle + rest - pi / 2) * bend.reach;
        return limb;
    }

    [[nodiscard]] Limb limb(std::size_t index) const {
        const PuppetPart& part = parts[index];
        const std::optional<Joint> joint = joints[index];
        return bent(part.parent ? limb(*part.parent) : whole, part.pivot, part.rest * mirror,
                    joint ? pose[*joint] : Bend{});
    }
};

} // namespace

Puppet::Puppet(std::string name, const Motions& motions)
    : name_(std::move(name)), art_(data_path(name_ + ".svg")) {
    for (const PuppetSide side : puppet_sides) {
        for (const PuppetPart& part : art_.parts(side))
            joints_.at(static_cast<std::size_t>(side)).push_back(motions.joint(part.name));
    }
}

Posed Puppet::posed(const Pose& pose, const Footing& footing) const {
    const Vec2 way = heading(footing.facing);
    Posed posed{side_facing(way)};
    if (art_.parts(posed.side).empty()) posed.side = PuppetSide::front;
    Rigger rigger{.parts = art_.parts(posed.side),
                  .joints = joints_.at(static_cast<std::size_t>(posed.side)),
                  .pose = pose,
                  .facing = footing.facing,
                  .way = way,
                  .mirror = posed.side == PuppetSide::side && way.x < 0 ? -1.0F : 1.0F};
    rigger.whole = rigger.bent({}, {}, 0, pose[whole_figure]);
    posed.parts.reserve(rigger.parts.size());
    for (std::size_t i = 0; i < rigger.parts.size(); ++i) {
        const PuppetPart& part = rigger.parts[i];
        const Limb limb = rigger.limb(i);
        const Vec2 flip{part.mirrored ? -rigger.mirror : rigger.mirror, 1};
        posed.parts.push_back({.at = footing.at + limb.at * footing.size / footing.unit,
                               .scale = limb.stretch * flip * footing.size,
                               .angle = limb.angle + part.rest * rigger.mirror});
    }
    return posed;
}

std::optional<Placement> Puppet::peg(const Posed& posed, std::string_view part) const {
    const auto& parts = art_.parts(posed.side);
    const auto found = std::ranges::find(parts, part, &PuppetPart::name);
    if (found == parts.end()) return std::nullopt;
    return posed.parts[static_cast<std::size_t>(found - parts.begin())];
}

void Puppet::keep_only(Posed& posed, std::initializer_list<std::string_view> parts) const {
    for (std::size_t i = 0; i < posed.parts.size(); ++i) {
        if (std::ranges::find(parts, art_.parts(posed.side)[i].name) == parts.end())
            posed.parts[i].scale = {};
    }
}

void Puppet::draw(Stage& stage, const Posed& posed, const Costume& costume, Rgba tint) const {
    draw_parts(stage, posed, costume, tint, false);
}

void Puppet::draw_silhouette(Stage& stage, const Posed& posed, const Costume& costume,
                             Rgba colour) const {
    draw_parts(stage, posed, costume, colour, true);
}

void Puppet::load(Art& art, const Costume& costume) const {
    for (const PuppetSide side : puppet_sides) {
        for (const PuppetPart& part : art_.parts(side)) {
            if (part.drawing) sprite(art, *part.drawing, costume, false);
        }
    }
}

void Puppet::draw_parts(Stage& stage, const Posed& posed, const Costume& costume, Rgba tint,
                        bool as_silhouette) const {
    const auto& parts = art_.parts(posed.side);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const std::optional<std::size_t> drawing = parts[i].drawing;
        if (!drawing || posed.parts[i].scale.y == 0) continue;
        Placement placement = posed.parts[i];
        placement.tint = tint;
        stage.canvas.draw(sprite(stage.art, *drawing, costume, as_silhouette), placement);
    }
}

const Sprite& Puppet::sprite(Art& art, std::size_t drawing, const Costume& costume,
                             bool as_silhouette) const {
    fmt::memory_buffer key;
    fmt::format_to(fmt::appender(key), "{} {} {} {} {:d}", name_, drawing, costume.look,
                   static_cast<int>(costume.scale * 100), as_silhouette);
    return art.painted({key.data(), key.size()}, [&] {
        const Picture picture = art_.picture(drawing, costume.look, costume.scale * art.density());
        return as_silhouette ? silhouette_of(picture, outline) : picture;
    });
}

} // namespace gloam
