#include "games/possess/screen/troupe.hpp"

#include "core/decode.hpp"

#include <fmt/core.h>

namespace gloam::possess {
namespace {

struct CastFile {
    Each<Kind, Role> kinds;
    Each<Move, std::string> moves;

    static void fields(auto& self, auto& field) {
        field("kinds", self.kinds);
        field("moves", self.moves);
    }
};

} // namespace

const Troupe& Troupe::shipped() {
    static const Troupe troupe;
    return troupe;
}

Troupe::Troupe() : motions_(data_path("possess/motions.toml")) {
    const auto file = load_toml<CastFile>(data_path("possess/cast.toml"));
    roles_ = file.kinds;
    for (std::size_t i = 0; i < roles_.values.size(); ++i) {
        const auto kind = static_cast<Kind>(i);
        puppets_.emplace_back(fmt::format("possess/art/cast/{}", name_of(kind)), motions_);
        gaits_[kind] = {&motions_[roles_[kind].idle], &motions_[roles_[kind].walk]};
    }
    for (std::size_t i = 0; i < acts_.values.size(); ++i) {
        const std::string& style = file.moves.values.at(i);
        acts_.values.at(i) = {&motions_[style + "_wind_up"], &motions_[style + "_strike"]};
    }
}

Costume Troupe::costume(const Guise& guise) const {
    static constexpr Each<Decay, std::string_view> hers{
        {"fresh hers", "worn hers", "failing hers"}};
    static constexpr Each<Decay, std::string_view> foes{{"fresh foe", "worn foe", "failing foe"}};
    return {(guise.is_her ? hers : foes)[guise.decay], guise.scale * roles_[guise.kind].size};
}

void Troupe::load(Art& art, const Guise& guise) const {
    puppet(guise.kind).load(art, costume(guise));
}

void Troupe::draw(Stage& stage, const Guise& guise, const Posed& posed, Rgba tint) const {
    puppet(guise.kind).draw(stage, posed, costume(guise), tint);
    draw_hat(stage, guise, posed, tint, false);
}

void Troupe::draw_silhouette(Stage& stage, const Guise& guise, const Posed& posed,
                             Rgba colour) const {
    puppet(guise.kind).draw_silhouette(stage, posed, costume(guise), colour);
    draw_hat(stage, guise, posed, colour, true);
}

void Troupe::draw_hat(Stage& stage, const Guise& guise, const Posed& posed, Rgba tint,
                      bool as_silhouette) const {
    if (!guise.has_hat) return;
    auto crown = puppet(guise.kind).peg(posed, "crown");
    if (!crown) return;
    const float size = roles_[guise.kind].hat;
    crown->scale *= size;
    crown->tint = tint;
    stage.canvas.draw(hat_sprite(stage.art, costume(guise).scale * size, as_silhouette), *crown);
}

const Sprite& hat_sprite(Art& art, float scale, bool as_silhouette) {
    constexpr std::string_view name = "possess/art/cast/hat";
    return art.painted(fmt::format("{} {:.2f} {}", name, scale, as_silhouette), [&] {
        const Picture& hat = art.picture(name, scale);
        return as_silhouette ? silhouette_of(hat, Puppet::outline) : hat;
    });
}

} // namespace gloam::possess
