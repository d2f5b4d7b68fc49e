#include "stage/particles.hpp"

#include "core/decode.hpp"
#include "core/error.hpp"
#include "stage/scenery.hpp"

namespace gloam {

Particles::Particles(const Path& recipes)
    : recipes_(load_toml<Named<std::vector<Spray>>>(data_path(recipes))) {}

void Particles::burst(std::string_view name, const Burst& burst) {
    constexpr std::size_t most_particles = 1500;
    const auto recipe = recipes_.find(name);
    if (!recipe) throw Error("there is no burst of particles called {}", in_quotes(name));
    const auto between = [&](Vec2 range) { return random_.between(range.x, range.y); };
    for (const Spray& spray : recipes_[*recipe]) {
        if (!random_.chance(spray.chance)) continue;
        for (int i = 0; i < spray.count && particles_.size() < most_particles; ++i) {
            const float direction = burst.direction + random_.spread(spray.spread.half_radians());
            const float tumble = spray.spin > 0 ? random_.spread(pi) : 0;
            particles_.push_back({.spray = &spray,
                                  .sprite = spray.sprite == "own" ? burst.own_sprite : spray.sprite,
                                  .at = burst.at + random_.in_disc(spray.scatter),
                                  .velocity = heading(direction) * between(spray.speed),
                                  .height = spray.height,
                                  .rise = between(spray.rise),
                                  .size = between(spray.size),
                                  .angle = spray.aimed ? direction : tumble,
                                  .spin = random_.spread(spray.spin),
                                  .life = between(spray.life),
                                  .colour = spray.tinted ? burst.colour : spray.colour,
                                  .rank = static_cast<float>(i) / static_cast<float>(spray.count)});
        }
    }
}

void Particles::stream(std::string_view name, float rate, Seconds elapsed, const Burst& burst) {
    const int count = static_cast<int>(rate * elapsed.count() + random_.unit());
    for (int i = 0; i < count; ++i) this->burst(name, burst);
}

void Particles::advance(Seconds elapsed) {
    const float time = elapsed.count();
    for (Particle& particle : particles_) {
        particle.age += time;
        particle.velocity /= 1 + particle.spray->drag * time;
        particle.rise -= particle.spray->gravity * time;
        particle.height += particle.rise * time;
        if (particle.height < 0) {
            particle.height = particle.rise = particle.spin = 0;
            particle.velocity = {};
        }
        particle.at += particle.velocity * time;
        particle.angle += particle.spin * time;
    }
    std::erase_if(particles_, [](const Particle& one) { return one.age >= one.life; });
}

float Particles::Particle::opacity(bool flashes) const {
    constexpr float brief = 0.6F; // seconds
    const float part = age / life;
    const float fading = spray->opacity * smooth(1, 0.5F, part);
    if (flashes) return life > 1 ? fading * smooth(0, 0.15F, part) : fading;
    if (sprite.empty() && size >= 1 && life <= 1) return 0;
    return fading * smooth(0, 0.3F, part) * (life <= brief ? 0.5F : 1);
}

// Solid ones go first and glowing ones after, which makes two batches of them all.
void Particles::draw(Stage& stage, const std::optional<Rect>& visible, float opacity) const {
    constexpr float largest = 3; // tiles
    const Display& display = stage.preferences.display;
    const float share = detail_at(display.quality).particles;
    for (const bool glowing : {false, true}) {
        for (const Particle& particle : particles_) {
            if (visible && !visible->grown(largest).contains(particle.at)) continue;
            const Spray& spray = *particle.spray;
            if ((spray.glows || particle.sprite.empty()) != glowing || particle.rank >= share)
                continue;
            const float part = particle.age / particle.life;
            const float size = particle.size * glm::mix(1.0F, spray.growth, 1 - squared(1 - part));
            const Rgba colour = faded(particle.colour, opacity * particle.opacity(display.flashes));
            if (colour.a <= 0) continue;
            const Vec2 place = particle.at - Vec2(0, particle.height);
            if (particle.sprite.empty()) {
                stage.glow(place, Vec2(size), colour);
                continue;
            }
            stage.canvas.draw(stage.art.sprite(particle.sprite),
                              {.at = place,
                               .scale = Vec2(size),
                               .angle = particle.angle,
                               .tint = colour,
                               .blend = glowing ? Blend::add : Blend::normal});
        }
    }
}

} // namespace gloam
