#pragma once

#include "core/files.hpp"

#include <string>
#include <string_view>

namespace gloam::tiled {

inline constexpr int deepest_nesting = 32; // of groups, and of properties

// What there may be only so much of in one map, with all of its tilesets and templates. Each is
// taken before the memory or the time is spent, so a small file can't grow into a great one.
class Allowance {
public:
    explicit Allowance(std::string map_name) : map_name_(std::move(map_name)) {}

    void take_file(std::size_t bytes);
    void take_text(std::size_t bytes);   // beyond what `take_file` counted
    void take_markup(std::size_t bytes); // of memory, for parsed XML or JSON
    void take_memory(std::size_t bytes); // for what is kept of it
    void take_unpacked_cells(std::size_t count);
    void take_grid(std::size_t cells);
    void take_layer();
    void take_object();

    [[nodiscard]] std::size_t text_left() const { return largest_file - text_; }

    // A copy of the text, taken from the memory.
    std::string kept(std::string_view text);

    // What a reader would have left who made the same map out of no files yet.
    [[nodiscard]] Allowance without_files() const;

private:
    void check_memory() const;

    std::string map_name_;
    std::size_t files_ = 0;
    std::size_t text_ = 0;
    std::size_t markup_ = 0;
    std::size_t memory_ = 0;
    std::size_t unpacked_cells_ = 0;
    std::size_t grid_cells_ = 0;
    std::size_t layers_ = 0;
    std::size_t objects_ = 0;
};

} // namespace gloam::tiled
