#pragma once

#include "stage/atlas.hpp"

#include <map>

namespace gloam {

// How a piece of art is prepared. It is kept in the first style that its name and variant get.
struct ArtStyle {
    float scale = 1;       // the size at which it is mostly drawn, so that it is sharp there
    bool finished = false; // as props are
    std::string_view variant{};
    std::span<const Recolouring> palette{};
};

// The game's art, loaded when first wanted and drawn afresh when the window's size changes.
class Art {
public:
    explicit Art(Window& window) : window_(&window) { use_density(1); }
    Art(const Art&) = delete;
    Art& operator=(const Art&) = delete;

    // Sprites and pictures last until the density changes, which is only between frames.
    void set_density(float pixels_a_unit);
    [[nodiscard]] float density() const { return density_; }
    [[nodiscard]] float window_density() const { return window_density_; }

    // Art is prepared at another density from now on, and kept apart. Gives the one before.
    float use_density(float density);

    const Sprite& sprite(std::string_view name, const ArtStyle& style = {});
    const Picture& picture(std::string_view name, float scale);

    // A sprite that code paints.
    const Sprite& painted(std::string_view name, const auto& paint) {
        return sheets_->atlas.sprite(name, paint);
    }

    // White discs, 2 across, that fade to nothing at the rim: one quickly, one late.
    const Sprite& glow();
    const Sprite& blot();

private:
    // All that has been prepared at one density.
    struct Sheets {
        Atlas atlas;
        ByName<Picture>::Map pictures{};
    };

    Window* window_;
    std::map<float, Sheets> by_density_;
    Sheets* sheets_ = nullptr;
    float window_density_ = 1;
    float density_ = 1;
};

} // namespace gloam
