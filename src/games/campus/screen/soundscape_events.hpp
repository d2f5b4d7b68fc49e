#pragma once

// Which effects tell of each event, and where they are heard from.

#include "games/campus/view/view.hpp"
#include "stage/sound.hpp"

namespace gloam::campus {

// In tiles.
namespace earshot {
inline constexpr float shout = 26;
inline constexpr float voice = 16;
inline constexpr float feet = 12;
inline constexpr float machine = 7;
} // namespace earshot

// An effect that is asked for.
struct Sounding {
    std::string effect;
    Source source{};
};
using Soundings = std::vector<Sounding>;

// Her ears stay on the floor that she is visiting, whatever is on show in front of it.
struct Ears {
    const Setup& setup;
    const View& view;

    [[nodiscard]] const Floor& floor() const { return setup.floors[view.visit.floor]; }
    [[nodiscard]] Vec2 at() const { return view.visit.her.at; }

    // What she does or is told.
    [[nodiscard]] Source close() const { return {.at = at()}; }
    // It is muffled if anything that would hide her stands between.
    [[nodiscard]] Source placed(Vec2 place, float range) const;
    // At his own pitch.
    [[nodiscard]] Source voice_of(std::size_t officer) const;
};

// Semitones by which his voice and his boots differ from their recipes.
float pitch_of(Persona persona);

void add_soundings(Soundings& soundings, const Event& event, const Ears& ears);

} // namespace gloam::campus
