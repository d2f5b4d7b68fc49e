#pragma once

#include "core/id.hpp"

#include <memory>
#include <span>
#include <string>

namespace gloam {

class ReplayControls;
class ReplayWriter;
class Solo;
class Tutor;

class AnySession {
public:
    virtual ~AnySession() = default;

    [[nodiscard]] virtual bool is_over() const = 0;

    // How many people play at this screen, each with an Input and a View of her own.
    [[nodiscard]] virtual std::size_t people() const { return 1; }

    // Takes the people's seats back from the autopilot.
    virtual void take_control() = 0;

    // Has a bot play for one of the people, or give her seat back, where that can be done.
    virtual void set_stand_in(std::size_t /*person*/, bool /*stands_in*/) {}

    // Whether nobody else is waiting on it, so that it may be paused or hurried.
    [[nodiscard]] virtual bool is_private() const { return true; }

    // The replay's file, or nothing if there is none to be had yet.
    [[nodiscard]] virtual std::string replay() { return {}; }

    // The replay as it grows, if it is made here. It may outlive the session.
    [[nodiscard]] virtual std::shared_ptr<ReplayWriter> recording() const { return {}; }

    // Its controls, if it is a replay.
    [[nodiscard]] virtual ReplayControls* playback() { return nullptr; }

    // Its lessons, if it is a tutorial.
    [[nodiscard]] virtual Tutor* tutor() { return nullptr; }

    // Its saving, if it is a solo game.
    [[nodiscard]] virtual Solo* solo() { return nullptr; }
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
