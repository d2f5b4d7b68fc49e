#include "stage/canvas.hpp"

#include <array>

namespace gloam {

void Canvas::begin_frame() {
    // What an unfinished frame left may be of a texture that has gone since.
    vertices_.clear();
    triangles_.clear();
    const Vec2 pixels = window_->pixels();
    const float scale = std::min(pixels.x / screen_size.x, pixels.y / screen_size.y);
    window_fit_ = {glm::round((pixels - screen_size * scale) / 2.0F), scale, scale};
    window_->begin_frame(Rect::at(window_fit_.origin, screen_size * scale));
    refit(window_fit_);
}

Projection Canvas::refit(const Projection& fit) {
    const Projection before = std::exchange(fit_, fit);
    project();
    return before;
}

void Canvas::flush() {
    if (!triangles_.empty()) window_->draw(texture_, blend_, vertices_, triangles_);
    vertices_.clear();
    triangles_.clear();
}

void Canvas::project(const Projection& projection) {
    to_pixels_ = {glm::round(fit_.to_screen(projection.origin)), projection.unit * fit_.unit,
                  projection.art_pixel * fit_.unit};
}

void Canvas::clip(const Rect& area) {
    flush();
    window_->clip({fit_.to_screen(area.min), fit_.to_screen(area.max)});
}

void Canvas::draw(const Sprite& sprite, const Placement& placement) {
    draw_shaded(sprite, placement, {1, 1}, [](Vec2) { return opaque(white); });
}

void Canvas::stretch(const Texture& texture, const Rect& area, Blend blend) {
    stretch({&texture, {{0, 0}, {1, 1}}, {}}, area, opaque(white), blend);
    // The caller may rewrite or drop the texture next.
    flush();
}

void Canvas::stretch(const Sprite& sprite, const Rect& area, Rgba tint, Blend blend) {
    use(sprite.texture, blend);
    mesh({1, 1}, [&](Vec2 part) {
        return vertex(to_pixels_.to_screen(glm::mix(area.min, area.max, part)), tint,
                      glm::mix(sprite.uv.min, sprite.uv.max, part));
    });
}

void Canvas::nine_slice(const Sprite& sprite, const Rect& area, float corner, Rgba tint) {
    use(sprite.texture, Blend::normal);
    const float shrink =
        std::min({1.0F, area.size().x / (2 * corner), area.size().y / sprite.box.size().y});
    const Vec2 inset(corner * shrink);
    const Vec2 uv_inset = sprite.uv.size() * glm::min(corner / sprite.box.size(), 0.5F);
    const std::array places{area.min, area.min + inset, area.max - inset, area.max};
    const std::array uvs{sprite.uv.min, sprite.uv.min + uv_inset, sprite.uv.max - uv_inset,
                         sprite.uv.max};
    mesh({3, 3}, [&](Vec2 part) {
        const Cell line = glm::round(part * 3.0F);
        const Vec2 place = to_pixels_.to_screen({places[line.x].x, places[line.y].y});
        return vertex(glm::round(place), tint, {uvs[line.x].x, uvs[line.y].y});
    });
}

void Canvas::fill(const Rect& area, Rgba first, Rgba last, bool sideways) {
    use(nullptr, Blend::normal);
    mesh({1, 1}, [&](Vec2 part) {
        return vertex(to_pixels_.to_screen(glm::mix(area.min, area.max, part)),
                      glm::mix(first, last, sideways ? part.x : part.y));
    });
}

void Canvas::ring(const Ring& ring, Rgba colour, Blend blend) {
    constexpr float line = 1.5F; // pixels at full strength, before the long inner fade
    constexpr std::array strengths{0.0F, 0.3F, 1.0F, 0.0F};
    use(nullptr, blend);
    const float core = std::min(ring.inner_fade, ring.outer_fade + line / to_pixels_.unit);
    const std::array offsets{-ring.inner_fade, -core, 0.0F, ring.outer_fade};
    const float length = (ring.to - ring.from) * std::sqrt(ring.radii.x * to_pixels_.unit);
    mesh({3, std::clamp(static_cast<int>(length * 0.8F), 4, 64)}, [&](Vec2 part) {
        const auto band = static_cast<std::size_t>(std::lround(part.x * 3));
        const Vec2 radii = glm::max(ring.radii + offsets[band], 0.0F);
        const Vec2 place = ring.centre + heading(glm::mix(ring.from, ring.to, part.y)) * radii;
        const float alpha = colour.a * strengths[band] * (ring.tapers ? part.y : 1);
        return vertex(to_pixels_.to_screen(place), faded(colour, alpha));
    });
}

void Canvas::ribbon(std::span<const Knot> knots, Blend blend) {
    if (knots.size() < 2) return;
    use(nullptr, blend);
    const std::size_t last = knots.size() - 1;
    join_mesh({2, last});
    for (std::size_t i = 0; i <= last; ++i) {
        const Knot& knot = knots[i];
        const Vec2 along = knots[std::min(i + 1, last)].at - knots[i == 0 ? 0 : i - 1].at;
        const Vec2 side = right_of(unit_or(along, {})) * knot.half_width;
        const Rgba clear = faded(knot.colour, 0);
        vertices_.push_back(vertex(to_pixels_.to_screen(knot.at - side), clear));
        vertices_.push_back(vertex(to_pixels_.to_screen(knot.at), knot.colour));
        vertices_.push_back(vertex(to_pixels_.to_screen(knot.at + side), clear));
    }
}

void Canvas::strip(std::span<const Rung> rungs, Rgba first, Rgba last, Blend blend) {
    if (rungs.size() < 2) return;
    use(nullptr, blend);
    join_mesh({1, rungs.size() - 1});
    for (const Rung& rung : rungs) {
        vertices_.push_back(vertex(to_pixels_.to_screen(rung.first), first));
        vertices_.push_back(vertex(to_pixels_.to_screen(rung.last), last));
    }
}

void Canvas::use(const Texture* texture, Blend blend) {
    if (texture == texture_ && blend == blend_) return;
    flush();
    texture_ = texture;
    blend_ = blend;
}

Canvas::Pose Canvas::pose_of(const Sprite& sprite, const Placement& placement) const {
    const Vec2 size = placement.scale * to_pixels_.art_pixel;
    Pose pose{to_pixels_.to_screen(placement.at), {size.x, 0}, {-placement.lean * size.y, size.y}};
    if (placement.angle != 0) {
        const Vec2 turn = heading(placement.angle);
        return {pose.origin, rotated(pose.right, turn), rotated(pose.down, turn)};
    }
    if (glm::abs(placement.scale) == Vec2(1)) {
        // At its own size, art is sharpest with its pixels on the window's.
        const Vec2 corner = pose.origin + sprite.box.min * size;
        pose.origin += glm::round(corner) - corner;
    }
    return pose;
}

Vertex Canvas::vertex(Vec2 pixel, Rgba colour, Vec2 uv) {
    return {
        pixel, {to_byte(colour.r), to_byte(colour.g), to_byte(colour.b), to_byte(colour.a)}, uv};
}

void Canvas::join_mesh(Cell cuts) {
    const int row = cuts.x + 1;
    for (int y = 0; y < cuts.y; ++y) {
        for (int x = 0; x < cuts.x; ++x) {
            const int i = static_cast<int>(vertices_.size()) + y * row + x;
            triangles_.insert(triangles_.end(), {i, i + 1, i + row, i + 1, i + row + 1, i + row});
        }
    }
}

} // namespace gloam
