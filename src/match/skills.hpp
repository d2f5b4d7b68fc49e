#pragma once

#include "core/decode.hpp"
#include "core/error.hpp"

namespace gloam {

// One level from a game's file of bots. A name that the file lacks is a UsageError.
template <class Skill> Skill skill_named(const std::string& name, const Path& file) {
    const auto skills = load_toml<Named<Skill>>(file);
    if (const auto id = skills.find(name)) return skills[*id];
    throw UsageError("there is no skill called {}; {}", in_quotes(name),
                     suggest(name, skills.names()));
}

} // namespace gloam
