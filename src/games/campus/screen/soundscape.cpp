#include "games/campus/screen/soundscape.hpp"

#include "games/campus/screen/soundscape_music.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace gloam::campus {
namespace {

struct PropSound {
    std::string_view prop;
    std::string_view effect;
};

// Any other hiding place only rustles.
constexpr auto hiding_place_doors = std::to_array<PropSound>({{"locker", "locker"},
                                                              {"dumpster", "locker"},
                                                              {"desk", "cupboard"},
                                                              {"broom_cupboard", "cupboard"}});

constexpr auto droning_props = std::to_array<PropSound>({{"fountain", "fountain"},
                                                         {"specimen_tank", "fountain"},
                                                         {"boiler", "boiler"},
                                                         {"tesla_coil", "sparks"},
                                                         {"vending_machine", "motor"},
                                                         {"server_rack", "motor"},
                                                         {"fridge", "motor"}});

constexpr Seconds between_puffs{0.55F};

std::optional<std::string_view> effect_among(std::span<const PropSound> sounds, const Prop& prop) {
    const std::string_view name = furnishings().props.name(prop.kind);
    const auto found = std::ranges::find(sounds, name, &PropSound::prop);
    if (found == sounds.end()) return std::nullopt;
    return found->effect;
}

bool falls_on_beat(Ticks time, Seconds period) { return time % ticks(period) == no_ticks; }

// Whether a count that grows smoothly has come to another whole number.
bool passes_whole_number(float before, float now) { return std::floor(now) > std::floor(before); }

Source voiced(Source source, float volume, float semitones) {
    source.volume = volume;
    source.semitones = semitones;
    return source;
}

} // namespace

Soundscape::Soundscape(const Setup& setup, Sound& sound) : setup_(&setup), sound_(&sound) {
    sound.load("campus/sound");
}

void Soundscape::take(const View& view) {
    played_.clear();
    if (std::exchange(has_ended_, view.outcome.has_value())) return;
    const Ears ears{*setup_, view};
    for (const Event& event : view.events) add_soundings(played_, event, ears);
    if (std::holds_alternative<Walking>(view.mode)) {
        follow_floor(ears);
    } else {
        on_foot_.reset();
    }
    if (const auto* const run = std::get_if<Running>(&view.mode)) {
        follow_run(ears, *run);
    } else {
        run_to_.reset();
    }
    if (const auto* const court = std::get_if<InCourt>(&view.mode)) follow_court(ears, *court);

    sound_->listen_from(ears.at(), !ears.floor().is_overworld() || run_to_.has_value());
    for (const auto& [effect, source] : played_) {
        // As a menu's sound, the last rings on into the results.
        if (has_ended_) {
            sound_->play_in_menu(effect);
        } else {
            sound_->play(effect, source);
        }
    }
}

void Soundscape::keep_up(const View& view) {
    if (view.outcome) return;
    const auto [piece, danger] = accompaniment_of(*setup_, view);
    sound_->play_music(piece, danger);
    const Mode& mode = view.mode;
    if (std::holds_alternative<Running>(mode) || std::holds_alternative<InJail>(mode))
        sound_->keep("tunnel", 1);
    if (std::holds_alternative<Walking>(mode) || std::holds_alternative<Choosing>(mode))
        keep_place({*setup_, view});
}

void Soundscape::follow_floor(const Ears& ears) {
    const Visit& visit = ears.view.visit;
    const bool is_chased_now = is_chased(visit);
    if (!on_foot_ || on_foot_->floor != visit.floor)
        on_foot_ = OnFoot{visit.floor, {}, visit.her.hidden_in, is_chased_now};
    OnFoot& before = *on_foot_;

    if (std::exchange(before.was_chased, is_chased_now) != is_chased_now)
        played_.push_back({is_chased_now ? "spotted" : "lost_them", ears.close()});

    const auto was_in = std::exchange(before.hidden_in, visit.her.hidden_in);
    const auto place = was_in ? was_in : visit.her.hidden_in;
    if (place && was_in != visit.her.hidden_in) {
        if (const auto door = effect_among(hiding_place_doors, ears.floor().props[*place]))
            played_.push_back({std::string(*door), ears.close()});
    }

    before.gaits.resize(visit.officers.size());
    for (std::size_t i = 0; i < visit.officers.size(); ++i)
        follow_officer(ears, i, before.gaits[i]);
    follow_timers(ears);
}

