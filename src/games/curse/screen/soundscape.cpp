#include "games/curse/screen/soundscape.hpp"

#include "games/curse/screen/noises.hpp"

namespace gloam::curse {
namespace {

constexpr Ticks last_seconds = ticks(Seconds{10});

std::string_view sound_of(const Noise& noise, const Rules& rules) {
    if (rules.soul.enabled && noise.kind == Noise::Kind::deflect) return "block";
    if (rules.soul.enabled && noise.kind == Noise::Kind::backstab) return "sneak";
    const std::string_view named = look_of(noise.kind).sound;
    return named.empty() ? rules.surfaces[noise.surface].sound : named;
}

float danger_in_sight(const View& view) {
    float danger = view.self.bleeding > no_ticks ? 0.9F : 0;
    for (const Figure& other : view.witches) {
        danger = std::max(danger,
                          0.5F + 0.5F * smooth(10, 2, glm::distance(other.at, view.self.body.at)));
    }
    if (view.self.cursed) {
        danger = std::max(danger, 0.95F - 0.7F * seconds(view.self.curse_left) /
                                              seconds(view.self.curse_time));
    }
    return danger;
}

} // namespace

Soundscape::Soundscape(const Setup& setup, Sound& sound) : setup_(&setup), sound_(&sound) {
    sound.load("curse/sound");
}

void Soundscape::take(const View& view) {
    for (const Event& event : view.events) {
        if (const auto* noise = std::get_if<Noise>(&event)) hear(*noise, view);
        if (std::holds_alternative<Death>(event)) sound_->play("toll");
        const auto* deed = std::get_if<Deed>(&event);
        if (deed != nullptr && deed->player == view.self.seat) feel(*deed);
        const auto* hit = std::get_if<Hit>(&event);
        if (hit != nullptr && hit->target == view.self.seat) sound_->play("hurt");
    }
    for (const SoulNews news : soul_.take(view, setup_->rules))
        sound_->play(telling_of(news, setup_->rules.soul).sound);
    if (view.self.is_alive()) follow_self(view.self);
    danger_ = std::max(danger_, danger_in_sight(view));
}

void Soundscape::keep_up(const View& view, Seconds elapsed) {
    constexpr Seconds calming{14};
    constexpr float fire_range = 9;
    const Land& land = setup_->land;
    const Vec2 ears = view.self.body.at;
    const bool indoors = land.room_at(ears) != outdoors;
    danger_ = approach(danger_, 0, elapsed / calming);
    sound_->listen_from(ears, indoors);
    sound_->play_music(view.self.is_alive() ? "curse" : "haunt", danger_);
    sound_->keep("night", indoors ? 0.3F : 1);
    for (std::uint32_t i = 0; i < land.props.size(); ++i) {
        const Prop& prop = land.props[i];
        const auto& light = land.prop_kinds[prop.kind].light;
        if (!light || light->flame == 0 || !within(prop.at, ears, fire_range)) continue;
        Source fire = source_at(prop.at, fire_range, view);
        fire.volume = light->flame;
        sound_->keep("fire", i, fire);
    }
    for (const Blaze& blaze : view.blazes) {
        const auto key = static_cast<std::uint32_t>(random_at(cell_of(blaze.at * 16.0F)).next());
        sound_->keep("burn", key, source_at(blaze.at, 2 * fire_range, view));
    }
}

void Soundscape::hear(const Noise& noise, const View& view) {
    constexpr float own_step_volume = 0.55F;
    const Vec2 ears = view.self.body.at;
    if (noise.kind == Noise::Kind::heartbeat) {
        // However far off, it comes from her prey's side.
        if (noise.mine == view.self.seat)
            sound_->play("heartbeat", {ears + limited(noise.at - ears, 6), 16});
        return;
    }
    if (!within(noise.at, ears, noise.range) && noise.mine != view.self.seat) return;
    Source source =
        source_at(noise.at, std::max({noise.range, glm::distance(noise.at, ears), 2.0F}), view);
    if (noise.kind == Noise::Kind::step) {
        source.volume =
            std::min(0.15F + 0.6F * noise.range / std::max(setup_->rules.walk.noise, 1.0F), 1.2F);
        if (noise.mine == view.self.seat) source.volume *= own_step_volume;
    }
    const std::string_view sound = sound_of(noise, setup_->rules);
    if (sound_->has(sound)) sound_->play(sound, source);
    if (!noise.mine)
        danger_ = std::max(danger_, 0.3F + 0.4F * smooth(12, 2, glm::distance(noise.at, ears)));
}

void Soundscape::feel(const Deed& deed) {
    using enum Deed::Kind;
    switch (deed.kind) {
    case cursed: sound_->play("cursed"); break;
    case uncursed: sound_->play("curse_lifted"); break;
    case picked_up: sound_->play("pickup"); break;
    case dropped: sound_->play("drop"); break;
    case hid: sound_->play("hide"); break;
    case found: sound_->play("unhide"); break;
    case too_tired:
    case too_stunned:
    case nothing_to_use: sound_->play("refuse"); break;
    default: break; // the others make a noise in the world
    }
}

void Soundscape::follow_self(const Self& self) {
    constexpr Ticks a_second = ticks(Seconds{1});
    const auto on_the_second = [&](Ticks left) {
        return left > no_ticks && left % a_second == no_ticks;
    };
    if (self.slot != before_.slot) sound_->play("select");
    if (self.aiming && !before_.aiming) sound_->play("aim");
    if (self.body.stunned > before_.body.stunned) sound_->play("stun");
    if (on_the_second(self.bleeding)) sound_->play("bleed");
    if (on_the_second(self.curse_left) && self.curse_left <= last_seconds) sound_->play("tick");
    before_ = self;
}

Source Soundscape::source_at(Vec2 place, float range, const View& view) const {
    const Land& land = setup_->land;
    const Vec2 ears = view.self.body.at;
    // A door's own sound comes from inside its leaf, so the last of the way doesn't count.
    const Vec2 short_of_it = place + limited(ears - place, 0.6F);
    return {place, range, 1, !land.obstacles.is_clear(ears, short_of_it, view.terrain.open)};
}

} // namespace gloam::curse
