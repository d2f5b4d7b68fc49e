#include "games/hover/support/scene.hpp"

namespace gloam::hover {
namespace {

TiledMap map_of(const Setting& setting, Vec2 spawn) {
    constexpr TileId floor = 1;
    constexpr TileId wall = 2;
    TiledMap map;
    map.source = "scene";
    map.size = setting.size;
    map.tiles = {{floor, {"floor", {{"surface", setting.surface}}}},
                 {wall, {"wall", {{"style", "barrier"}}}}};
    Grid<TileId> tiles(setting.size, floor);
    for (const Rect& area : setting.walls) {
        tiles.each_in(area.grown(-0.5F), [&](Cell cell) { tiles[cell] = wall; });
    }
    map.layers.push_back({"all", tiles});
    auto objects = setting.props;
    objects.emplace_back("spawn", spawn);
    for (const auto& [type, at] : objects) {
        map.objects.push_back({.name = "", .labels = {type, {}}, .at = at});
    }
    return map;
}

Setup setup_of(const std::vector<Pose>& craft, const Setting& setting) {
    Setup setup{rules_from(setting.rules, "rules.toml"), load_liveries(), {}, {}};
    setup.arena = make_arena(map_of(setting, craft.front().at), setup.rules);
    constexpr std::array names{"Ada", "Bea", "Cleo", "Dot", "Edie", "Fay", "Gwen", "Hope"};
    for (std::size_t i = 0; i < craft.size(); ++i) {
        setup.seats.push_back({names.at(i), Id<Livery>(i), craft[i].is_bot});
    }
    return setup;
}

} // namespace

Scene::Scene(const std::vector<Pose>& craft, const Setting& setting)
    : setup_(std::make_shared<const Setup>(setup_of(craft, setting))), state_(start(*setup_, 0)),
      inputs_(craft.size()) {
    for (std::size_t i = 0; i < craft.size(); ++i) {
        state_.craft[i].motion = {.at = craft[i].at, .facing = craft[i].facing};
    }
}

void Scene::press(Seat seat, const Input& input) {
    const Input held = std::exchange(inputs_.at(seat), input);
    step();
    inputs_.at(seat) = held;
}

void Scene::strike(Seat by, Seat target) {
    Craft& victim = (*this)[target];
    victim.immunity = {};
    state_.rockets.push_back({by, victim.motion.at, victim.motion.facing, state_.time});
    step();
    victim.motion.velocity = {};
}

void Scene::step() {
    latest_ = hover::step(*setup_, state_, inputs_);
    happened_.insert(happened_.end(), latest_.begin(), latest_.end());
}

void Scene::run(Seconds time) {
    for (Ticks passed{}; passed < ticks(time); ++passed) step();
}

int Scene::times(Deed::Kind kind) const {
    return static_cast<int>(std::ranges::count(events<Deed>(), kind, &Deed::kind));
}

} // namespace gloam::hover
