#include "games/curse/rules/scramble.hpp"

#include "games/curse/view/sight.hpp"

namespace gloam::curse {
namespace {

bool are_walled_apart(const Land& land, Vec2 watcher, const Rect& area) {
    if (const Room room = land.room_at(watcher); room != outdoors) {
        return !land.buildings[room - 1].area.overlaps(area);
    }
    return std::ranges::any_of(land.buildings, [&](const Building& building) {
        return building.area.contains(area.min) && building.area.contains(area.max);
    });
}

bool is_beyond_her_beam(const Self& pose, const SightRules& sight, Vec2 centre, float radius) {
    const Vec2 offset = centre - pose.body.at;
    const float distance = glm::length(offset);
    if (distance <= pose.circle + radius) return false;
    const float aside = std::abs(turn_between(pose.body.facing, angle_of(offset)));
    return distance > sight.reach + radius ||
           aside > sight.cone.half_radians() + std::asin(radius / distance);
}

class Scrambler {
public:
    Scrambler(const Setup& setup, State state, const Vigil& vigil, Random& random)
        : setup_(setup), state_(std::move(state)), vigil_(vigil), random_(random) {}

    State scramble(Seconds quiet_for) && {
        state_.random = Random(random_.next());
        move_the_curse(ticks(quiet_for));
        for (Witch& witch : state_.witches) {
            if (witch.seat == vigil_.watcher || !witch.is_alive()) continue;
            change_her_secrets(witch);
            if (!vigil_.noticed[witch.seat]) move_stranger(witch);
        }
        change_items();
        change_gates();
        change_ground();
        change_footprints();
        return std::move(state_);
    }

private:
    // Out of her sight, and out of the way of those whom she did notice.
    [[nodiscard]] bool is_secret(Vec2 centre, float radius) const {
        constexpr float arms_length = 1;
        const auto comes_near = [&](Vec2 at) { return within(at, centre, radius + arms_length); };
        return vigil_.surely_missed(setup_, centre, radius) &&
               std::ranges::none_of(vigil_.trodden, comes_near);
    }

    // It is looked for close by her, where a leak is likeliest.
    Vec2 secret_place(float radius) {
        const Footing footing{setup_, state_.terrain};
        for (float range = 2;; range *= 1.2F) {
            const Vec2 near_her = vigil_.poses.front().body.at + random_.in_disc(range);
            const Vec2 place = range < 100 ? near_her : setup_.land.walkways.any_place(random_);
            if (footing.has_room(place) && is_secret(place, radius)) return place;
        }
    }

    Seat someone_else() {
        const Witch* witch = &random_.pick(state_.witches);
        return witch->is_alive() && witch->seat != vigil_.watcher ? witch->seat : someone_else();
    }

    ItemKind any_item() { return ItemKind(random_.below(setup_.rules.items.size())); }

    // Her time is nearly up, so that heartbeats sound.
    void move_the_curse(Ticks quiet_for) {
        for (Witch& witch : state_.witches) {
            witch.cursed = false;
            witch.curse_left = witch.curse_time = no_ticks;
        }
        Witch& hunter = state_.witches[someone_else()];
        hunter.cursed = true;
        hunter.curse_time = 10 * quiet_for;
        hunter.curse_left = quiet_for + Ticks(1 + random_.below(100));
        Story& story = state_.story.edit();
        story.turns.push_back({hunter.seat, state_.time});
        for (Death& death : story.deaths) death.by = someone_else();
    }

    // She may be below any mark, so long as she doesn't bleed to death.
    void change_her_soul(Witch& witch) {
        witch.health = random_.unit() * witch.most_health(setup_.rules);
        if (witch.health < witch.most_health(setup_.rules) / 2) witch.bleeding = no_ticks;
        witch.undrained = Ticks(random_.below(300));
        witch.haunting = {Random(random_.next()), no_ticks, {}};
    }

