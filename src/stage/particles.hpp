#pragma once

#include "core/fields.hpp"
#include "core/random.hpp"
#include "stage/stage.hpp"

namespace gloam {

// One kind of particle in a burst, as a data file gives it. Distances are in tiles.
struct Spray {
    std::string sprite; // none is a plain glow
    int count = 1;
    float chance = 1;      // that the spray is part of a burst at all
    Vec2 life{0.5F, 0.5F}; // pairs are the least and the most
    Vec2 speed{};
    Vec2 rise{};
    Vec2 size{1, 1};
    float growth = 1; // its size at the end, to its size at the start
    float height = 0;
    float scatter = 0;
    Degrees spread{360};
    float gravity = 0;
    float drag = 0;
    float spin = 0;
    Rgb colour = white;
    float opacity = 1;
    bool glows = false;
    bool tinted = false; // it takes the burst's colour
    bool aimed = false;  // it points the way that it flies

    static void fields(auto& self, auto& field) {
        field("sprite", self.sprite);
        field("count", self.count, Range{1, 200});
        field("chance", self.chance, Range{0, 1});
        field("life", self.life, Range{0.01, 60});
        field("speed", self.speed);
        field("rise", self.rise);
        field("size", self.size, Range{0, 20});
        field("growth", self.growth, Range{0, 20});
        field("height", self.height);
        field("scatter", self.scatter);
        field("spread", self.spread, Range{0, 360});
        field("gravity", self.gravity);
        field("drag", self.drag, Range{0, 50});
        field("spin", self.spin);
        field("colour", self.colour);
        field("opacity", self.opacity, Range{0, 1});
        field("glows", self.glows);
        field("tinted", self.tinted);
        field("aimed", self.aimed);
    }
};

struct Burst {
    Vec2 at{};
    float direction = 0;
    Rgb colour = white;
    std::string_view own_sprite{}; // drawn where a spray's sprite is "own"; it must outlive them
};

class Particles {
public:
    // The file lists sprays under the name of each burst.
    explicit Particles(const Path& recipes);

    [[nodiscard]] bool has(std::string_view name) const { return recipes_.find(name).has_value(); }
    void burst(std::string_view name, const Burst& burst);

    // Bursts at random, `rate` times a second on average.
    void stream(std::string_view name, float rate, Seconds elapsed, const Burst& burst);

    void advance(Seconds elapsed);

    // A lower quality thins each spray, though never to nothing. Without flashes, sudden light is
    // left out, and whatever else is brief is soft.
    void draw(Stage& stage, float opacity = 1) const { draw(stage, std::nullopt, opacity); }

    // Likewise, but it spends no time on those that are far outside what is `visible`.
    void draw(Stage& stage, const std::optional<Rect>& visible, float opacity = 1) const;

    [[nodiscard]] Random& random() { return random_; }

private:
    struct Particle {
        const Spray* spray = nullptr;
        std::string_view sprite;
        Vec2 at{};
        Vec2 velocity{};
        float height = 0;
        float rise = 0;
        float size = 1;
        float angle = 0;
        float spin = 0;
        float life = 1;
        float age = 0;
        Rgb colour{};
        float rank = 0; // from 0 for the first of its spray toward 1 for the last

        [[nodiscard]] float opacity(bool flashes) const;
    };

    Named<std::vector<Spray>> recipes_;
    std::vector<Particle> particles_;
    Random random_;
};

} // namespace gloam
