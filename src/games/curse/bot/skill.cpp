#include "games/curse/bot/skill.hpp"

#include "match/skills.hpp"

namespace gloam::curse::bot {

Skill load_skill(const std::string& name) {
    return skill_named<Skill>(name, data_path("curse/bots.toml"));
}

} // namespace gloam::curse::bot
