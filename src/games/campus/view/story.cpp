#include "games/campus/view/story.hpp"

#include "core/decode.hpp"
#include "core/error.hpp"

namespace gloam::campus {

BuildingId Campaign::building_of(LevelId level) const {
    return buildings.find(levels[level].building).value_or(BuildingId());
}

std::vector<LevelId> Campaign::levels_in(BuildingId building) const {
    std::vector<LevelId> found = levels.ids();
    std::erase_if(found, [&](LevelId level) { return building_of(level) != building; });
    return found;
}

const Campaign& shipped_campaign() {
    static const Campaign shipped = load_toml(
        data_path("campus/story.toml"), load_toml<Campaign>(data_path("campus/campaign.toml")));
    return shipped;
}

void check_campaign(const Campaign& campaign, std::string_view source) {
    const auto require_scene = [&](const std::string& name) {
        const auto scene = campaign.scenes.find(name);
        if (name.empty() || (scene && !campaign.scenes[*scene].lines.empty())) return;
        throw Error("{}: there is no scene {}, or it has no lines", source, in_quotes(name));
    };
    if (campaign.levels.size() == 0) throw Error("{}: there are no levels", source);
    require_scene(campaign.opening);
    for (const LevelId id : campaign.levels.ids()) {
        const Level& level = campaign.levels[id];
        if (!campaign.buildings.find(level.building)) {
            throw Error("{}: there is no building {}", source, in_quotes(level.building));
        }
        require_scene(level.before);
        require_scene(level.after);
        if (!level.course) continue;
        const std::string name = in_quotes(campaign.levels.name(id));
        check_course(*level.course, source, name);
        if (level.course->length == Seconds()) throw Error("{}: {} needs a length", source, name);
    }
}

const Each<Speaker, Character>& characters() {
    static const auto all = load_toml<Each<Speaker, Character>>(data_path("campus/cast.toml"));
    return all;
}

std::string_view remark_of(Speaker speaker, Remark remark, std::size_t number) {
    const std::vector<std::string>& remarks = characters()[speaker].remarks[remark];
    return remarks.empty() ? std::string_view() : remarks[number % remarks.size()];
}

} // namespace gloam::campus