void Soundscape::follow_officer(const Ears& ears, std::size_t index, Gait& gait) {
    constexpr float walking_stride = 0.9F; // tiles
    constexpr float running_stride = 1.2F;
    constexpr float walking_volume = 0.7F;
    constexpr Seconds between_bites{0.35F};
    const Officer& officer = ears.view.visit.officers[index];
    const bool runs = officer.duty == Duty::chasing;
    const float moved = glm::distance(std::exchange(gait.at, officer.at), officer.at);
    const float steps_before = gait.steps;
    // Further than a stride in one tick, he was put there.
    if (moved < walking_stride) gait.steps += moved / (runs ? running_stride : walking_stride);
    if (!within(officer.at, ears.at(), earshot::voice)) return;

    if (passes_whole_number(steps_before, gait.steps)) {
        const Source feet =
            voiced(ears.placed(officer.at, earshot::feet), runs ? 1 : walking_volume,
                   pitch_of(ears.floor().patrols[index].persona) / 2);
        played_.push_back({"boot", feet});
        // His keys hang at one hip.
        if (passes_whole_number(steps_before / 2, gait.steps / 2))
            played_.push_back({"keys", feet});
    }
    const bool is_winded = officer.on_duty > ticks(setup_->rules.officers.tiring / 3);
    if (runs && is_winded && falls_on_beat(officer.on_duty, between_puffs))
        played_.push_back({"puff", ears.voice_of(index)});
    if (officer.duty == Duty::eating && falls_on_beat(officer.on_duty, between_bites))
        played_.push_back({"munch", ears.voice_of(index)});
}

// The timer that will run out first ticks, twice as fast and higher at the last.
void Soundscape::follow_timers(const Ears& ears) {
    constexpr Seconds beat{0.5F};
    constexpr Seconds last_stretch{3};
    constexpr float urgent_pitch = 4;
    Ticks soonest = Ticks::max();
    for (const Lighting& lights : ears.view.visit.lights) {
        if (lights.timer > no_ticks) soonest = std::min(soonest, lights.timer);
    }
    if (soonest == Ticks::max()) return;
    const bool is_urgent = soonest <= ticks(last_stretch);
    if (falls_on_beat(soonest, is_urgent ? beat / 2 : beat))
        played_.push_back({"timer_tick", voiced(ears.close(), 1, is_urgent ? urgent_pitch : 0)});
}

// He is heard on her left, as far off as her lead.
void Soundscape::follow_run(const Ears& ears, const Running& run) {
    constexpr float her_stride = 1.9F; // tiles
    constexpr float his_stride = 2.3F;
    const Runner& her = run.her;
    const float from = std::exchange(run_to_, her.x).value_or(her.x);
    const bool is_afoot = her.height == 0 && !her.is_sliding();
    if (is_afoot && passes_whole_number(from / her_stride, her.x / her_stride))
        played_.push_back({"dash", ears.close()});

    const Source him{.at = ears.at() - Vec2{run.lead, 0},
                     .range = earshot::voice,
                     .semitones = pitch_of(run.chaser) / 2};
    if (passes_whole_number(from / his_stride, her.x / his_stride))
        played_.push_back({"boot", him});
    if (run.time > no_ticks && falls_on_beat(run.time, between_puffs))
        played_.push_back({"puff", him});
}

// The judge waits for the arrest's sting to die away.
void Soundscape::follow_court(const Ears& ears, const InCourt& court) {
    constexpr Seconds gavel{1.2F};
    constexpr Seconds honk{2};
    constexpr Seconds honk_once_paid{0.7F};
    const Ticks waited = ears.view.waited;
    if (!court.has_paid && waited == ticks(gavel)) played_.push_back({"gavel", ears.close()});
    if (waited == ticks(court.has_paid ? honk_once_paid : honk))
        played_.push_back({"honk", ears.close()});
}

void Soundscape::keep_place(const Ears& ears) {
    const Floor& floor = ears.floor();
    if (floor.is_overworld()) {
        sound_->keep("crickets", 1);
    } else {
        sound_->keep(is_dark_at(floor, ears.view.visit, ears.at()) ? "vents" : "hum", 1);
    }

    // A row of machines is one loop, from the nearest of them.
    std::map<std::string_view, Vec2> nearest;
    for (const Prop& prop : floor.props) {
        const Vec2 at = glm::clamp(ears.at(), prop.foot.min, prop.foot.max);
        if (!within(at, ears.at(), earshot::machine)) continue;
        const auto effect = effect_among(droning_props, prop);
        if (!effect) continue;
        Vec2& best = nearest.try_emplace(*effect, at).first->second;
        if (length_squared(at - ears.at()) < length_squared(best - ears.at())) best = at;
    }
    for (const auto& [effect, at] : nearest)
        sound_->keep(effect, 0, ears.placed(at, earshot::machine));
}

} // namespace gloam::campus
