#include "stage/ground.hpp"

namespace gloam {

void Ground::draw(Stage& stage, const Camera& camera) {
    constexpr float painted_ahead = 3; // tiles
    constexpr float kept_behind = 9;
    if (std::exchange(density_, stage.art.density()) != stage.art.density()) {
        chunks_.clear();
        painter_.emplace(plan_, stage.art, camera.art_scale());
    }
    const auto area_of = [](Cell place) {
        return Rect::at(place * chunk_tiles, Vec2(chunk_tiles));
    };
    const Rect visible = camera.visible();
    std::erase_if(chunks_, [&](const Chunk& chunk) {
        return !visible.grown(kept_behind).overlaps(area_of(chunk.place));
    });

    const float tile_pixels = camera.projection().unit * stage.canvas.pixels_a_unit();
    const bool pixel_on_pixel =
        std::abs(tile_pixels - static_cast<float>(painter_->pixels_a_tile())) < 1e-3F;
    const Rect ahead = visible.grown(painted_ahead);
    const Cell first = cell_of(ahead.min / float{chunk_tiles});
    const Cell last = cell_of(ahead.max / float{chunk_tiles});
    std::optional<Cell> wanted_soon;
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            Chunk* chunk = find({x, y});
            if (!visible.overlaps(area_of({x, y}))) {
                if (chunk == nullptr) wanted_soon = Cell(x, y);
                continue;
            }
            if (chunk == nullptr) chunk = &paint(stage, {x, y});
            chunk->texture.set_smooth(!pixel_on_pixel);
            stage.canvas.stretch(chunk->texture, area_of({x, y}), Blend::replace);
        }
    }
    // One a frame keeps ahead of any runner, and never makes a frame late.
    if (wanted_soon) paint(stage, *wanted_soon);
}

Ground::Chunk* Ground::find(Cell place) {
    const auto found = std::ranges::find(chunks_, place, &Chunk::place);
    return found == chunks_.end() ? nullptr : &*found;
}

Ground::Chunk& Ground::paint(Stage& stage, Cell place) {
    const Image image = painter_->paint(place * chunk_tiles, chunk_tiles);
    Chunk& chunk = chunks_.emplace_back(Chunk{place, stage.window.make_texture(image.size())});
    chunk.texture.write(image);
    return chunk;
}

} // namespace gloam
