#include "games/possess/bot/skill.hpp"

#include "core/decode.hpp"
#include "core/error.hpp"

namespace gloam::possess::bot {

Skill load_skill(const std::string& name) {
    const auto skills = load_toml<Named<Skill>>(data_path("possess/bots.toml"));
    if (const auto id = skills.find(name)) return skills[*id];
    throw UsageError("there is no skill called {}; {}", in_quotes(name),
                     suggest(name, skills.names()));
}

} // namespace gloam::possess::bot
