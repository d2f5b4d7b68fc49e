#include "app/profile.hpp"

#include "core/decode.hpp"
#include "core/encode.hpp"
#include "core/error.hpp"
#include "core/log.hpp"
#include "core/names.hpp"

namespace gloam {

Profile::Profile(Path file) : file_(std::move(file), newest_format) {
    try {
        file_.load([this](const Reading& whole, std::string_view) { decode(whole, contents_); });
    } catch (const Error& error) {
        warn(fmt::format("{}; playing without it, and leaving it as it is", error.what()));
        contents_ = {};
    }
}

bool Profile::knows_controls(std::string_view game) const {
    const auto id = contents_.games.find(game);
    return id && contents_.games[*id].knows_controls;
}

void Profile::learn_controls(std::string_view game) {
    if (!std::exchange(contents_.games.entry(game).knows_controls, true)) save();
}

bool Profile::finished_tutorial(std::string_view game) const {
    const auto id = contents_.games.find(game);
    return id && contents_.games[*id].finished_tutorial;
}

void Profile::finish_tutorial(std::string_view game) {
    if (!std::exchange(contents_.games.entry(game).finished_tutorial, true)) save();
}

Picks Profile::picks(std::string_view game) const {
    Picks picks;
    if (const auto id = contents_.games.find(game)) {
        const Named<std::string>& kept = contents_.games[*id].picks;
        for (const auto key : kept.ids()) picks[kept.name(key)] = kept[key];
    }
    return picks;
}

void Profile::keep_picks(std::string_view game, const Picks& picks) {
    for (const auto& [key, value] : picks) contents_.games.entry(game).picks.entry(key) = value;
    save();
}

void Profile::keep_name(std::string_view name) {
    contents_.name = cleaned(name, longest_name);
    save();
}

void Profile::keep_server(const Server& server) {
    constexpr std::size_t most_servers = 8;
    std::vector<Server>& servers = contents_.servers;
    std::erase(servers, server);
    servers.insert(servers.begin(), server);
    servers.resize(std::min(servers.size(), most_servers));
    save();
}

void Profile::save() {
    if (file_.state() != StoredFile::State::sound) return;
    contents_.format = newest_format;
    try {
        file_.save(to_toml(encode(contents_)));
    } catch (const Error& error) {
        warn(error.what());
    }
}

} // namespace gloam
