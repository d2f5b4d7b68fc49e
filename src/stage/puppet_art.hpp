#pragma once

// A figure in parts, all in one SVG. It is drawn round the point between its feet.
//
//     <svg data-frame="X Y WIDTH HEIGHT">        the box that holds every part
//       <g data-side="front">                    and "side", facing right, and "back"
//         <g data-part="head" data-on="body" data-pivot="0 -48">
//           <path data-when="worn failing"/>     only in a look that has one of those words
//
// Parts are drawn in their order. `data-rest` turns one by some degrees, `data-mirrored` flips it,
// and `data-like="front foot"` borrows an earlier one's drawing. An empty part is a peg to hang
// things on. A side's own transform only lays the file out for its artist.

#include "core/files.hpp"
#include "stage/picture.hpp"

#include <array>
#include <memory>

namespace gloam {

enum class PuppetSide { front, side, back };

struct PuppetPart {
    std::string name;
    std::optional<std::size_t> parent{}; // in its side
    std::optional<std::size_t> drawing{};
    Vec2 pivot{};
    float rest = 0;
    bool mirrored = false;
};

class PuppetArt {
public:
    explicit PuppetArt(const Path& file);

    // Empty for a side that it lacks. It always has a front.
    [[nodiscard]] const std::vector<PuppetPart>& parts(PuppetSide side) const {
        return sides_.at(static_cast<std::size_t>(side));
    }

    // One drawing, anchored at its pivot. A `look` is some words with spaces between.
    [[nodiscard]] Picture picture(std::size_t drawing, std::string_view look, float density) const;

private:
    struct Drawings;

    std::shared_ptr<Drawings> drawings_;
    std::array<std::vector<PuppetPart>, 3> sides_;
};

// A picture's shape in white, grown all round by that many of the art's pixels.
Picture silhouette_of(const Picture& picture, float growth);

} // namespace gloam