    // She keeps as many items as she had, since full hands show in what she leaves lying.
    void change_her_secrets(Witch& witch) {
        witch.health = random_.between(0.6F, 1) * witch.most_health(setup_.rules);
        witch.body.stamina = random_.unit() * witch.most_stamina(setup_.rules);
        witch.bleeding = Ticks(random_.below(200));
        witch.bled_by = someone_else();
        if (setup_.rules.soul.enabled) change_her_soul(witch);
        witch.cooldown = Ticks(random_.below(40));
        witch.still = witch.idle = witch.crouched = Ticks(random_.below(600));
        witch.had_turn = random_.chance(0.5F);
        witch.body.aim = random_.between(0, 9);
        for (auto& slot : witch.items) {
            if (slot) slot = any_item();
        }
        auto slots = std::span(witch.items).first(setup_.rules.hands.slots);
        random_.shuffle(slots);
        witch.aiming = witch.held() && random_.chance(0.5F);
        Memory& memory = state_.memories[witch.seat];
        memory.last_tag += static_cast<Tag>(random_.below(1000));
        memory.open.flip();
        memory.patches.clear();
    }

    // All that she can reach must be secret too, or she might pick up what the watcher will see.
    void move_stranger(Witch& witch) {
        if (!is_secret(witch.body.at, 1)) return;
        witch.body.at = secret_place(1);
        witch.body.facing = random_.spread(pi);
        witch.stride = random_.unit();
    }

    void change_items() {
        std::erase_if(state_.items,
                      [&](const LooseItem& loose) { return is_secret(loose.item.at, 0.1F); });
        for (int i = 0; i < 20; ++i) state_.items.push_back({{any_item(), secret_place(0.1F)}});
    }

    void change_gates() {
        for (std::size_t id = 0; id < setup_.land.gates.size(); ++id) {
            const Rect box = setup_.land.gates[id].shape.box;
            if (is_secret(box.centre(), glm::length(box.size()))) state_.terrain.open.flip(id);
        }
    }

    void change_ground() {
        Terrain& terrain = state_.terrain;
        for (std::size_t i = 0; i < terrain.patches.size(); ++i) {
            const Patch& patch = terrain.patches[i];
            if (is_secret(patch.at, patch.radius + 0.1F)) state_.patch_times[i] = one_tick;
        }
        const Surface slime = setup_.rules.surfaces.find("slime").value();
        terrain.patches.push_back({secret_place(2.1F), 2, slime});
        state_.patch_times.emplace_back(1 + random_.below(300));
        terrain.cages.push_back({secret_place(2.4F), 2, {}});
        state_.cage_wear.push_back({Ticks::max(), 1, 1});
    }

    void change_footprints() {
        for (std::vector<Track>& tracks : state_.tracks.cells()) {
            random_.shuffle(tracks);
            for (Track& track : tracks) {
                track.owner = someone_else();
                if (vigil_.surely_missed(setup_, track.print.at, 0.1F)) track.vanished = true;
            }
        }
        for (int i = 0; i < 20; ++i) {
            const Footprint print{secret_place(0.1F), random_.spread(pi), {}};
            state_.tracks[cell_of(print.at / State::track_cell_size)].push_back(
                {print, someone_else()});
            state_.footprints.edit().push_back(print);
        }
    }

    const Setup& setup_;
    State state_;
    const Vigil& vigil_;
    Random& random_;
};

} // namespace

bool Vigil::surely_missed(const Setup& setup, Vec2 centre, float radius) const {
    const SightRules& sight = setup.rules.sight;
    const Rect area = Rect{centre, centre}.grown(radius);
    const bool may_be_lit = std::ranges::any_of(setup.land.lamps, [&](const Lamp& lamp) {
        return within(lamp.at, centre, lamp.radius + radius);
    });
    return std::ranges::all_of(poses, [&](const Self& pose) {
        return (!may_be_lit && is_beyond_her_beam(pose, sight, centre, radius)) ||
               !frame_of(setup, pose.body).overlaps(area) ||
               are_walled_apart(setup.land, pose.body.at, area);
    });
}

State scrambled(const Setup& setup, State state, const Vigil& vigil, Seconds quiet_for,
                Random& random) {
    return Scrambler(setup, std::move(state), vigil, random).scramble(quiet_for);
}

} // namespace gloam::curse
