#include "games/possess/support/scene.hpp"

namespace gloam::possess {
namespace {

constexpr Ticks for_ever = 1h;

Setup staged(const Setting& setting) {
    return make_setup(rules_from(setting.rules, "the test's rules"), {plain_room(setting)});
}

} // namespace

Room plain_room(const Setting& setting) {
    Room room;
    room.name = "plain";
    room.level = setting.level;
    room.role = setting.role;
    room.size = {40, 30};
    room.floors.entry("stone");
    room.ground = Grid<Id<Floor>>(room.size);
    room.entry = middle;
    room.exit = {38, 2};
    for (int i = 0; i < 10; ++i) {
        room.spawns.push_back({middle + heading(full_turn * static_cast<float>(i) / 10) * 9.0F});
    }
    if (setting.role == RoomRole::boss) room.boss_place = middle + east * 7.0F;
    std::vector<Obstacle> obstacles;
    obstacles.reserve(setting.walls.size() + setting.chasms.size());
    for (const Rect& wall : setting.walls) obstacles.push_back({{wall.moved(middle)}, true});
    for (const Rect& chasm : setting.chasms) obstacles.push_back({{chasm.moved(middle)}, false});
    room.obstacles = Obstacles(room.size, std::move(obstacles), boss_body);
    room.walkways = Walkways(room.size, room.obstacles, slim_body, {&room.entry, 1});
    room.wide_walkways = Walkways(room.size, room.obstacles, wide_body, {&room.entry, 1});
    return room;
}

Scene::Scene(const Setting& setting) : Scene(staged(setting), 1) {
    if (!setting.is_peopled) state_.fight = {.cleared = true};
}

Scene::Scene(Setup setup, std::uint64_t seed)
    : setup_(std::make_shared<const Setup>(std::move(setup))), state_(start(*setup_, seed)) {}

Body& Scene::operator[](Tag tag) {
    const auto found = std::ranges::find(state_.fight.enemies, tag, &Body::tag);
    return state_.fight.enemies.at(found - state_.fight.enemies.begin());
}

bool Scene::has(Tag tag) const {
    return std::ranges::count(state_.fight.enemies, tag, &Body::tag) > 0;
}

Body Scene::make(Kind kind, Vec2 at, float part) {
    const float most = rules().kinds[kind].health;
    return {.tag = ++state_.last_tag,
            .kind = kind,
            .at = at,
            .facing = angle_of(her().at - at),
            .health = most * part,
            .most = most,
            .of_wave = true,
            .mind = {.waypoint = at}};
}

Tag Scene::add(Kind kind, Vec2 offset, float part) {
    return state_.fight.enemies.emplace_back(make(kind, her().at + offset, part)).tag;
}

Tag Scene::add_dummy(Kind kind, Vec2 offset, float part) {
    Body& dummy = (*this)[add(kind, offset, part)];
    dummy.mind.rest = dummy.timers.snared = for_ever;
    return dummy.tag;
}

void Scene::wear(Kind kind, float part) {
    Body host = make(kind, her().at, part);
    host.is_her = host.spent = true;
    state_.host = host;
}

void Scene::give(std::string_view upgrade, int stacks) {
    for (int stack = 0; stack < stacks; ++stack) {
        state_.offer = {rules().upgrades.find(upgrade).value()};
        press({.take = 0});
    }
}

void Scene::possess(Tag tag) {
    const Vec2 aim = (*this)[tag].at - her().at;
    press({.aim = aim});
    press({.aim = aim, .possess = true});
    run_until([&] { return !state_.soul.cast; });
}

void Scene::hurt_her(float damage, Tag by) {
    her().timers.safe = no_ticks;
    state_.fight.hazards.push_back(
        {.spell = {.reach = 1, .lasts = one_tick, .harm = {.damage = damage}},
         .source = {.tag = by, .kind = Kind::ogre},
         .area = {.at = her().at, .reach = 1}});
    step();
}

void Scene::press(const Input& input) {
    latest_ = possess::step(*setup_, state_, {&input, 1});
    happened_.insert(happened_.end(), latest_.begin(), latest_.end());
}

void Scene::run(Seconds time) {
    for (Ticks played{}; played < ticks(time); ++played) step();
}

int Scene::times(Sign::What what) const {
    return static_cast<int>(std::ranges::count(events<Sign>(), what, &Sign::what));
}

int Scene::times(Move move) const {
    return static_cast<int>(std::ranges::count_if(events<Moved>(), [&](const Moved& moved) {
        return moved.move == move && moved.moment == Moved::Moment::wound_up;
    }));
}

float Scene::damage(bool to_her) const {
    float total = 0;
    for (const Hit& hit : events<Hit>()) total += hit.target.is_her == to_her ? hit.damage : 0;
    return total;
}

} // namespace gloam::possess
