#include "stage/atlas.hpp"

namespace gloam {

void Atlas::clear() {
    sprites_.clear();
    shelves_.clear();
    pages_.clear();
}

const Sprite& Atlas::add(std::string_view name, const Picture& picture) {
    const Picture padded = padded_for_atlas(picture);
    const Cell size = padded.image.size();
    Shelf& shelf = shelf_for(size);
    shelf.page->write(padded.image, shelf.free);

    const Rect drawn = Rect{{}, size}.grown(-1);
    const Rect on_page = drawn.moved(shelf.free);
    const Rect round_anchor = drawn.moved(-padded.anchor);
    const Vec2 page_size = shelf.page->size();
    shelf.free.x += size.x;
    const Sprite sprite{shelf.page,
                        {on_page.min / page_size, on_page.max / page_size},
                        {round_anchor.min / padded.density, round_anchor.max / padded.density}};
    return sprites_.emplace(name, sprite).first->second;
}

Atlas::Shelf& Atlas::shelf_for(Cell size) {
    for (Shelf& shelf : shelves_) {
        const bool snug = size.y <= shelf.height && 3 * size.y >= 2 * shelf.height;
        if (snug && shelf.free.x + size.x <= shelf.page->size().x) return shelf;
    }
    const int height = size.y + size.y / 8;
    if (pages_.empty() || page_used_ + height > pages_.back().size().y ||
        size.x > pages_.back().size().x) {
        pages_.push_back(window_->make_texture(glm::max(Cell(size.x, height), page_size_)));
        page_used_ = 0;
    }
    page_used_ += height;
    return shelves_.emplace_back(Shelf{&pages_.back(), {0, page_used_ - height}, height});
}

} // namespace gloam
