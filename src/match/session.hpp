#pragma once

#include "core/id.hpp"

#include <span>

namespace gloam {

class AnySession {
public:
    virtual ~AnySession() = default;

    [[nodiscard]] virtual bool is_over() const = 0;

    // Takes the people's seats back from the autopilot.
    virtual void take_control() = 0;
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
