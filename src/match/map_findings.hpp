#pragma once

#include "core/geometry.hpp"

#include <optional>
#include <string>
#include <vector>

namespace gloam {

// What a game has to say of a map. A fault fails `gloam map check`, and a note is only advice.
class MapFindings {
public:
    enum class Weight { fault, note };

    struct Finding {
        Weight weight = Weight::fault;
        std::string text;         // what is wrong, and the mend
        std::optional<Cell> tile; // as Tiled counts it; none if it concerns the whole map
        std::size_t repeats = 0;  // at how many other tiles the same holds
    };

    // Of each weight. Any more are only counted.
    static constexpr std::size_t most_listed = 50;

    void add(Weight weight, std::optional<Cell> tile, std::string_view text);

    [[nodiscard]] const std::vector<Finding>& listed() const { return listed_; }
    [[nodiscard]] std::size_t faults() const { return faults_; }

    // A line for each finding, the faults first. `source` names the map.
    [[nodiscard]] std::string report(std::string_view source) const;

    // The game cannot start a match on it at all.
    bool is_refused = false;

private:
    std::vector<Finding> listed_;
    std::size_t faults_ = 0;
    std::size_t notes_ = 0;
};

// "village.tmx: at tile 3,4: ..."
std::string line_of(std::string_view source, const MapFindings::Finding& finding);

} // namespace gloam
