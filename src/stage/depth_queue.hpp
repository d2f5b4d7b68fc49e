#pragma once

#include <algorithm>
#include <functional>
#include <vector>

namespace gloam {

// Upright things, drawn from the back of the scene to the front.
class DepthQueue {
public:
    // `depth` is the y of its feet.
    void add(float depth, std::function<void()> draw) {
        entries_.push_back({depth, std::move(draw)});
    }

    void draw_all() {
        std::ranges::stable_sort(entries_, {}, &Entry::depth);
        for (const Entry& entry : entries_) entry.draw();
        entries_.clear();
    }

private:
    struct Entry {
        float depth = 0;
        std::function<void()> draw;
    };

    std::vector<Entry> entries_;
};

} // namespace gloam
