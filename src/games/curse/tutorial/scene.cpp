#include "games/curse/tutorial/scene.hpp"

#include "core/error.hpp"
#include "games/curse/rules/tick.hpp"

namespace gloam::curse::tutorial {

Scene::Scene(const Setup& setup, Places places)
    : setup_(&setup), places_(std::move(places)), state_(start(setup, 0)),
      fresh_(*std::ranges::find(state_.witches, false, &Witch::cursed)) {
    state_.witches[lurker_seat].body.at = place("lurker");
    whisk(pupil_seat, place("entrance"), place("find.post"));
    reset();
    events_.clear();
}

void Scene::play(const Input& from_pupil, const Input& from_teacher) {
    constexpr float breath_a_second = 40;
    const std::array inputs{from_pupil, from_teacher, Input{.gait = Gait::crouch}};
    events_ = step(*setup_, state_, inputs);
    for (Witch& witch : state_.witches) {
        witch.body.stamina = approach(witch.body.stamina, witch.most_stamina(setup_->rules),
                                      breath_a_second * tick_seconds);
        if (witch.seat != pupil_seat) witch.curse_left = witch.curse_time;
    }
}

void Scene::reset(Seat cursed) {
    // Her own death is undone in the tick that it happens, so she is not told of it.
    std::erase_if(events_, [](const Event& event) {
        const auto* death = std::get_if<Death>(&event);
        return death != nullptr && death->player == pupil_seat;
    });
    for (Witch& witch : state_.witches) {
        const Witch before = std::exchange(witch, fresh_);
        witch.seat = before.seat;
        witch.slot = before.slot;
        witch.body.at = before.body.at;
        witch.body.facing = before.body.facing;
        witch.body.aim = before.body.aim;
        witch.had_turn = witch.seat != cursed;
    }
    state_.items.clear();
    state_.flights.clear();
    state_.story = {};
    state_.outcome.reset();
    curse_someone(setup_->rules, state_);
    perceive(*setup_, state_);
}

// Only the pupil's arrival is heard, or a wave would tell her where her teacher has hidden.
void Scene::whisk(Seat seat, Vec2 to, Vec2 looking_at) {
    constexpr float as_good_as_there = 0.5F;
    Witch& witch = state_.witches[seat];
    witch.body.facing = angle_of(looking_at - to);
    if (!within(witch.body.at, to, as_good_as_there)) {
        Tick tick{*setup_, state_};
        const float range = setup_->rules.noise.magic;
        tick.show(Spectacle::Kind::vanished, witch);
        if (seat != pupil_seat) tick.sound(Noise::Kind::teleport_out, witch.body.at, range, seat);
        witch.body.at = to;
        tick.show(Spectacle::Kind::appeared, witch);
        if (seat == pupil_seat) tick.sound(Noise::Kind::teleport_in, to, range, seat);
        events_.insert(events_.end(), tick.events.begin(), tick.events.end());
    }
    perceive(*setup_, state_);
}

void Scene::hand_pupil(std::string_view item) {
    state_.items.clear();
    pupil().items = {};
    pupil().items.at(pupil().slot) = kind_of(item);
}

Vec2 Scene::place(std::string_view name) const {
    const auto found = places_.find(name);
    if (found == places_.end()) throw Error("the tutorial's map has no point called {}", name);
    return found->second;
}

bool Scene::teacher_hears_steps() const {
    const auto reaches_her = [&](const Noise& noise) {
        return noise.kind == Noise::Kind::step && noise.mine == pupil_seat &&
               within(noise.at, teacher().body.at, noise.range);
    };
    return event<Noise>(reaches_her) != nullptr;
}

const Hit* Scene::hit_on(Seat target) const {
    return event<Hit>([&](const Hit& hit) { return hit.target == target; });
}

ItemKind Scene::kind_of(std::string_view item) const {
    const auto kind = setup_->rules.items.find(item);
    if (!kind) throw Error("the tutorial needs an item called {} in the default rules", item);
    return *kind;
}

} // namespace gloam::curse::tutorial
