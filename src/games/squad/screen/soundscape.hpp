#pragma once

#include "games/squad/view/view.hpp"
#include "stage/sound.hpp"

namespace gloam::squad {

// The effect that an event sets off, or nothing.
std::string_view effect_for(const Event& event);

// How many of the music's layers play, from 0 to 1.
float danger_in(const View& view);

// Each effect once, from where it happened, as that hero hears it.
void sound_out(Sound& sound, const View& view, const Hero& listener, bool has_moved);

} // namespace gloam::squad
