#include "games/curse/support/scene.hpp"

#include "games/curse/rules/tick.hpp"
#include "support/temporary_folder.hpp"

namespace gloam::curse {
namespace {

Setup staged_setup(const std::vector<Pose>& witches, const Setting& setting) {
    static const Classes classes = load_classes();
    Setup setup{rules_with(setting.rules), classes, {}, {}};
    std::vector<Placed> objects = setting.props;
    for (const Pose& pose : witches) {
        setup.seats.push_back({"Witch " + std::to_string(setup.seats.size()), pose.look});
        objects.push_back({"spawn", pose.at});
    }
    setup.land = make_land(map_from(setting.map, objects), setup.rules);
    return setup;
}

// The rules curse whoever has yet to have a turn, so all the others are said to have had theirs.
void curse_only(Seat chosen, const Rules& rules, State& state) {
    state.story = {};
    for (Witch& witch : state.witches) {
        witch.cursed = false;
        witch.curse_left = witch.curse_time = no_ticks;
        witch.health = rules.full_health();
        witch.body.stamina = rules.body.stamina;
        witch.had_turn = witch.seat != chosen;
    }
    curse_someone(rules, state);
    for (Witch& witch : state.witches) witch.had_turn = witch.cursed;
}

} // namespace

Rules rules_with(const std::string& changes) {
    static const Rules shipped = load_rules();
    if (changes.empty()) return shipped;
    return load_rules(TemporaryFolder().write("rules.toml", changes));
}

Scene::Scene(std::vector<Pose> witches, const Setting& setting) {
    if (!setting.cursed) {
        witches.push_back({Vec2(setting.map.at(0).size(), setting.map.size()) - 0.5F});
    }
    setup_ = std::make_shared<const Setup>(staged_setup(witches, setting));
    state_ = start(*setup_, setting.seed);
    state_.items.clear();
    for (Witch& witch : state_.witches) {
        witch.body.at = witches[witch.seat].at;
        witch.body.facing = witches[witch.seat].facing;
        state_.memories[witch.seat] = {};
    }
    curse_only(setting.cursed.value_or(Seat(witches.size() - 1)), rules(), state_);
    perceive(*setup_, state_);
    inputs_.resize(witches.size());
    told_.resize(witches.size());
}

ItemKind Scene::item(std::string_view name) const { return rules().items.find(name).value(); }

void Scene::place(Seat seat, Vec2 at, std::optional<float> facing) {
    Body& body = (*this)[seat].body;
    body.at = at;
    body.facing = facing.value_or(body.facing);
    perceive(*setup_, state_);
}

void Scene::give(Seat seat, std::string_view name) {
    auto& items = (*this)[seat].items;
    items.at(std::ranges::find(items, std::optional<ItemKind>()) - items.begin()) = item(name);
}

void Scene::lay(std::string_view name, Vec2 at) { state_.items.push_back({{item(name), at}}); }

void Scene::press(std::initializer_list<Seat> seats, const Input& input) {
    const std::vector<Input> held = inputs_;
    for (const Seat seat : seats) hold(seat, input);
    step();
    inputs_ = held;
}

void Scene::throw_at(Seat seat, std::string_view name, Vec2 place) {
    Witch& witch = (*this)[seat];
    witch.items[witch.slot] = item(name);
    const Vec2 way = place - witch.body.at;
    const Gait gait = inputs_[seat].gait;
    press(seat, {.gait = gait, .use = true});
    press(seat, {.facing = angle_of(way), .aim = glm::length(way), .gait = gait, .attack = true});
}

void Scene::land_at(Seat seat, std::string_view name, Vec2 place) {
    throw_at(seat, name, place);
    run_until([&] { return state_.flights.empty(); });
}

void Scene::step() {
    latest_ = curse::step(*setup_, state_, inputs_);
    if (latest_.empty()) return;
    std::ranges::copy(latest_, std::back_inserter(happened_));
    for (const Witch& witch : state_.witches) {
        std::ranges::copy(view(witch.seat).events, std::back_inserter(told_[witch.seat]));
    }
}

void Scene::run(Seconds time) {
    for (Ticks left = ticks(time); left > no_ticks; --left) step();
}

bool Scene::sees(Seat viewer, Seat other) const {
    return std::ranges::count(view(viewer).witches, state_.witches[other].body.at, &Figure::at) > 0;
}

std::vector<Noise> Scene::heard(Seat seat, Noise::Kind kind) const {
    std::vector<Noise> noises = told<Noise>(seat);
    std::erase_if(noises, [&](const Noise& noise) { return noise.kind != kind; });
    return noises;
}

int Scene::times_told(Seat seat, Deed::Kind kind) const {
    return static_cast<int>(std::ranges::count(told<Deed>(seat), kind, &Deed::kind));
}

void Scene::forget() {
    happened_.clear();
    for (std::vector<Event>& events : told_) events.clear();
}

} // namespace gloam::curse
