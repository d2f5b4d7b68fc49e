#pragma once

#include "stage/motion.hpp"
#include "stage/puppet_art.hpp"
#include "stage/stage.hpp"

namespace gloam {

// Where a puppet stands.
struct Footing {
    Vec2 at{};
    float facing = pi / 2;
    float size = 1;
    float unit = art_pixels_a_tile; // art pixels to one of the canvas's units
};

// A puppet's parts, each in its place.
struct Posed {
    PuppetSide side = PuppetSide::front;
    std::vector<Placement> parts{};
};

struct Costume {
    std::string_view look; // the words that choose among the art's `data-when`
    float scale = 1;       // the size at which it is drawn, so that it is sharp there
};

// A figure of jointed parts that shows its front, side or back, and that Motions bend.
class Puppet {
public:
    // The name is its art's. It can be posed only by these motions.
    Puppet(std::string name, const Motions& motions);

    [[nodiscard]] Posed posed(const Pose& pose, const Footing& footing) const;

    // Where the part of that name is, to hang something on.
    [[nodiscard]] std::optional<Placement> peg(const Posed& posed, std::string_view part) const;

    // Hides every other part.
    void keep_only(Posed& posed, std::initializer_list<std::string_view> parts) const;

    void draw(Stage& stage, const Posed& posed, const Costume& costume, Rgba tint) const;

    // Its shape in one colour, a little larger: an outline behind it, or a flash in front.
    void draw_silhouette(Stage& stage, const Posed& posed, const Costume& costume,
                         Rgba colour) const;

    // Prepares now what would otherwise be prepared when it is first drawn.
    void load(Art& art, const Costume& costume) const;

    // How much larger a silhouette is, in art pixels.
    static constexpr float outline = 2;

private:
    void draw_parts(Stage& stage, const Posed& posed, const Costume& costume, Rgba tint,
                    bool as_silhouette) const;
    const Sprite& sprite(Art& art, std::size_t drawing, const Costume& costume,
                         bool as_silhouette) const;

    std::string name_;
    PuppetArt art_;
    std::array<std::vector<std::optional<Joint>>, 3> joints_; // of each part of each side
};

} // namespace gloam
