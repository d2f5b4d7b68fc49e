#pragma once

#include "games/curse/view/view.hpp"

namespace gloam::curse {

// What a View from a server or a file must keep to before a screen or a bot may trust it.
struct Bounds {
    const Setup& setup;

    [[nodiscard]] bool allows(Seat seat) const { return seat < setup.seats.size(); }
    [[nodiscard]] bool allows(ItemKind kind) const { return kind < setup.rules.items.size(); }
    [[nodiscard]] bool allows(Surface surface) const {
        return surface < setup.rules.surfaces.size();
    }
    [[nodiscard]] bool allows(ClassId id) const { return id < setup.classes.size(); }
    [[nodiscard]] bool allows(const Look& look) const {
        return look.skin < setup.classes[look.witch_class].skins.size();
    }
    [[nodiscard]] bool allows(const Self& witch) const;
    [[nodiscard]] bool allows(const Story& story) const;
    [[nodiscard]] bool allows(const View& view) const;
};

} // namespace gloam::curse
