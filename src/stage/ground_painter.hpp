#pragma once

#include "stage/album.hpp"
#include "stage/ground_look.hpp"

namespace gloam {

// Paints square pieces of a map's ground so that they join without seams and show no grid.
class GroundPainter {
public:
    // The plan must outlive it.
    GroundPainter(const GroundPlan& plan, int pixels_a_tile);

    [[nodiscard]] int pixels_a_tile() const { return pixels_a_tile_; }
    Image paint(Cell first_tile, int tiles);

    // For each pixel of the piece that was painted last.
    [[nodiscard]] const Grid<float>& gloss() const { return gloss_; }

private:
    // The two surfaces with the best claim to a point, and by how much the first leads.
    struct Claim {
        std::size_t first = 0;
        std::size_t second = 0;
        float lead = 1;
    };
    class Claims;

    void paint_surfaces(Image& image, Cell corner, const Claims& claims);
    [[nodiscard]] Rgb banked(Rgb colour, const Claim& claim, Cell pixel,
                             const Claims& claims) const;
    void paint_square_tiles(Image& image, Cell corner);
    void strew(Image& image, Cell corner, Cell tile, const Claims& claims);
    void paint_decals(Image& image, Cell corner);
    [[nodiscard]] Rgb texel(std::size_t look, Cell pixel) const;

    const GroundPlan* plan_;
    Album album_;
    int pixels_a_tile_;
    Grid<float> gloss_;
    std::vector<const Image*> textures_; // by look, once it has been met
    Grid<float> fray_;                   // fine noise that repeats, for ragged borders
    std::map<std::string, Picture> shadows_;
};

} // namespace gloam
