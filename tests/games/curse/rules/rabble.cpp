#include "games/curse/rules/rabble.hpp"

#include "games/curse/support/scene.hpp"

namespace gloam::curse {

const Setup& full_village() {
    static const Setup setup = prepare({.bots = 16});
    return setup;
}

const Setup& crowded_yard() {
    static const Scene scene(std::vector(8, Pose{{2, 8}}),
                             {.map = {"..........#mmmmm", //
                                      ".HHHHHH...#mmmmm", //
                                      ".H::::H...dmmmmm", //
                                      ".H::::H...#mm#mm", //
                                      ".H::::H...###.#.", //
                                      ".HHDDHH.........", //
                                      "........~~~..#..", //
                                      "....#...~~~.....", //
                                      ".....#......**#*", //
                                      "............****"},
                              .props = {{"oak", {8, 2}},
                                        {"oak_bush", {9, 6}},
                                        {"oak_bush", {2, 7}},
                                        {"books", {3, 3}},
                                        {"books", {7, 8}},
                                        {"fence", {10, 9}},
                                        {"fence_side", {12, 7}},
                                        {"campfire", {14, 1}}},
                              .cursed = ada,
                              .rules = R"(
                                  match.throwables_each = 20
                                  body = { health = 300, stamina = 5000 }
                                  melee.backstab_arc = 60
                                  curse = { first_time = 8, last_time = 8 })"});
    return scene.setup();
}

Rabble::Rabble(const Setup& setup, std::uint64_t seed)
    : state(start(setup, seed)), setup_(&setup), random_(seed, 1), inputs_(setup.seats.size()) {
    // On a large map they would come by few items for themselves.
    for (Witch& witch : state.witches) {
        for (int slot = 0; slot < 4; ++slot) {
            witch.items[slot] = ItemKind(random_.below(setup.rules.items.size()));
        }
    }
}

void Rabble::play() {
    play([](const std::vector<Input>&) {});
}

void Rabble::play_for(Seconds time) {
    for (Ticks left = ticks(time); left > no_ticks; --left) play();
}

float Rabble::way_to_nearest(const Witch& witch) const {
    const Witch& nearest = *std::ranges::min_element(state.witches, {}, [&](const Witch& other) {
        return std::pair(&other == &witch || !other.is_alive(),
                         length_squared(other.body.at - witch.body.at));
    });
    return angle_of(nearest.body.at - witch.body.at);
}

Input Rabble::whim_of(const Witch& witch) {
    Input input = inputs_[witch.seat];
    if (!input.facing || random_.chance(0.03F)) {
        const float way = random_.chance(0.6F) ? way_to_nearest(witch) : random_.spread(pi);
        input.move = random_.chance(0.85F) ? heading(way) : Vec2(0);
        input.facing = way;
        input.aim = random_.between(0, 10);
        input.gait = random_.pick(std::array{Gait::crouch, Gait::walk, Gait::walk, Gait::run});
        input.slot = static_cast<std::uint8_t>(random_.below(6));
    }
    input.attack = random_.chance(witch.aiming ? 0.2F : 0.006F);
    input.use = random_.chance(0.01F);
    input.door = random_.chance(0.03F);
    input.drop = random_.chance(0.002F);
    input.spectate = random_.chance(0.01F);
    return input;
}

} // namespace gloam::curse
