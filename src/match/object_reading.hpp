#pragma once

#include "core/fields.hpp"
#include "match/map_reading.hpp"

namespace gloam {

// The properties of one of a map's objects. One that makes no sense is refused, at the object's
// place, and one that isn't set has its usual value.
class ObjectReading {
public:
    ObjectReading(const MapReading& reading, const MapObject& object)
        : reading_(&reading), object_(&object) {}

    [[nodiscard]] Vec2 middle() const { return object_->at + object_->size / 2.0F; }
    void refuse(std::string_view problem) const { reading_->refuse(middle(), problem); }

    [[nodiscard]] float number(std::string_view property, Range range, float usual) const;
    [[nodiscard]] bool flag(std::string_view property) const;

    // Plain, and on one line.
    [[nodiscard]] std::string text(std::string_view property, std::size_t most_letters) const;

    template <class Enum> [[nodiscard]] Enum choice(std::string_view property, Enum usual) const {
        return static_cast<Enum>(
            index_among(property, choices_of(usual), static_cast<std::size_t>(usual)));
    }

private:
    [[nodiscard]] std::size_t index_among(std::string_view property,
                                          std::span<const std::string> known,
                                          std::size_t usual) const;

    const MapReading* reading_;
    const MapObject* object_;
};

} // namespace gloam
