#pragma once

#include "platform/window.hpp"
#include "stage/picture.hpp"

#include <deque>
#include <functional>
#include <string>
#include <unordered_map>

namespace gloam {

// A picture that is ready to draw.
struct Sprite {
    const Texture* texture = nullptr;
    Rect uv;
    Rect box; // round its anchor, in the art's own pixels
};

template <class T> struct ByName {
    struct Hash : std::hash<std::string_view> {
        using is_transparent = void;
    };
    using Map = std::unordered_map<std::string, T, Hash, std::equal_to<>>;
};

// Keeps sprites by name on a few large textures, so that a frame is drawn in a few batches.
class Atlas {
public:
    Atlas(Window& window, int page_size) : window_(&window), page_size_(page_size) {}

    // The sprite of that name, made from `paint()` the first time. It lasts until `clear`.
    const Sprite& sprite(std::string_view name, const auto& paint) {
        const Sprite* const found = find(name);
        return found != nullptr ? *found : add(name, paint());
    }

    [[nodiscard]] const Sprite* find(std::string_view name) const {
        const auto found = sprites_.find(name);
        return found != sprites_.end() ? &found->second : nullptr;
    }

    [[nodiscard]] std::size_t pages() const { return pages_.size(); }
    void clear();

private:
    struct Shelf {
        Texture* page = nullptr;
        Cell free{}; // the corner of its unused part
        int height = 0;
    };

    const Sprite& add(std::string_view name, const Picture& picture);
    Shelf& shelf_for(Cell size);

    Window* window_;
    int page_size_;
    std::deque<Texture> pages_;
    std::vector<Shelf> shelves_;
    int page_used_ = 0;
    ByName<Sprite>::Map sprites_;
};

} // namespace gloam
