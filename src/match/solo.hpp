#pragma once

#include "match/records.hpp"

#include <memory>

namespace gloam {

class Keeper;

// A solo match's side of saving. Until it is given a Keeper it touches no file, as befits an
// autopilot or a map's try-out.
class Solo {
public:
    virtual ~Solo() = default;

    // From now on it is saved and recorded whenever its game says.
    virtual void keep_with(std::shared_ptr<Keeper> keeper) = 0;

    [[nodiscard]] virtual bool is_kept() const = 0;

    // Whether its game lets it be saved as it now stands. If not, `save` does nothing.
    [[nodiscard]] virtual bool may_save() const = 0;
    virtual void save() = 0;

    // All of the game's, this match's among them.
    [[nodiscard]] virtual std::span<const Record> records() const = 0;
};

} // namespace gloam
