#pragma once

#include "games/possess/view/view.hpp"
#include "stage/puppet.hpp"

namespace gloam::possess {

// An entry of data/possess/cast.toml.
struct Role {
    float size = 1;        // beside its art's own
    float height = 1;      // tiles, to just over its head
    float hat = 1;         // the size of her hat on it
    Vec2 face{};           // in its art, for portraits
    float face_radius = 1; // likewise
    float stride = 1;      // tiles, for two steps
    std::string idle;      // motions
    std::string walk;
    std::string sheds; // a burst of particles
    Rgb colour{};      // of those

    static void fields(auto& self, auto& field) {
        field("size", self.size, Range{0.1, 4});
        field("height", self.height, Range{0.1, 10});
        field("hat", self.hat, Range{0.1, 4});
        field("face", self.face);
        field("face_radius", self.face_radius, Range{1, 200});
        field("stride", self.stride, Range{0.1, 20});
        field("idle", self.idle);
        field("walk", self.walk);
        field("sheds", self.sheds);
        field("colour", self.colour);
    }
};

// How a body looks just now.
struct Guise {
    Kind kind = Kind::witch;
    Decay decay = Decay::fresh;
    bool is_her = false;
    bool has_hat = is_her;
    float scale = 1; // of the screen's units to an art pixel, before its Role's size
};

// The puppets, and the motions that they share.
class Troupe {
public:
    struct Gaits {
        const Motion* idle = nullptr;
        const Motion* walk = nullptr;
    };
    struct Act {
        const Motion* wind_up = nullptr;
        const Motion* strike = nullptr;
    };

    // It is read once, and kept.
    static const Troupe& shipped();

    [[nodiscard]] const Motions& motions() const { return motions_; }
    [[nodiscard]] const Role& role(Kind kind) const { return roles_[kind]; }
    [[nodiscard]] const Gaits& gaits(Kind kind) const { return gaits_[kind]; }
    [[nodiscard]] const Act& act(Move move) const { return acts_[move]; }
    [[nodiscard]] const Puppet& puppet(Kind kind) const {
        return puppets_[static_cast<std::size_t>(kind)];
    }

    void load(Art& art, const Guise& guise) const;
    void draw(Stage& stage, const Guise& guise, const Posed& posed, Rgba tint) const;
    void draw_silhouette(Stage& stage, const Guise& guise, const Posed& posed, Rgba colour) const;

private:
    Troupe();

    [[nodiscard]] Costume costume(const Guise& guise) const;
    void draw_hat(Stage& stage, const Guise& guise, const Posed& posed, Rgba tint,
                  bool as_silhouette) const;

    Motions motions_;
    Each<Kind, Role> roles_;
    Each<Kind, Gaits> gaits_;
    Each<Move, Act> acts_;
    std::vector<Puppet> puppets_;
};

// Her hat, for drawing at about that scale.
const Sprite& hat_sprite(Art& art, float scale, bool as_silhouette = false);

} // namespace gloam::possess
