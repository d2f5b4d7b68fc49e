#include "world/grid_sight.hpp"

#include <set>

namespace gloam {

const DigitalLines& DigitalLines::all() {
    static const DigitalLines lines;
    return lines;
}

// Each line is y = floor((rise * x + start) / run), for a run no longer than itself.
DigitalLines::DigitalLines() : sheaves_((furthest_grid_sight + 1) * (furthest_grid_sight + 2) / 2) {
    std::set<std::array<int, furthest_grid_sight + 1>> lines;
    for (int run = 1; run <= furthest_grid_sight; ++run) {
        for (int i = 0; i < (run + 1) * run; ++i) {
            std::array<int, furthest_grid_sight + 1> line{};
            for (int x = 0; x <= furthest_grid_sight; ++x)
                line.at(x) = (i / run * x + i % run) / run;
            lines.insert(line);
        }
    }

    std::size_t index = 0;
    for (const auto& line : lines) {
        const auto word = static_cast<std::uint32_t>(index / 64);
        for (int x = 0; x <= furthest_grid_sight; ++x) {
            Sheaf& sheaf = sheaves_[x * (x + 1) / 2 + line.at(x)];

            if (sheaf.lines.at(sheaf.first) == 0) sheaf.first = word;
            sheaf.last = word;
            sheaf.lines.at(word) |= std::uint64_t{1} << index % 64;
        }
        ++index;
    }
}

} // namespace gloam
