#include "match/dials.hpp"

namespace gloam {
namespace {

Reading part_of(const Reading& dial, std::string_view key) {
    for (const Reading& part : dial.table()) {
        if (same_name(part.key(), key)) return part;
    }
    dial.fail("needs " + std::string(key));
}

} // namespace

std::vector<Choice> Dials::choices() const {
    std::vector<Choice> all;
    for (const Reading& dial : Reading(dials_, source_).table()) {
        Choice choice{.key = dial.key(),
                      .title = part_of(dial, "title").text(),
                      .options = {{"", "As in the rules"}},
                      .usual = "",
                      .detail = true};
        for (const Reading& part : dial.table()) {
            if (part.key() == "detail") choice.detail = part.truth();
        }
        for (const Reading& stop : part_of(dial, "stops").table()) {
            choice.options.push_back({stop.key(), stop.key()});
        }
        all.push_back(std::move(choice));
    }
    return all;
}

std::vector<Reading> Dials::picked_stops(const Picks& picks) const {
    std::vector<Reading> stops;
    for (const Reading& dial : Reading(dials_, source_).table()) {
        const auto pick = picks.find(dial.key());
        if (pick == picks.end()) continue;
        for (const Reading& stop : part_of(dial, "stops").table()) {
            if (stop.key() == pick->second) stops.push_back(stop);
        }
    }
    return stops;
}

} // namespace gloam
