#include "games/possess/screen/soundscape.hpp"

#include <utility>

namespace gloam::possess {
namespace {

// Whether an enemy's blow will soon fall where she stands. There is still time to move.
bool hears_peril(const View& view) {
    constexpr Seconds notice{0.4F};
    const Figure& her = view.her();
    return std::ranges::any_of(view.telegraphs, [&](const Telegraph& telegraph) {
        return !telegraph.hers && telegraph.left <= notice &&
               telegraph.area.touches(her.at, her.radius);
    });
}

// Whose feet are heard: hers, a boss's, and those of the few enemies nearest to her.
std::vector<const Figure*> audible_walkers(const View& view) {
    constexpr std::size_t most = 4;
    constexpr float slowest = 0.3F; // tiles a second
    std::vector<const Figure*> walkers;
    for (const Figure& figure : view.figures) {
        const bool is_afoot = !figure.vanished && !figure.frozen && figure.height <= 0;
        if (is_afoot && glm::length(figure.velocity) > slowest) walkers.push_back(&figure);
    }
    std::ranges::sort(walkers, {}, [&](const Figure* walker) {
        return is_boss(walker->kind) ? 0 : length_squared(walker->at - view.her().at);
    });
    walkers.resize(std::min(walkers.size(), most));
    return walkers;
}

} // namespace

// The layers of every piece join at 0.25, 0.5, 0.75 and 1.
Accompaniment accompaniment_of(const View& view, Level level) {
    constexpr float layer = 0.25F;
    constexpr float desperate = 0.65F;
    constexpr std::array crowds{1U, 3U, 6U};
    const Figure* const boss = view.boss();
    const std::size_t enemies = view.figures.size() - 1 + view.arrivals.size();
    const auto layers = boss != nullptr
                            ? std::min(boss->phase + 1, 3)
                            : std::ranges::upper_bound(crowds, enemies) - crowds.begin();
    const bool is_desperate = enemies > 0 && nearness_of_the_end(view.clock) > desperate;
    return {boss != nullptr ? name_of(boss->kind) : name_of(level),
            is_desperate ? 1 : layer * static_cast<float>(layers)};
}

Soundscape::Soundscape(const Setup& setup, Sound& sound) : setup_(&setup), sound_(&sound) {
    sound.load("possess/sound");
}

void Soundscape::take(const View& view) {
    played_.clear();
    if (std::exchange(before_.had_ended, view.outcome.has_value())) return;
    SoundCues cues;
    for (const Event& event : view.events) add_cues(cues, event, view);
    const bool time_has_passed = std::exchange(before_.time, view.time) != view.time;
    if (view.outcome) {
        // As a menu's sound, it rings on into the results.
        const auto& ending = view.chronicle.ending;
        sound_->play_in_menu(ending && ending->cause == Cause::escaped ? "escaped" : "witch_death");
        sound_->stop_music();
    } else if (time_has_passed) {
        clock_.add_cues(cues, view);
        follow_her(cues, view);
        follow_feet(cues, view);
        follow_room(cues, view);
    }
    sound_->listen_from(view.her().at, false);
    played_ = mix_.choose(std::move(cues), view.her().at);
    for (const SoundCue& cue : played_) sound_->play(cue.effect, cue.source);
}

void Soundscape::keep_up(const View& view) {
    constexpr float last_seconds = 8;
    constexpr float semitones_of_a_charge = 12;
    if (view.outcome) return;
    sound_->listen_from(view.her().at, false);
    const auto [piece, danger] = accompaniment_of(view, room_of(view).level);
    sound_->play_music(piece, danger);
    keep_room(view);
    if (!view.offer.empty()) return;
    keep_hazards(view);
    if (const float ending = 1 - view.clock.left.count() / last_seconds; ending > 0)
        sound_->keep(view.clock.host ? "host_ending" : "witch_ending", ending);
    if (const auto& doing = view.her().doing;
        doing && doing->beat == Beat::wind_up && doing->charge > 0) {
        sound_->keep("bash_charge", 0,
                     {.at = view.her().at, .semitones = semitones_of_a_charge * doing->charge});
    }
}

void Soundscape::follow_her(SoundCues& cues, const View& view) {
    const auto has_begun = [](bool& was, bool is) { return !std::exchange(was, is) && is; };
    if (has_begun(before_.was_in_peril, hears_peril(view)))
        cues.push_back(cue_for_her("peril", view));

    const bool is_same_move =
        std::exchange(before_.special, view.special.move) == view.special.move;
    if (has_begun(before_.special_was_ready, view.special.ready >= 1) && is_same_move)
        cues.push_back(cue_for_her("special_ready", view));

    const Figure* const marked = view.marked();
    const bool is_new_mark =
        std::exchange(before_.marked, view.possession.marked) != view.possession.marked;
    if (is_new_mark && marked != nullptr && view.possession.charge >= 1)
        cues.push_back({"marked", SoundCue::Rank::scenery, {marked->at, earshot::fight}});
}

void Soundscape::follow_feet(SoundCues& cues, const View& view) {
    // Tiles to a step, for each kind in turn.
    constexpr Each<Kind, float> strides{{1.3F, 1.1F, 1.4F, 1.7F, 1.4F, 2, 1.6F, 1.8F, 1.2F, 2.4F}};
    // The bad leg comes down this far through a pair of steps, so that a limp can be heard.
    constexpr Each<Decay, float> bad_leg{{0.5F, 0.42F, 0.32F}};
    std::map<Tag, float> gaits;
    for (const Figure* walker : audible_walkers(view)) {
        const float was = gaits_[walker->tag];
        const float now =
            was + glm::length(walker->velocity) * tick_seconds / (2 * strides[walker->kind]);
        const bool on_bad_leg = was < bad_leg[walker->decay] && now >= bad_leg[walker->decay];
        if (on_bad_leg || now >= 1)
            add_step(cues, *walker, on_bad_leg, room_of(view).floor_at(walker->at).wet);
        gaits[walker->tag] = now - std::floor(now);
    }
    gaits_ = std::move(gaits);
}

void Soundscape::follow_room(SoundCues& cues, const View& view) {
    constexpr float seconds_between_strays = 5;
    constexpr float strays_distance = 7;
    const Room& room = room_of(view);
    if (!std::exchange(before_.doors_were_open, view.where.doors_open) && view.where.doors_open)
        cues.push_back({"door_open", SoundCue::Rank::vital, {room.exit, 2 * earshot::boss}});

    const Figure* const boss = view.boss();
    if (boss != nullptr && std::exchange(before_.boss, boss->tag) != boss->tag) {
        const Who who{.kind = boss->kind, .at = boss->at};
        add_cues(cues, Sign{Sign::What::phase, who}, view);
    }

    if (random_.unit() < tick_seconds / seconds_between_strays) {
        const char* const stray = random_.below(3) == 0 ? "_far" : "_near";
        const Vec2 at = view.her().at + strays_distance * heading(random_.spread(pi));
        cues.push_back({std::string(name_of(room.level)) + stray,
                        SoundCue::Rank::scenery,
                        {at, earshot::fight}});
    }
}

// Each kind of hazard has one loop, which is as loud as the nearest of them is close.
void Soundscape::keep_hazards(const View& view) {
    using enum HazardKind;
    const Vec2 ears = view.her().at;
    for (const HazardKind kind : {shockwave, venom, beam, halo}) {
        std::optional<Vec2> nearest;
        for (const HazardSeen& hazard : view.hazards) {
            if (hazard.kind != kind || !hazard.sprung) continue;
            const float gap = std::max(hazard.area.distance_to(ears), 0.0F);
            const Vec2 offset = limited(hazard.area.at - ears, gap);
            if (!nearest || length_squared(offset) < length_squared(*nearest)) nearest = offset;
        }
        if (!nearest) continue;
        sound_->keep(std::string(name_of(kind)) + "_loop", 0, {ears + *nearest, earshot::murmur});
    }
}

void Soundscape::keep_room(const View& view) {
    constexpr float flames_range = 5;
    const Room& room = room_of(view);
    sound_->keep(std::string(name_of(room.level)) + "_air", 1);
    for (std::uint32_t i = 0; i < view.drops.size(); ++i)
        sound_->keep("drop_loop", i, {view.drops[i], earshot::murmur});
    for (std::uint32_t i = 0; i < room.props.size(); ++i) {
        const Prop& prop = room.props[i];
        const float flame = room.prop_kinds[prop.kind].light.flame;
        if (flame > 0 && within(prop.at, view.her().at, flames_range))
            sound_->keep("flames", i, {prop.at, flames_range, saturate(flame)});
    }
}

} // namespace gloam::possess
