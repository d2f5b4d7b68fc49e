#pragma once

#include "match/local_session.hpp"

namespace gloam::bench {

// A match for one whose inputs the autopilot has worked out beforehand, so that its frames cost
// what a person's would.
template <Game G> class Rehearsed : public LocalSession<G> {
public:
    Rehearsed(MatchOptions options, Ticks length) : LocalSession<G>(by_hand(options)) {
        options.autopilot = true;
        Match<G> rehearsal(this->setup(), options);
        while (rehearsal.length() < length && !rehearsal.outcome()) {
            rehearsal.advance();
            inputs_.push_back(rehearsal.inputs().front());
        }
    }

    void advance(std::span<const typename G::Input> /*inputs*/) override {
        const std::array next{played_ < inputs_.size() ? inputs_[played_++] : typename G::Input()};
        LocalSession<G>::advance(next);
    }

private:
    static MatchOptions by_hand(MatchOptions options) {
        options.autopilot = false;
        return options;
    }

    std::vector<typename G::Input> inputs_;
    std::size_t played_ = 0;
};

} // namespace gloam::bench
