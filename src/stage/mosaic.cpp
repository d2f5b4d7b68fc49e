#include "stage/mosaic.hpp"

namespace gloam {

void Mosaic::draw(Canvas& canvas, const Rect& area, float tile_pixels) {
    const auto side = static_cast<float>(piece_tiles_);
    ++draws_;
    for (const Cell place : places_in(area)) {
        const Rect whole = Rect::at(place * piece_tiles_, Vec2(side));
        if (!whole.overlaps(area)) continue;
        Piece* piece = find(place);
        if (piece == nullptr) piece = &paint(place);
        piece->wanted = draws_;
        const float painted_pixels = static_cast<float>(piece->texture.size().x) / side;
        piece->texture.set_smooth(std::abs(tile_pixels - painted_pixels) > 1e-3F);
        const Rect part{whole.nearest(area.min), whole.nearest(area.max)};
        const Rect uv{(part.min - whole.min) / side, (part.max - whole.min) / side};
        canvas.stretch({&piece->texture, uv, {}}, part, opaque(white), Blend::replace);
        // Painting the next piece may move this one.
        canvas.flush();
    }
}

void Mosaic::prepare(const Rect& area, std::size_t most) {
    for (const Cell place : places_in(area)) {
        if (Piece* const piece = find(place)) {
            piece->wanted = draws_;
        } else if (most > 0) {
            paint(place);
            --most;
        }
    }
}

std::vector<Cell> Mosaic::places_in(const Rect& area) const {
    const Cell first = cell_of(area.min / static_cast<float>(piece_tiles_));
    const Cell last = cell_of(area.max / static_cast<float>(piece_tiles_));
    std::vector<Cell> places;
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) places.emplace_back(x, y);
    }
    return places;
}

Mosaic::Piece* Mosaic::find(Cell place) {
    const auto found = std::ranges::find(pieces_, place, &Piece::place);
    return found == pieces_.end() ? nullptr : &*found;
}

// What is in view is never forgotten, however much that is.
Mosaic::Piece& Mosaic::paint(Cell place) {
    if (pieces_.size() >= most_pieces_) {
        const auto stalest = std::ranges::min_element(pieces_, {}, &Piece::wanted);
        if (stalest->wanted + 1 < draws_) pieces_.erase(stalest);
    }
    const Image image = paint_(place * piece_tiles_);
    Piece& piece = pieces_.emplace_back(Piece{place, window_->make_texture(image.size()), draws_});
    piece.texture.write(image);
    return piece;
}

} // namespace gloam
