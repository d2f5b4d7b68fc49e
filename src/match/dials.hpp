#pragma once

#include "core/decode.hpp"
#include "match/options.hpp"

namespace gloam {

// The common numbers of a game's rules, as set-up offers them. Each [section] of the file is a dial
// with a `title`, and each of its `stops` is a small rules file under the name that is shown for
// it.
// With `detail = false` it stands among the main choices.
class Dials {
public:
    explicit Dials(const Path& file) : source_(file.string()), dials_(read_toml(file)) {}

    // Each begins with an option that leaves the rules as they are.
    [[nodiscard]] std::vector<Choice> choices() const;

    template <class Rules> void turn(Rules& rules, const Picks& picks) const {
        for (const Reading& stop : picked_stops(picks)) decode(stop, rules);
    }

private:
    [[nodiscard]] std::vector<Reading> picked_stops(const Picks& picks) const;

    std::string source_;
    Tree dials_;
};

} // namespace gloam
