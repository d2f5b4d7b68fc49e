#pragma once

#include "core/fields.hpp"

#include <array>
#include <cstdint>

namespace gloam::campus {

// What a figure can be seen to do. Each is a motion in data/campus/motions.toml.
enum class Act : std::uint8_t {
    idle,
    walk,
    crouch,
    tiptoe,
    startle,
    chase,
    puff,
    listen,
    look_about,
    drift,
    eat,
    at_ease,
    sprint,
    jump,
    slide,
    stumble,
    caught,
    collar,
    triumph
};

constexpr auto names_of(Act /*unused*/) {
    return std::to_array<std::string_view>({"idle", "walk", "crouch", "tiptoe", "startle", "chase",
                                            "puff", "listen", "look_about", "drift", "eat",
                                            "at_ease", "sprint", "jump", "slide", "stumble",
                                            "caught", "collar", "triumph"});
}

enum class Look : std::uint8_t { calm, alarmed, glad, shut };

constexpr auto names_of(Look /*unused*/) {
    return std::to_array<std::string_view>({"calm", "alarmed", "glad", "shut"});
}

struct Manner {
    float period = 1; // in seconds
    float stride = 0; // the tiles that it covers in that time, if it keeps step with the ground
    Look look = Look::calm;
    bool repeats = true;
};

constexpr Manner manner_of(Act act) {
    switch (act) {
    case Act::idle:
    case Act::crouch: return {.period = 2.4F};
    case Act::walk: return {.period = 0.62F, .stride = 1.7F};
    case Act::tiptoe: return {.period = 0.7F, .stride = 1.2F};
    case Act::startle: return {.period = 0.45F, .look = Look::alarmed, .repeats = false};
    case Act::chase: return {.period = 0.42F, .stride = 2};
    case Act::puff: return {.period = 0.6F, .stride = 1.8F, .look = Look::shut};
    case Act::listen: return {.period = 0.9F};
    case Act::look_about: return {.period = 1.5F};
    case Act::drift:
    case Act::eat: return {.period = 0.9F, .look = Look::glad};
    case Act::at_ease: return {.period = 3.2F, .look = Look::shut};
    case Act::sprint: return {.period = 0.42F, .stride = 2.4F};
    case Act::jump: return {.period = 0.66F, .repeats = false};
    case Act::slide: return {.period = 0.16F};
    case Act::stumble: return {.period = 0.5F, .look = Look::alarmed, .repeats = false};
    case Act::caught: return {.period = 0.6F, .look = Look::alarmed};
    case Act::collar: return {.period = 0.6F, .look = Look::glad};
    case Act::triumph: return {.period = 0.7F, .look = Look::glad};
    }
    return {};
}

} // namespace gloam::campus
