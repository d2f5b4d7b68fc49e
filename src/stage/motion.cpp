#include "stage/motion.hpp"

#include "core/decode.hpp"
#include "core/error.hpp"

namespace gloam {
namespace {

struct BendChannel {
    std::string_view name;
    float Bend::*member;
};

constexpr auto bend_channels = std::to_array<BendChannel>({{"ahead", &Bend::ahead},
                                                           {"up", &Bend::up},
                                                           {"aside", &Bend::aside},
                                                           {"pitch", &Bend::pitch},
                                                           {"roll", &Bend::roll},
                                                           {"squash", &Bend::squash},
                                                           {"shrink", &Bend::shrink},
                                                           {"aim", &Bend::aim},
                                                           {"swing", &Bend::swing},
                                                           {"reach", &Bend::reach}});

struct PartKeys {
    std::array<std::vector<float>, bend_channels.size()> keys;

    static void fields(auto& self, auto& field) {
        for (std::size_t i = 0; i < bend_channels.size(); ++i)
            field(bend_channels.at(i).name, self.keys.at(i));
    }
};

// A Catmull-Rom curve, which passes through every key without stopping at any.
float between_keys(const std::vector<float>& keys, float phase) {
    const int last = static_cast<int>(keys.size()) - 1;
    const float place = saturate(phase) * static_cast<float>(last);
    const int index = static_cast<int>(place);
    const float t = place - static_cast<float>(index);
    const auto key = [&](int offset) {
        return keys[static_cast<std::size_t>(std::clamp(index + offset, 0, last))];
    };
    const float rise = key(1) - key(0);
    const float leaving = (key(1) - key(-1)) / 2;
    const float arriving = (key(2) - key(0)) / 2;
    return key(0) + t * (leaving + t * (3 * rise - 2 * leaving - arriving +
                                        t * (leaving + arriving - 2 * rise)));
}

} // namespace

void Motion::play(Pose& pose, float phase, float weight) const {
    if (weight == 0) return;
    for (const Track& track : tracks)
        pose[track.joint].*track.channel += weight * between_keys(track.keys, phase);
}

void Motion::loop(Pose& pose, float cycles, float weight) const {
    play(pose, cycles - static_cast<float>(floor_to_int(cycles)), weight);
}

Motions::Motions(const Path& file) : file_(file) {
    const auto written = load_toml<Named<Named<PartKeys>>>(file);
    for (const auto id : written.ids()) {
        Motion& motion = motions_.entry(written.name(id));
        for (const auto part : written[id].ids()) {
            const Joint joint = add_joint(written[id].name(part));
            for (std::size_t i = 0; i < bend_channels.size(); ++i) {
                const std::vector<float>& keys = written[id][part].keys.at(i);
                if (!keys.empty())
                    motion.tracks.push_back({joint, bend_channels.at(i).member, keys});
            }
        }
    }
}

const Motion& Motions::operator[](std::string_view name) const {
    const auto found = motions_.find(name);
    if (!found) throw Error("{}: there is no motion called {}", file_.string(), in_quotes(name));
    return motions_[*found];
}

std::optional<Joint> Motions::joint(std::string_view part) const {
    const auto found = std::ranges::find(joints_, part);
    if (found == joints_.end()) return std::nullopt;
    return Joint(static_cast<std::size_t>(found - joints_.begin()));
}

Joint Motions::add_joint(const std::string& part) {
    if (const auto known = joint(part)) return *known;
    if (joints_.size() == most_joints)
        throw Error("{}: motions can move at most {} parts", file_.string(), most_joints);
    joints_.push_back(part);
    return Joint(joints_.size() - 1);
}

} // namespace gloam
