#include "games/hover/screen/soundscape.hpp"

#include "stage/camera.hpp"

namespace gloam::hover {
namespace {

// In tiles. A screen shows from 13 to 20 on each side of a craft.
namespace earshot {
constexpr float blast = 34;
constexpr float deed = 24;
constexpr float engine = 16;
constexpr float fire = 7;
} // namespace earshot

constexpr float rivals_volume = 0.6F;
constexpr float crashing_speed = 9; // tiles a second, from which a knock is a crash
constexpr int streak_worth_mourning = 3;

// A longer step between two Views is a replay being wound on, and passes over the cues between.
constexpr Ticks longest_step_heard = ticks(Seconds{0.5F});

bool is_collision(Deed::Kind kind) {
    return kind == Deed::Kind::hit_wall || kind == Deed::Kind::hit_craft ||
           kind == Deed::Kind::hit_bumper;
}

std::string_view sound_of_a_hit_with(Weapon weapon) {
    constexpr auto sounds = std::to_array<std::string_view>({"smashed", "stabbed", "scorched"});
    return sounds.at(static_cast<std::size_t>(weapon));
}

// Each hit of a streak is a note further up the music's pentatonic scale.
float streak_semitones(int streak) {
    constexpr auto scale = std::to_array<float>({0, 3, 5, 7, 10, 12, 15, 17, 19});
    return scale.at(std::min(static_cast<std::size_t>(std::max(streak - 1, 0)), scale.size() - 1));
}

// The music's layers join at 0.2, 0.4 and 0.6 for a streak, and at 0.8 and 1 only for the finish.
float heat_of(int streak, Seconds left) {
    if (left <= Seconds{15}) return 1;
    if (left <= Seconds{30}) return 0.8F;
    return 0.2F * static_cast<float>(std::clamp(streak - 1, 0, 3));
}

} // namespace

std::string_view sound_of(const Deed& deed) {
    const std::string_view named = names_of(deed.kind).at(static_cast<std::size_t>(deed.kind));
    if (deed.strength < crashing_speed) return named;
    if (deed.kind == Deed::Kind::hit_wall) return "crashed_wall";
    return deed.kind == Deed::Kind::hit_craft ? "crashed_craft" : named;
}

Soundscape::Soundscape(const Setup& setup, Sound& sound) : setup_(&setup), sound_(&sound) {
    sound.load("hover/sound");
}

void Soundscape::take(const View& view, std::span<const Ears> ears) {
    listen(view, ears);
    for (const Event& event : view.events) {
        if (const auto* deed = std::get_if<Deed>(&event)) hear(*deed);
        if (const auto* hit = std::get_if<Hit>(&event)) hear(*hit, view);
    }
    if (view.time - before_ > longest_step_heard) before_ = view.time;
    for (const Seat seat : ours_) follow(view.craft[seat], view.time);
    follow_clock(view);
    before_ = view.time;
}

void Soundscape::keep_up(const View& view, std::span<const Ears> ears, Seconds elapsed) {
    listen(view, ears);
    if (view.outcome) return;
    int streak = 0;
    for (const Craft& craft : view.craft) {
        if (craft.has_left) continue;
        run_engine(craft, view.time, elapsed);
        if (ours_.empty() || is_ours(craft.seat)) streak = std::max(streak, craft.streak);
    }
    keep_fires(view);
    heat_ = heat_of(streak, setup_->rules.round.length - Seconds{view.time});
    sound_->play_music("hover", heat_);
}

void Soundscape::answer(const View& view, Seat seat, const Input& input) {
    if (view.outcome || seat >= view.craft.size()) return;
    const Craft& craft = view.craft[seat];
    const Ticks next = view.time + one_tick;
    if ((input.rocket && craft.rocket_cooldown.is_on(next)) ||
        (input.spikes && craft.spikes_cooldown.is_on(next)) ||
        (input.dash && craft.dash_cooldown.is_on(next))) {
        cue("not_ready", craft);
    }
}

void Soundscape::listen(const View& view, std::span<const Ears> ears) {
    const auto across = [](float x) { return 2 * x / screen_size.x - 1; };
    ours_.clear();
    listeners_.clear();
    for (const auto& [seat, part] : ears) {
        if (seat >= view.craft.size()) continue;
        ours_.push_back(seat);
        listeners_.push_back({view.craft[seat].motion.at, across(part.min.x), across(part.max.x)});
    }
    if (listeners_.empty()) listeners_.push_back({.at = Vec2(setup_->arena.size) / 2.0F});
    sound_->listen_from(listeners_);
}

void Soundscape::hear(const Deed& deed) {
    const bool is_blast = deed.kind == Deed::Kind::burst;
    Source source = source_of(deed.craft, deed.at, is_blast ? earshot::blast : earshot::deed);
    if (is_blast || is_collision(deed.kind)) source.volume = headroom(); // whoever's it is
    if (is_collision(deed.kind)) {
        const float force = saturate(deed.strength / setup_->rules.craft.top_speed);
        source.volume *= std::lerp(0.25F, 1.0F, force);
        source.semitones = std::lerp(2.0F, -2.0F, force);
    }
    sound_->play(sound_of(deed), source);
}

void Soundscape::hear(const Hit& hit, const View& view) {
    const bool we_gained = is_ours(hit.by);
    sound_->play(sound_of_a_hit_with(hit.with),
                 source_of(we_gained ? hit.by : hit.target, hit.at, earshot::blast));
    if (hit.first_blood) sound_->play("first_blood");
    if (we_gained) {
        const Craft& attacker = view.craft[hit.by];
        cue("gain", attacker, streak_semitones(attacker.streak));
        if (hit.boosted) cue("boost", attacker);
    }
    if (is_ours(hit.target)) {
        cue(hit.streak_ended >= streak_worth_mourning ? "streak_lost" : "loss",
            view.craft[hit.target]);
    }
}

// What its own driver is told, and nobody else.
void Soundscape::follow(const Craft& craft, Ticks now) {
    const auto has_just_ended = [&](const Spell& spell) {
        return spell.is_on(before_) && !spell.is_on(now);
    };
    if (craft.has_left) return;
    if (has_just_ended(craft.rocket_cooldown)) cue("ready", craft);
    if (has_just_ended(craft.spikes_cooldown)) cue("ready", craft, -5);
    if (has_just_ended(craft.dash_cooldown)) cue("ready", craft, -9);
    if (has_just_ended(craft.boost)) cue("boost_over", craft);
    const bool was_flaming = std::exchange(was_flaming_.at(craft.seat), craft.is_flaming);
    if (was_flaming && !craft.is_flaming && craft.fuel < setup_->rules.flame.every)
        cue("tank_empty", craft);
}

void Soundscape::follow_clock(const View& view) {
    constexpr std::chrono::seconds counted{10};
    constexpr std::chrono::seconds urgent{3};
    const bool had_ended = std::exchange(has_ended_, view.outcome.has_value());
    if (has_ended_) {
        if (had_ended) return;
        sound_->play("horn");
        sound_->stop_music();
        return;
    }
    const auto left_at = [&](Ticks time) {
        return std::chrono::ceil<std::chrono::seconds>(ticks(setup_->rules.round.length) - time);
    };
    const auto left = left_at(view.time);
    if (left < left_at(before_) && left <= counted)
        sound_->play(left <= urgent ? "last_seconds" : "clock");
}

void Soundscape::run_engine(const Craft& craft, Ticks now, Seconds elapsed) {
    constexpr Seconds revving{0.3F};
    constexpr float semitones_at_full_revs = 15;
    constexpr float thrusts_share = 0.2F; // it answers the stick before the craft has moved
    constexpr float boosts_share = 0.2F;
    constexpr float fastest_heard = 1.5F; // times top speed, which a dash passes

    const float speed = glm::length(craft.motion.velocity) / setup_->rules.craft.top_speed;
    const float thrust = saturate(glm::length(craft.push));
    const float revs = std::lerp(std::min(speed, fastest_heard), thrust, thrusts_share) +
                       (craft.boost.is_on(now) ? boosts_share : 0);
    Engine& engine = engines_.at(craft.seat);
    engine = {eased(engine.revs, revs, elapsed, revving),
              eased(engine.thrust, thrust, elapsed, revving)};

    // However many people play, their engines together are as loud as one.
    const bool ours = is_ours(craft.seat);
    const auto key = static_cast<std::uint32_t>(craft.seat);
    Source source = source_of(craft.seat, craft.motion.at, earshot::engine);
    if (craft.is_flaming) sound_->keep("flamethrower", key, source);
    source.semitones = semitones_at_full_revs * engine.revs;
    source.volume *= (ours ? headroom() : 1) * std::lerp(0.45F, 1.0F, saturate(engine.revs));
    sound_->keep(ours ? "engine" : "rival_engine", key, source);
    if (!ours) return;
    source.volume = squared(headroom()) * engine.thrust;
    sound_->keep("jets", key, source);
}

void Soundscape::keep_fires(const View& view) {
    constexpr float falling = 4; // semitones in a rocket's first second, as if it were passing
    for (const Rocket& rocket : view.rockets) {
        Source source =
            source_of(rocket.owner, rocket.at(view.now(), setup_->rules.rocket), earshot::engine);
        source.volume = headroom(); // a rival's is the one to hear coming
        source.semitones = -falling * saturate(seconds(view.time - rocket.since));
        const auto launch = static_cast<std::size_t>(rocket.since.count());
        sound_->keep("rocket", static_cast<std::uint32_t>(launch * most_seats + rocket.owner),
                     source);
    }
    // Hundreds of flames may burn, so each listener has one loop, at the flame nearest to her.
    if (view.flames->empty()) return;
    for (std::uint32_t i = 0; i < listeners_.size(); ++i) {
        const Flame& nearest = *std::ranges::min_element(*view.flames, {}, [&](const Flame& flame) {
            return length_squared(flame.at - listeners_[i].at);
        });
        if (within(nearest.at, listeners_[i].at, earshot::fire))
            sound_->keep("burning", i, {nearest.at, earshot::fire, headroom()});
    }
}

void Soundscape::cue(std::string_view effect, const Craft& craft, float semitones) {
    sound_->play(effect, {.at = craft.motion.at, .volume = headroom(), .semitones = semitones});
}

// The more people listen, the more is near one of them. With four, each sound is 3 dB softer.
float Soundscape::headroom() const {
    return std::pow(static_cast<float>(std::max(ours_.size(), std::size_t{1})), -0.25F);
}

bool Soundscape::is_ours(Seat seat) const { return std::ranges::find(ours_, seat) != ours_.end(); }

Source Soundscape::source_of(Seat seat, Vec2 at, float range) const {
    // An onlooker sees the whole arena, and so hears it all.
    if (ours_.empty()) range += glm::length(Vec2(setup_->arena.size)) / 2;
    return {.at = at, .range = range, .volume = headroom() * (is_ours(seat) ? 1 : rivals_volume)};
}

} // namespace gloam::hover
