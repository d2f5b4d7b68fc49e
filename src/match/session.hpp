#pragma once

#include "core/id.hpp"

#include <span>
#include <string>

namespace gloam {

class AnySession {
public:
    virtual ~AnySession() = default;

    [[nodiscard]] virtual bool is_over() const = 0;

    // Takes the people's seats back from the autopilot.
    virtual void take_control() = 0;

    // Whether nobody else is waiting on it, so that it may be paused or hurried.
    [[nodiscard]] virtual bool is_private() const { return true; }

    // The replay's file, once a match that is recorded here is over. Otherwise it is empty.
    [[nodiscard]] virtual std::string replay() { return {}; }
};

// A match as a screen has it: Inputs go in and Views come out, wherever the State may be.
template <class Setup, class Input, class View> class Session : public AnySession {
public:
    [[nodiscard]] virtual const Setup& setup() const = 0;

    // Plays one tick, with an input for each person at this screen.
    virtual void advance(std::span<const Input> inputs) = 0;

    // What one of those people knows after that tick.
    [[nodiscard]] virtual View view(std::size_t person) const = 0;
};

} // namespace gloam
