#pragma once

#include "core/grid.hpp"

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace gloam {

// For each tile, which of a fixed list of things reach into it.
class Buckets {
public:
    Buckets() = default;

    // Thing i covers areas[i]; an empty area leaves it out.
    Buckets(Cell size, std::span<const Rect> areas) : spans_(size) {
        const auto each_cover = [&](auto&& visit) {
            for (std::uint32_t i = 0; i < areas.size(); ++i) {
                if (areas[i] == Rect{}) continue;
                spans_.each_in(areas[i], [&](Cell cell) { visit(spans_[cell], i); });
            }
        };
        each_cover([](Span& span, std::uint32_t) { ++span.count; });
        std::uint32_t total = 0;
        for (Span& span : spans_.cells()) {
            span.first = total;
            total += std::exchange(span.count, 0);
        }
        things_.resize(total);
        each_cover([&](Span& span, std::uint32_t i) { things_[span.first + span.count++] = i; });
    }

    [[nodiscard]] std::span<const std::uint32_t> at(Cell cell) const {
        if (!spans_.contains(cell)) return {};
        return std::span(things_).subspan(spans_[cell].first, spans_[cell].count);
    }

private:
    struct Span {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };

    Grid<Span> spans_;
    std::vector<std::uint32_t> things_;
};

} // namespace gloam
