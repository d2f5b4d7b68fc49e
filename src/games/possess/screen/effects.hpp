#pragma once

#include "games/possess/screen/ensemble.hpp"
#include "games/possess/screen/traces.hpp"
#include "stage/particles.hpp"

namespace gloam::possess {

// Turns what happens into particles, traces and shake.
class Effects {
public:
    explicit Effects(const Rules& rules) : rules_(&rules) {}

    void take(const View& view);

    // Bodies also give off some all the time: dust, her soul's motes, and the pieces of a host.
    void pass_time(Seconds elapsed, const Ensemble& cast, const Room& room);

    [[nodiscard]] const Particles& particles() const { return particles_; }
    [[nodiscard]] const Traces& traces() const { return traces_; }

    // How far the picture is thrown, in tiles.
    [[nodiscard]] Vec2 jolt() const;

private:
    void show(const Moved& moved);
    void show(const Hit& hit);
    void show(const Died& died);
    void show(const Possessed& possessed);
    void show(const Left& left);
    void show(const MissileEnded& ended);
    void show(const HazardSprang& sprang);
    void show(const Upgraded& upgraded);
    void show(const Salvaged& salvaged);
    void show(const Sign& sign);
    void show(const Entered& /*entered*/) {}

    void give_off(Seconds elapsed, const Actor& actor, const Room& room);
    void shed(const Who& who, int pieces);
    void quake(const Area& area, float shaking);
    void shake(float tiles) { shaking_ = std::max(shaking_, tiles); }

    const Rules* rules_;
    Particles particles_{"possess/particles.toml"};
    Traces traces_;
    Vec2 her_place_{};
    float shaking_ = 0;
    Vec2 kick_{}; // along the last blow that she gave or took
    float time_ = 0;
};

} // namespace gloam::possess
