// What each event looks like. data/curse/particles.toml holds the bursts that are named here.

#include "games/curse/screen/world_painter.hpp"

namespace gloam::curse {

void WorldPainter::jolt(Vec2 place, float tiles) {
    constexpr float felt_within = 9;
    camera_.shake(tiles * smooth(felt_within, 1, glm::distance(place, subject().body.at)));
}

void WorldPainter::show(const Hit& hit) {
    const bool backstab = hit.with.kind == Harm::Kind::backstab;
    const std::string_view plain = hit.with.kind == Harm::Kind::melee ? "hit" : "struck";
    const std::string_view unseen = setup_->rules.soul.enabled ? "sneak" : "backstab";
    particles_.burst(backstab ? unseen : plain, {hit.at, angle_of(hit.direction)});
    jolt(hit.at, backstab || hit.target == view_.self.seat ? 0.35F : 0.16F);
}

void WorldPainter::show(const Deflect& deflect) {
    particles_.burst(setup_->rules.soul.enabled ? "block" : "deflect", {deflect.at});
    jolt(deflect.at, 0.3F);
}

void WorldPainter::show(const Spectacle& sight) {
    const ClassId witch_class = sight.look.witch_class;
    Burst burst{sight.at, 0, setup_->classes[witch_class].colour, things_.mote_of(witch_class)};
    using enum Spectacle::Kind;
    switch (sight.kind) {
    case fell: particles_.burst("death", burst); break;
    case vanished:
    case appeared: particles_.burst("teleport", burst); break;
    case drank: particles_.burst("drink", burst); break;
    case cage_struck: particles_.burst("cage_shards", burst); break;
    case cage_broke:
        for (int i = 0; i < 12; ++i) {
            burst.at = sight.at + heading(static_cast<float>(i) * full_turn / 12) * sight.radius;
            particles_.burst("cage_shards", burst);
        }
        break;
    case landed:
        for (const Effect& effect : setup_->rules.items[sight.item].effects) {
            particles_.burst("landed_" + choices_of(effect)[effect.index()], burst);
        }
        break;
    }
}

void WorldPainter::show(const Deed& deed) {
    const Self& witch = view_.everyone.empty() ? view_.self : view_.everyone[deed.player];
    const Burst burst{witch.body.at};
    using enum Deed::Kind;
    switch (deed.kind) {
    case cursed:
        particles_.burst("cursed", burst);
        jolt(burst.at, 0.5F);
        break;
    case uncursed: particles_.burst("uncursed", burst); break;
    case picked_up: particles_.burst("picked_up", burst); break;
    case hid:
    case found: particles_.burst("rustle", burst); break;
    default: break;
    }
}

void WorldPainter::show(const Noise& noise) {
    if (noise.kind == Noise::Kind::blast) jolt(noise.at, 0.4F);
    if (noise.kind == Noise::Kind::books &&
        setup_->land.room_at(noise.at) == setup_->land.room_at(subject().body.at)) {
        particles_.burst("books", {noise.at});
    }
}

} // namespace gloam::curse
