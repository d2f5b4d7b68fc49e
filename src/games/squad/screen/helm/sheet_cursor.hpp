#pragma once

#include "games/squad/screen/helm/sheets.hpp"
#include "ui/menu.hpp"

namespace gloam::squad {

// Where the parts of an open sheet lie, and which of them has the cursor.
class SheetCursor {
public:
    static constexpr Rect panel{{70, 50}, {1010, 660}};
    static constexpr Rect list{{98, 140}, {560, 632}};
    static constexpr Rect detail{{578, 140}, {982, 572}};
    static constexpr Rect close{{880, 70}, {982, 110}};
    static constexpr std::size_t rows_shown = 15;

    // Takes this frame's input, and gives what she asks for, if anything.
    std::optional<Wish> read(Stage& stage, const OpenSheet& sheet);

    [[nodiscard]] std::size_t row() const { return row_; }
    [[nodiscard]] std::size_t option() const { return option_; }
    [[nodiscard]] std::size_t first() const { return first_; }
    [[nodiscard]] Rect area_of_row(std::size_t row) const;
    static Rect area_of_option(std::size_t option);

private:
    bool point(Stage& stage, const OpenSheet& sheet);

    Steering steering_;
    std::size_t row_ = 0;
    std::size_t option_ = 0;
    std::size_t first_ = 0;
};

} // namespace gloam::squad
