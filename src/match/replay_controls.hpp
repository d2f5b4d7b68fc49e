#pragma once

#include "core/id.hpp"
#include "core/time.hpp"

#include <optional>
#include <string>
#include <vector>

namespace gloam {

// What a watcher may ask of a replay.
class ReplayControls {
public:
    virtual ~ReplayControls() = default;

    [[nodiscard]] virtual Ticks time() const = 0;
    [[nodiscard]] virtual Ticks length() const = 0;
    virtual void seek(Ticks time) = 0;

    // How many of the match's ticks pass in each of the session's. 0 pauses it.
    [[nodiscard]] virtual float speed() const = 0;
    virtual void set_speed(float speed) = 0;

    // Whose Views it gives. With nobody's, it shows all.
    [[nodiscard]] virtual std::optional<Seat> eyes() const = 0;
    virtual void look_through(std::optional<Seat> eyes) = 0;

    // It goes up whenever a View doesn't follow from the one before.
    [[nodiscard]] virtual unsigned cuts() const = 0;

    [[nodiscard]] virtual std::vector<std::string> players() const = 0;
    [[nodiscard]] virtual const std::vector<Ticks>& highlights() const = 0;

    // Whether it ends early, where its file is cut off or damaged.
    [[nodiscard]] virtual bool is_damaged() const = 0;
};

} // namespace gloam
