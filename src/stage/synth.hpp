#pragma once

#include "platform/audio.hpp"
#include "stage/recipe.hpp"

#include <span>

namespace gloam {

// One variant of an effect, in mono, at its recipe's loudness or as near as its peaks allow.
// It is the same every time.
Samples synthesise(const EffectRecipe& effect, std::size_t variant);

// In dB, of the loudest tenth of a second, with the deep bass discounted as the ear does.
float loudness_of(std::span<const float> mono);

} // namespace gloam
