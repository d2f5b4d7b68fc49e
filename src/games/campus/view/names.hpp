#pragma once

// The things of which there is a fixed number, since each has art of its own.

#include "core/fields.hpp"

#include <array>
#include <cstdint>

namespace gloam::campus {

enum class Student : std::uint8_t { sprocket, velvet, paradox, nox };

constexpr auto names_of(Student /*unused*/) {
    return std::to_array<std::string_view>({"sprocket", "velvet", "paradox", "nox"});
}

// Who is under an officer's cap.
enum class Persona : std::uint8_t { pruitt, dunkley, stroud, grimsby };

constexpr auto names_of(Persona /*unused*/) {
    return std::to_array<std::string_view>({"pruitt", "dunkley", "stroud", "grimsby"});
}

// Whoever may have a line of the story. `you` is the student who was picked.
enum class Speaker : std::uint8_t {
    narrator,
    you,
    mabel,
    judge,
    sprocket,
    velvet,
    paradox,
    nox,
    pruitt,
    dunkley,
    stroud,
    grimsby
};

constexpr auto names_of(Speaker /*unused*/) {
    return std::to_array<std::string_view>({"narrator", "you", "mabel", "judge", "sprocket",
                                            "velvet", "paradox", "nox", "pruitt", "dunkley",
                                            "stroud", "grimsby"});
}

constexpr Speaker speaker_of(Student student) {
    return static_cast<Speaker>(static_cast<int>(Speaker::sprocket) + static_cast<int>(student));
}

constexpr Speaker speaker_of(Persona persona) {
    return static_cast<Speaker>(static_cast<int>(Speaker::pruitt) + static_cast<int>(persona));
}

// What a portrait's face does.
enum class Mood : std::uint8_t { calm, pleased, doubtful, worried, angry, shocked };

constexpr auto names_of(Mood /*unused*/) {
    return std::to_array<std::string_view>(
        {"calm", "pleased", "doubtful", "worried", "angry", "shocked"});
}

enum class Difficulty : std::uint8_t { easy, middle, hard };

constexpr auto names_of(Difficulty /*unused*/) {
    return std::to_array<std::string_view>({"easy", "middle", "hard"});
}

// In the order of the inventory's slots.
enum class Item : std::uint8_t { key, coin, donut, first_aid_kit, energy_drink, lockpick };

constexpr auto names_of(Item /*unused*/) {
    return std::to_array<std::string_view>(
        {"key", "coin", "donut", "first_aid_kit", "energy_drink", "lockpick"});
}

// Brass, blue and red, in that order.
enum class KeyShape : std::uint8_t { round, square, triangle };

constexpr auto names_of(KeyShape /*unused*/) {
    return std::to_array<std::string_view>({"round", "square", "triangle"});
}

// What stands in a runner's way. The first two are jumped, and the last two slid under.
enum class Hazard : std::uint8_t { crate, puddle, pipe, duct };

constexpr auto names_of(Hazard /*unused*/) {
    return std::to_array<std::string_view>({"crate", "puddle", "pipe", "duct"});
}

// What a runner's course looks like.
enum class Tunnel : std::uint8_t { service, steam, deep };

constexpr auto names_of(Tunnel /*unused*/) {
    return std::to_array<std::string_view>({"service", "steam", "deep"});
}

} // namespace gloam::campus
