#pragma once

#include "stage/atlas.hpp"

namespace gloam {

// Every screen is laid out in these units, and fitted to the window with bars where need be.
inline constexpr Vec2 screen_size{1280, 720};
inline constexpr Rect whole_screen{{0, 0}, screen_size};

// How positions and art map to the screen's units. The default draws straight onto the screen.
struct Projection {
    Vec2 origin{};
    float unit = 1;
    float art_pixel = 1;

    [[nodiscard]] Vec2 to_screen(Vec2 point) const { return origin + point * unit; }
    [[nodiscard]] Vec2 from_screen(Vec2 point) const { return (point - origin) / unit; }
};

struct Placement {
    Vec2 at{};
    Vec2 scale{1, 1}; // a negative x mirrors it
    float angle = 0;
    float lean = 0; // how far its top is shifted sideways, for each unit of height
    Rgba tint = opaque(white);
    Blend blend = Blend::normal;
};

// A ring, or part of one. Its line fades outward and inward from `radii`.
struct Ring {
    Vec2 centre{};
    Vec2 radii{};
    float outer_fade = 0;
    float inner_fade = 0;
    float from = 0;
    float to = full_turn;
    bool tapers = false; // it fades to nothing at `from`
};

// A point along a ribbon, which fades to nothing `half_width` to each side of it.
struct Knot {
    Vec2 at{};
    float half_width = 0;
    Rgba colour{};
};

// One step along a strip: a point on each of its edges.
struct Rung {
    Vec2 first{};
    Vec2 last{};
};

// Draws sprites and shapes in the order given, in as few batches as that allows.
class Canvas {
public:
    explicit Canvas(Window& window) : window_(&window) {}

    void begin_frame();
    void flush();

    [[nodiscard]] float pixels_a_unit() const { return fit_.unit; }
    [[nodiscard]] Vec2 from_pixels(Vec2 pixels) const { return fit_.from_screen(pixels); }

    // How the screen's units lie on the window's pixels. HudPiece and Scenery lay them otherwise
    // for a while; `refit` gives the fit that it replaces.
    [[nodiscard]] const Projection& window_fit() const { return window_fit_; }
    Projection refit(const Projection& fit);

    // The origin is rounded to a pixel, so that still scenery stays sharp under a moving camera.
    void project(const Projection& projection = {});

    // From now on nothing is drawn outside this part of the screen, whatever the projection.
    void clip(const Rect& area = whole_screen);

    void draw(const Sprite& sprite, const Placement& placement);

    // Draws it as a mesh of `cuts`, coloured by shade(offset from its anchor, in art pixels).
    void draw_shaded(const Sprite& sprite, const Placement& placement, Cell cuts,
                     const auto& shade) {
        use(sprite.texture, placement.blend);
        const Pose pose = pose_of(sprite, placement);
        mesh(cuts, [&](Vec2 part) {
            const Vec2 offset = glm::mix(sprite.box.min, sprite.box.max, part);
            const Rgba colour = placement.tint * shade(offset * placement.scale);
            return vertex(pose.origin + pose.right * offset.x + pose.down * offset.y, colour,
                          glm::mix(sprite.uv.min, sprite.uv.max, part));
        });
    }

    void stretch(const Texture& texture, const Rect& area, Blend blend);
    void stretch(const Sprite& sprite, const Rect& area, Rgba tint, Blend blend = Blend::normal);

    // Stretches all but its corners, which are `corner` art pixels square.
    void nine_slice(const Sprite& sprite, const Rect& area, float corner,
                    Rgba tint = opaque(white));

    void fill(const Rect& area, Rgba colour) { fill(area, colour, colour); }
    void fill(const Rect& area, Rgba first, Rgba last, bool sideways = false);
    void ring(const Ring& ring, Rgba colour, Blend blend = Blend::add);
    void ribbon(std::span<const Knot> knots, Blend blend = Blend::add);

    // Fills all that lies between the rungs, shading from one edge's colour to the other's.
    void strip(std::span<const Rung> rungs, Rgba first, Rgba last, Blend blend = Blend::normal);

private:
    struct Pose {
        Vec2 origin{};
        Vec2 right{};
        Vec2 down{};
    };

    void use(const Texture* texture, Blend blend);
    [[nodiscard]] Pose pose_of(const Sprite& sprite, const Placement& placement) const;
    static Vertex vertex(Vec2 pixel, Rgba colour, Vec2 uv = {});
    void join_mesh(Cell cuts);

    // A grid of vertices, each from corner(its part of the way across and down).
    void mesh(Cell cuts, const auto& corner) {
        join_mesh(cuts);
        for (int y = 0; y <= cuts.y; ++y) {
            for (int x = 0; x <= cuts.x; ++x) vertices_.push_back(corner(Vec2(x, y) / Vec2(cuts)));
        }
    }

    Window* window_;
    Projection window_fit_;
    Projection fit_;       // from the screen's units to pixels
    Projection to_pixels_; // from the projection's units to pixels
    const Texture* texture_ = nullptr;
    Blend blend_ = Blend::normal;
    std::vector<Vertex> vertices_;
    std::vector<int> triangles_;
};

} // namespace gloam
