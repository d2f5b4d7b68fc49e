#include "match/map_findings.hpp"

#include <fmt/core.h>

namespace gloam {

void MapFindings::add(Weight weight, std::optional<Cell> tile, std::string_view text) {
    const auto same = std::ranges::find(listed_, text, &Finding::text);
    if (same != listed_.end()) {
        ++same->repeats;
    } else if (++(weight == Weight::fault ? faults_ : notes_) <= most_listed) {
        listed_.push_back({weight, std::string(text), tile});
    }
}

std::string MapFindings::report(std::string_view source) const {
    std::string lines;
    for (const Weight weight : {Weight::fault, Weight::note}) {
        for (const Finding& finding : listed_) {
            if (finding.weight == weight) lines += line_of(source, finding) + '\n';
        }
        const std::size_t count = weight == Weight::fault ? faults_ : notes_;
        if (count <= most_listed) continue;
        lines += fmt::format("{}: and {} more {}\n", source, count - most_listed,
                             weight == Weight::fault ? "to mend" : "notes");
    }
    return lines;
}

std::string line_of(std::string_view source, const MapFindings::Finding& finding) {
    std::string line = fmt::format("{}: ", source);
    if (finding.weight == MapFindings::Weight::note) line += "note: ";
    if (finding.tile) {
        line += fmt::format("at tile {},{}", finding.tile->x, finding.tile->y);
        line += finding.repeats > 0 ? fmt::format(" and {} more: ", finding.repeats) : ": ";
    }
    return line + finding.text;
}

} // namespace gloam
